package dev.citegate.reference.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EntryParserTest {
    private static final String ARROW = " ==> ";

    static Stream<String> cases() throws IOException {
        try (InputStream in = EntryParserTest.class.getResourceAsStream("/dev/citegate/reference/entries.txt")) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.contains(ARROW) && !line.startsWith("#"));
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void readsEachEntryAsItsLineSays(String line) {
        int arrow = line.indexOf(ARROW);
        Passage entry = passage(line.substring(0, arrow));

        assertThat(describe(entry, EntryParser.parse(entry))).isEqualTo(line.substring(arrow + ARROW.length()));
    }

    @Test
    void spansPointIntoTheSourceInsideItsMarkup() {
        String source = "Ito, K., & Park, J. (2020). Naps. *Rest*, *3*(2), 4–9. DOI: 10.5555/x.";

        Reading reading = EntryParser.parse(passage(source));

        assertThat(reading.spans().get(Field.CONTAINER))
                .isEqualTo(new Span(source.indexOf("Rest"), source.indexOf("Rest") + 4));
        assertThat(reading.spans().get(Field.DOI).of(source)).isEqualTo("DOI: 10.5555/x");
        assertThat(reading.names()).map(name -> name.of(source)).containsExactly("Ito, K.", "Park, J.");
    }

    @Test
    void aDateKeepsItsDayAndItsLetter() {
        Work work = EntryParser.parse(passage("Ito, K. (2021b, May 3). Naps. *Rest Daily*."))
                .work();

        assertThat(work.issued()).isEqualTo(WorkDate.of(2021, 5, 3).withSuffix("b"));
    }

    @Test
    void aMegabyteOfBracketsIsNoReference() {
        assertThat(EntryParser.parse(Passage.of("([".repeat(500_000))).quality())
                .isEqualTo(Reading.Quality.UNPARSED);
    }

    @Test
    void aListOfHundredsOfAuthorsIsReadWhole() {
        Reading reading =
                EntryParser.parse(Passage.of("Ito, K., ".repeat(800) + "& Park, J. (2020). Naps. Rest, 3(2), 4–9."));

        assertThat(reading.work().authors()).hasSize(801);
        assertThat(reading.quality()).isEqualTo(Reading.Quality.CLEAN);
    }

    @Property(tries = 1000, seed = "7")
    void anyTextIsReadWithoutFailureAndItsSpansLieWithinIt(@ForAll("jumbles") String text) {
        Reading reading = EntryParser.parse(passage(text));

        assertThat(reading.spans().values()).allMatch(new Span(0, text.length())::contains);
        assertThat(reading.names())
                .allMatch(name -> reading.spans().get(Field.AUTHORS).contains(name));
    }

    /** Pieces of real entries in any order reach far deeper than random characters. */
    @Provide
    Arbitrary<String> jumbles() throws IOException {
        List<String> pieces = cases().flatMap(
                        line -> Stream.of(line.substring(0, line.indexOf(ARROW)).split("(?<=\\P{L})(?=\\S)")))
                .toList();
        return Arbitraries.of(pieces).list().ofMaxSize(30).map(list -> String.join("", list));
    }

    /** Asterisks switch italics on and off. */
    private static Passage passage(String source) {
        Passage.Builder passage = new Passage.Builder();
        int start = 0;
        int marks = 0;
        for (String run : source.split("\\*", -1)) {
            passage.append(run, new Span(start, start + run.length()), marks);
            start += run.length() + 1;
            marks ^= Mark.ITALIC.bit();
        }
        return passage.build();
    }

    private static String describe(Passage entry, Reading reading) {
        Work work = reading.work();
        Map<String, String> details = new LinkedHashMap<>();
        details.put(
                "names",
                work.creators().stream()
                                .map(name -> name.literal() ? "<" + name.family() + ">" : name.family())
                                .collect(Collectors.joining("; "))
                        + (work.moreAuthors() ? " +" : ""));
        details.put("issued", work.issued().label());
        reading.spans().forEach((field, span) -> details.put(field.name(), entry.text(span)));
        details.put("original", work.originalDate().label());
        details.put("genre", work.genre());
        details.put("number", work.number());
        details.put("series", work.series());
        details.put("doi", work.doi());
        details.put("arxiv", work.arxivId());
        details.put("pmid", work.pmid());
        details.put("isbn", work.isbn());
        StringJoiner line = new StringJoiner(" | ").add(reading.quality() + " " + work.type());
        details.values().removeIf(String::isEmpty);
        details.forEach((name, value) -> line.add(name + "=" + value));
        return line.toString();
    }
}
