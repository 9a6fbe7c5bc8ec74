package dev.citegate.citation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.text.InputException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NumericScannerTest {
    private static final String[] LIST = IntStream.of(1, 2, 3, 4, 7)
            .mapToObj(number -> "[" + number + "] K. Ito, *Tides, Part " + number + "*. Kobe: Harbour Press, 2020.")
            .toArray(String[]::new);

    @Test
    void spansSuperscriptsWithTheirMarkup() {
        Scanned draft = Scanned.of("Shown<sup>1–3</sup>.", LIST);
        assertThat(draft.citations()).containsExactly("<sup>1–3</sup>");
        assertThat(draft.list()
                        .cites()
                        .map(cite -> ((Pointer.Numeric) cite.pointer())
                                .digits()
                                .map(draft::at)
                                .orElse("")))
                .containsExactly("1", "", "3");
    }

    @Test
    void takesNoAffiliationsForCitations() {
        assertThat(Scanned.of(
                                "Kei Ito<sup>1,2</sup> and Min Park<sup>3</sup>\n\n<sup>1</sup>Harbour College, <sup>2</sup>Tide Lab\n\nShown.<sup>4</sup>",
                                LIST)
                        .links())
                .isEqualTo("4");
    }

    @Test
    void countsFromOneAgainInEachChapter() {
        String first = "# One\n\nShown [1], [2].\n\n## References\n\n" + LIST[0] + "\n\n" + LIST[1];
        assertThat(Scanned.of(first + "\n\n# Two\n\nShown [1], [2].", LIST[0]).links())
                .isEqualTo("1 2 3 Orphan");
    }

    @Test
    void refusesMoreCitedNumbersThanMemoryHolds() {
        assertThatThrownBy(() -> Scanned.of("[1-99] ".repeat(5100)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("limit");
    }

    @Test
    void takesNoNumbersFromAnAuthorDateDraft() {
        assertThat(Scanned.of(
                                "Shown (Ito, 2020) in example (1), for dose<sup>2</sup>.",
                                "Ito, K. (2020). *Tides*. Harbour Press.")
                        .citations())
                .containsExactly("(Ito, 2020)");
    }
}
