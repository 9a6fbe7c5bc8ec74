package dev.citegate.manuscript;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.manuscript.formats.Manuscripts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineParagraphsTest {
    private static final List<String> PARAGRAPHS = List.of(
            "Tides and marshes",
            "Introduction",
            "Marshes keep pace with the sea (Ito, 2020). Some drown.",
            "- Reeds trap silt.",
            "Others move inland [2].",
            "References",
            "Ito, K. (2020). Marshes. Delta Press.",
            "Appendix A",
            "Lin (2021) drew the map.");

    private static List<String> blocks(String name, String text) {
        return Manuscripts.read(name, text.getBytes(UTF_8), UTF_8).blocks().stream()
                .map(block -> block.kind() + " " + block.span().of(text))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"a.txt, false", "a.txt, true", "a.md, false", "a.md, true"})
    void oneParagraphALineReadsAsWithBlankLines(String name, boolean windows) {
        String end = windows ? "\r\n" : "\n";

        assertThat(blocks(name, String.join(end, PARAGRAPHS)))
                .isEqualTo(blocks(name, String.join(end + end, PARAGRAPHS)));
    }

    @Test
    void wrappedLinesAndSingleSentencesStayOneParagraph() {
        assertThat(
                        blocks(
                                "a.md",
                                "Marshes keep pace with the sea where the rivers bring\nenough silt.\nSome drown, as\nIto says."))
                .hasSize(1);
        assertThat(blocks("a.md", "Marshes rise.\nSome drown.\n\nReeds trap silt.\nRoots hold it."))
                .hasSize(2);
    }

    @Test
    void aListIsNeverInTheParagraphOfTheTextAboveIt() {
        String wrapped =
                "Marshes keep pace with the sea where the rivers bring\nenough silt, and drown\nelsewhere [1].\n";

        assertThat(blocks("a.md", wrapped + "References\n[1] K. Ito, Marshes,\nDelta, 2020."))
                .hasSize(3);
        assertThat(blocks("a.md", wrapped + "[1] K. Ito, Marshes, 2020.")).hasSize(2);
    }
}
