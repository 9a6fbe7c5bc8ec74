package dev.citegate.reference.list;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.text.Edit;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RefListsTest {
    static Stream<Named<String>> drafts() throws IOException {
        try (InputStream in = RefListsTest.class.getResourceAsStream("/dev/citegate/reference/lists.txt")) {
            return Stream.of(new String(in.readAllBytes(), UTF_8).split("(?m)^== "))
                    .skip(1)
                    .map(row -> row.split("\n", 2))
                    .map(row -> Named.of(row[0], row[1].stripTrailing()));
        }
    }

    @ParameterizedTest
    @MethodSource("drafts")
    void findsTheEntriesThatAreMarked(String marked) {
        String draft = marked.replaceAll("⟦(?:\\w+│)?|[⟧⟪⟫¶∅]", "");

        assertThat(marked(draft)).isEqualTo(marked);
        assertThat(marked(draft.replace("\n", "\r\n"))).isEqualTo(marked.replace("\n", "\r\n"));
    }

    @Test
    void bibitemsAreEntriesLabelledByKey() {
        String draft =
                "\\begin{thebibliography}{9}\n\\bibitem[Ito(2020)]{ito} K.~Ito,\n\\emph{Rivers}, 2020.\n\\bibitem{2b} Lin.\n\\end{thebibliography}";

        assertThat(RefLists.find(Manuscripts.read("a.tex", draft.getBytes(UTF_8), UTF_8), EntryParser::parse)
                        .entries())
                .extracting(entry -> entry.label().orElseThrow().span().of(draft) + " " + entry.text())
                .containsExactly("ito K. Ito, Rivers, 2020.", "2b Lin.");
    }

    @Test
    void aListCoversItsHeadingAndEntriesOnly() {
        RefList list = find("Text.\n\n# References\n\nIto, K. (2020). *Rivers*. Delta.\n\n# Appendix");

        assertThat(Stream.of(0, 8, 30, 60).map(list::covers)).containsExactly(false, true, true, false);
    }

    @Test
    void aDashStandsForTheNamesAbove() {
        assertThat(works(
                        "Ito, Kei, et al. *Rivers*. Delta, 2020.",
                        "———. *Tides*. Delta, 2021.",
                        "---, ed. *Weirs*. Delta, 2022.",
                        "———. “Locks.” In *Waters*, edited by Bo Lin. Delta, 2023."))
                .hasSize(4)
                .allSatisfy(work -> assertThat(work.creators()).containsExactly(Name.person("Ito", "Kei")))
                .allMatch(Work::moreAuthors);
    }

    @Test
    void aLinkedTitleGivesItsAddressUnlessTheEntryHasOne() {
        assertThat(works(
                        "Ito, K. (2020). [Rivers](https://doi.org/10.5555/river). Delta.",
                        "Lin, B. (2021). [Deltas](https://example.org/10.5555/d). Delta.",
                        "Ono, D. (2022). [Weirs](doi:10.5555/other). Delta. doi:10.5555/weir",
                        "Ono, D. (2023). [Dams](https://example.org/other). Delta. doi:10.5555/dam",
                        "Ono, D. (2024). [Locks](https://example.org/other). https://example.org/l",
                        "Ono, D. (2025). [Fords](#fords). Delta."))
                .extracting(work -> work.doi() + work.url())
                .containsExactly(
                        "10.5555/river",
                        "https://example.org/10.5555/d",
                        "10.5555/weir",
                        "10.5555/dam",
                        "https://example.org/l",
                        "");
    }

    @Test
    void eachLineOfAPlainListIsAWorkEvenIfItCannotBeRead() {
        assertThat(ReferenceLines.parse("\uFEFF［1］ Ito, K. (2020). *Rivers*. Delta.\n\n# ask Bo\n[2]\n"))
                .extracting(work -> work.title() + "|" + work.note())
                .containsExactly("Rivers|", "# ask Bo|# ask Bo", "|");
    }

    private static RefList find(String draft) {
        return RefLists.find(Manuscripts.markdown(draft), EntryParser::parse);
    }

    private static List<Work> works(String... entries) {
        return find("# References\n\n" + String.join("\n\n", entries)).entries().stream()
                .map(Entry::work)
                .toList();
    }

    private static String marked(String draft) {
        List<Edit> marks = new ArrayList<>();
        for (RefList.Part part : find(draft).parts()) {
            if (part.groups().isEmpty()) {
                marks.add(Edit.insert(part.span().end(), "∅"));
            }
            for (List<Entry> group : part.groups()) {
                group.forEach(entry -> mark(entry, entry.equals(group.get(0)) && entry.index() > 1, marks));
            }
        }
        return Edit.apply(draft, marks);
    }

    private static void mark(Entry entry, boolean opensGroup, List<Edit> marks) {
        if (entry.extent().start() < entry.span().start()) {
            marks.add(Edit.insert(entry.extent().start(), "⟪"));
        }
        String label = entry.label().map(printed -> printed.text() + "│").orElse("");
        marks.add(Edit.insert(entry.span().start(), (opensGroup ? "¶⟦" : "⟦") + label));
        marks.add(Edit.insert(entry.span().end(), "⟧"));
        if (entry.extent().end() > entry.span().end()) {
            marks.add(Edit.insert(entry.extent().end(), "⟫"));
        }
    }
}
