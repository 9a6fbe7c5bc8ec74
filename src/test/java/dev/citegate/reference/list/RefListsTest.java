package dev.citegate.reference.list;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.work.Name;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefListsTest {
    private static final String ITO = "Ito, K. (2020). Rivers in spring. *River Studies*, 3(1), 1–9.";
    private static final String LIN = "Lin, B. (2021). *Deltas*. Delta Press.";
    private static final String PARK = "Park, C. (2022). *Tides*. Delta Press.";

    private static RefList find(String draft) {
        return RefLists.find(Manuscripts.markdown(draft), EntryParser::parse);
    }

    private static List<String> sources(String draft) {
        return find(draft).entries().stream()
                .map(entry -> entry.span().of(draft))
                .toList();
    }

    private static List<String> labels(String list) {
        String draft = "Text.\n\n## References\n\n" + list;
        return find(draft).entries().stream()
                .map(entry ->
                        entry.label().orElseThrow().text() + " " + entry.text().substring(0, 3))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# REFERENCES\n",
                "### 7. Reference List\n",
                "## VI. *Works Cited*\n",
                "**Bibliography**\n",
                "References:\n\n",
                "Literature cited\n",
                "## 參考文獻\n",
                "## 五、参考文献\n",
                "## Referințe\n",
                "## References {#refs}\n",
                "## 參考文獻 (References)\n",
                "5. References\n\n",
                "## Sources\n",
                ""
            })
    void theListIsFoundUnderAnyUsualHeadingOrNone(String heading) {
        assertThat(sources("Rivers rise (Ito, 2020).\n\n" + heading + ITO + "\n\n" + LIN + "\n"))
                .containsExactly(ITO, LIN);
    }

    @Test
    void aHeadingInTheContentsOrAboveProseIsNoList() {
        assertThat(find("- [References](#references)\n\n## Sources\n\nWe read the letters that Ito (2020) found.\n")
                        .parts())
                .isEmpty();
        assertThat(find("Text.\n\n## Further reading\n\n" + ITO + "\n\n" + LIN).parts())
                .isEmpty();
    }

    @Test
    void entriesMayBeLinesBulletsOrIndented() {
        assertThat(sources("## References\n" + ITO + "\n" + LIN)).containsExactly(ITO, LIN);
        assertThat(sources("## References\n- " + ITO + "\n- " + LIN)).containsExactly("- " + ITO, "- " + LIN);
        assertThat(sources("## References\n\n    " + ITO + "\n\n\t" + LIN)).containsExactly(ITO, LIN);
    }

    @Test
    void wrappedEntriesStayWhole() {
        String first = "Ito, K., Lin, B.,\nPark, C. (2020). Rivers.\nCambridge, MA: Delta. doi:\n10.5555/river";
        String hanging = "Some Agency. Tides.\n    Delta, 2019.";

        assertThat(sources("## References\n" + first + "\n" + LIN)).containsExactly(first, LIN);
        assertThat(sources("## References\n" + hanging + "\n" + hanging)).containsExactly(hanging, hanging);
        assertThat(find("## References\n1. Ito K. Rivers. Delta;\n2019. 300 p.\n2. Lin B. Deltas. Delta; 2021.")
                        .entries())
                .extracting(Entry::text)
                .containsExactly("Ito K. Rivers. Delta; 2019. 300 p.", "Lin B. Deltas. Delta; 2021.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[#] ",
                "#. ",
                "#) ",
                "(#) ",
                "<sup>#</sup> ",
                "[#]: ",
                "- [#] ",
                "**#.** ",
                "\\[#\\] ",
                "# ",
                "［#］"
            })
    void labelsAreThePrintedOnes(String form) {
        for (String gap : List.of("\n", "\n\n")) {
            assertThat(labels(form.replace("#", "1") + ITO + gap + form.replace("#", "3") + LIN))
                    .containsExactly("1 Ito", "3 Lin");
        }
    }

    @Test
    void keysAddressesAndRepeatedOnesAreLabelsToo() {
        assertThat(labels("[Ito20] " + ITO + "\n[lin] " + LIN)).containsExactly("Ito20 Ito", "lin Lin");
        assertThat(labels("[1]: https://example.org/a\n[2]: " + LIN)).containsExactly("1 htt", "2 Lin");
        assertThat(labels("1. " + ITO + "\n1. " + LIN)).containsExactly("1 Ito", "2 Lin");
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
    void subheadingsMakeGroupsAndChaptersMakeParts() {
        RefList list = find("# One\n## References\n### 一、中文文獻\n周子晴（2021）。河流。某某出版社。\n\n**English sources**\n\n" + ITO
                + "\n\n" + LIN + "\n# Two\nText.\n## References\n" + PARK);

        assertThat(list.parts())
                .extracting(part -> part.groups().stream().map(List::size).toList())
                .containsExactly(List.of(1, 2), List.of(1));
        assertThat(list.entries()).extracting(Entry::index).containsExactly(1, 2, 3, 4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## Appendix\n\n" + PARK,
                "### Appendix A\n\n" + PARK,
                "**Draft Metadata**\n\n- Date: 2026-01-10",
                "---\n\n*Word count: 2019*",
                "**Funding:** Delta Trust, grant 2020, https://example.org.",
                "The authors thank Ito (2020) for the data.",
                "| a | b |\n|-|-|\n| Ito, K. | 2020 |",
                "[^1]: " + PARK,
                "Park and Lin (2022) take another view of the matter.",
                "Generated on 2026-01-10",
                "Table 1. Studies from 2010 to 2020, by country",
                "**Version**: 3, 2026-01-10",
                "本研究感謝周子晴（2021）提供資料，並感謝所有參與者。",
                "Finally, Park (2022) adds a caveat."
            })
    void whatFollowsTheListIsNoEntry(String after) {
        String draft = "## References\n\n" + ITO + "\n\n" + LIN + "\n\n" + after;

        assertThat(sources(draft)).containsExactly(ITO, LIN);
        assertThat(find(draft).covers(draft.length() - 1)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[To be added]",
                "See `refs.bib`.",
                "*References will be generated from refs.bib (2026).*",
                "TODO",
                "::: {#refs}\n:::"
            })
    void aPlaceholderLeavesTheListEmpty(String placeholder) {
        assertThat(find("## References\n\n" + placeholder).parts())
                .singleElement()
                .satisfies(part -> assertThat(part.entries()).isEmpty());
    }

    @Test
    void whatCannotBeReadIsKeptWithinTheListButAnIntroductionIsNot() {
        assertThat(sources("## References\n\nAll links were checked by hand.\n\n" + ITO
                        + "\n\nthat blue book from the library\n\n" + LIN))
                .containsExactly(ITO, "that blue book from the library", LIN);
        assertThat(labels("1. " + ITO + "\n2. ask Bo")).containsExactly("1 Ito", "2 ask");
    }

    @Test
    void aDashStandsForTheNamesAbove() {
        List<Entry> entries =
                find("## Bibliography\n\nIto, Kei. *Rivers*. Delta, 2020.\n\n———. *Tides*. Delta, 2021.\n\n---. *Weirs*. Delta, 2022.")
                        .entries();

        assertThat(entries)
                .hasSize(3)
                .allSatisfy(entry -> assertThat(entry.work().authors()).containsExactly(Name.person("Ito", "Kei")));
    }

    @Test
    void aLinkedTitleGivesItsAddress() {
        List<Entry> entries =
                find("## References\n\nIto, K. (2020). [Rivers](https://doi.org/10.5555/river). Delta.\n\nLin, B. (2021). [Deltas](https://example.org/d). Delta.")
                        .entries();

        assertThat(entries)
                .extracting(entry -> entry.work().doi() + entry.work().url())
                .containsExactly("10.5555/river", "https://example.org/d");
    }

    @Test
    void anEntryMovesWithItsCommentsAndAnnotations() {
        String first = "<!--block:B1-->\n- " + ITO + " <!--ref:ito-->\n  - Type: field study";
        String second = "<!--block:B2-->\n- " + LIN;
        String draft = "## References\n\n" + first + "\n\n" + second + "\n";
        String shared = "## References\n\n<!--block:B1-->\n- " + ITO + "\n- " + LIN;

        assertThat(find(draft).entries())
                .extracting(entry -> entry.extent().of(draft))
                .containsExactly(first, second);
        assertThat(find(shared).entries().get(0).extent().of(shared)).isEqualTo("- " + ITO);
    }
}
