package dev.citegate.manuscript.word;

import static dev.citegate.manuscript.word.DocxWriterTest.OTHERS;
import static dev.citegate.manuscript.word.DocxWriterTest.converted;
import static dev.citegate.manuscript.word.DocxWriterTest.fixed;
import static dev.citegate.manuscript.word.WordFile.book;
import static dev.citegate.manuscript.word.WordFile.bookRuns;
import static dev.citegate.manuscript.word.WordFile.heading;
import static dev.citegate.manuscript.word.WordFile.p;
import static dev.citegate.manuscript.word.WordFile.r;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovedEntriesTest {
    private static final String EMPTY = p("", "");
    private static final String TAB = "<w:r><w:tab/></w:r>";

    private static WordFile citing(String names, String... list) {
        String text = Stream.of(names.split(" "))
                .map(name -> "Mud settles (" + name + ", 2019).")
                .collect(Collectors.joining(" "));
        return WordFile.of(p(text), heading("References"), String.join("", list), heading("Appendix"));
    }

    private static String entry(String name) {
        return book(name + ", K. (2019).", "Mud");
    }

    private static String entry(String name, String before, String after) {
        return p(
                "<w:spacing w:line='480'/><w:ind w:hanging='720'/>",
                before,
                bookRuns(name + ", K. (2019).", "Mud"),
                after);
    }

    private static String commented(String name, int id) {
        return entry(
                name,
                "<w:commentRangeStart w:id='%d'/>".formatted(id),
                "<w:commentRangeEnd w:id='%1$d'/><w:r><w:commentReference w:id='%1$d'/></w:r>".formatted(id));
    }

    private static String comment(int id) {
        return "<w:comment w:id='" + id + "'" + OTHERS + ">" + p("Newer edition?") + "</w:comment>";
    }

    /** The first word of each paragraph of the list after Accept All. */
    private static List<String> openings(Reviewed result) {
        List<String> all = result.accepted();
        return all.subList(2, all.size() - 1).stream()
                .map(text -> text.strip().replaceAll("[,. ].*", ""))
                .toList();
    }

    @Test
    void emptyParagraphsStayEvenlySpread() {
        WordFile file =
                citing("Abe Bo Ito Lin", entry("Ito"), EMPTY, entry("Lin"), EMPTY, entry("Bo"), EMPTY, entry("Abe"));

        assertThat(openings(fixed(file, "apa"))).containsExactly("Abe", "", "Bo", "", "Ito", "", "Lin");
    }

    @Test
    void anEntryThatWasWrappedWithEnterAndTabMovesWhole() {
        WordFile file = citing(
                "Abe Bo Ito",
                p("", r("Ito, K. (2019). "), r("<w:i/>", "Mud"), r(".")),
                p("", TAB, r("Harbor Press.")),
                entry("Abe"),
                entry("Bo"));

        Reviewed result = fixed(file, "apa");

        assertThat(openings(result)).containsExactly("Abe", "Bo", "Ito", "Harbor");
        assertThat(result.comments()).isEmpty();
    }

    @Test
    void aListWithHalfAnEntryIsNotSorted() {
        WordFile file = citing(
                "Abe Bo Ito",
                p("Ito, K. (2019). Mud in winter. Coastal"),
                p("Studies, 3(1), 1–9. https://doi.org/10.5555/mud"),
                entry("Abe"),
                entry("Bo"));

        Reviewed result = fixed(file, "apa");

        assertThat(result.changes("moveFrom")).isEmpty();
        assertThat(result.comments()).anyMatch(comment -> comment.contains("split in two"));
    }

    @Test
    void othersMoveRoundAnEntryThatHasSomebodysComment() {
        Reviewed result = fixed(
                citing("Abe Bo Ito", commented("Ito", 1), entry("Abe"), entry("Bo"))
                        .part("comments", comment(1)),
                "apa");

        assertThat(openings(result)).containsExactly("Abe", "Bo", "Ito");
        assertThat(result.comments()).containsExactly("Ito, K. (2019). Mud. Harbor Press.: Newer edition?");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<w:r><w:br w:type='page'/></w:r>",
                "<w:del w:id='1'" + OTHERS + "><w:r><w:delText>Oslo</w:delText></w:r></w:del>"
            })
    void anEntryThatCanNeitherMoveNorBePassedIsLeftToTheAuthor(String tie) {
        String rest = Stream.of("Bo", "Cy", "Du", "Ek", "Fu")
                .map(MovedEntriesTest::entry)
                .collect(Collectors.joining());

        Reviewed result = fixed(citing("Abe Bo Cy Du Ek Fu", rest, entry("Abe", "", tie)), "apa");

        assertThat(result.changes("moveFrom")).isEmpty();
        assertThat(result.comments()).singleElement().asString().contains("is out of order", "with Cut and Paste");
    }

    @Test
    void noEntryMovesPastThePageBreakThatEndsTheList() {
        WordFile file =
                citing("Abe Bo Ito", entry("Ito"), entry("Abe"), entry("Bo", "", "<w:r><w:br w:type='page'/></w:r>"));

        assertThat(fixed(file, "apa").changes("moveFrom")).isEmpty();
    }

    @Test
    void aConversionFlagsACommentOnlyIfItStaysBehind() throws IOException {
        WordFile both =
                citing("Ito Abe", commented("Abe", 1), commented("Ito", 2)).part("comments", comment(1) + comment(2));
        WordFile one = citing("Ito Abe", commented("Abe", 1), entry("Ito")).part("comments", comment(1));

        assertThat(converted(both, "ieee").comments())
                .filteredOn(comment -> comment.contains("stays behind"))
                .hasSize(1);
        assertThat(converted(one, "ieee").comments())
                .noneMatch(comment -> comment.contains("stays behind"))
                .anyMatch(comment -> comment.matches(".*Abe.*: Newer edition\\?"));
    }
}
