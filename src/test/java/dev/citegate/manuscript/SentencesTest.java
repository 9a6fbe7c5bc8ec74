package dev.citegate.manuscript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.Passage;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SentencesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ito et al. (2020) agree, e.g. Lin. |So does J. R. Park, p. 4. |It is 3.5 m.",
                "They rise (Ito, 2020, chap. Two. See Lin). |Do they? |Yes!",
                "“They rise.” (Ito 4) is all. |(See below.) |Next.",
                "They rise.[1, 2] |They fall.³ |Ask Ito et al. |They know.",
                "It lacks vitamin D. |The U.S. Senate knows.",
                "河水上漲（周，2021）。|他說：「好。」|真的？"
            })
    void sentencesEndAtTheBars(String barred) {
        String text = barred.replace("|", "");

        assertThat(Sentences.of(Passage.of(text)))
                .map(span -> span.of(text))
                .isEqualTo(Stream.of(barred.split("\\|")).map(String::strip).toList());
    }

    @Test
    void aNoteCallAfterThePeriodBelongsToItsSentence() {
        Passage passage = Manuscripts.markdown("One.[^1] Two.<sup>2</sup> Three.\n\n[^1]: Note.")
                .blocks()
                .get(0)
                .passage();

        assertThat(Sentences.of(passage))
                .map(span -> span.of(passage.text()))
                .containsExactly("One.\uFFFC", "Two.2", "Three.");
    }
}
