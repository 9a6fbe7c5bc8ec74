package dev.citegate.hook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrengthTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            HIGH     | The trial demonstrated a gain.
            HIGH     | It has been proven to work.
            HIGH     | The trial has shown a gain.
            HIGH     | It verifies the gain, establishing a cause.
            HIGH     | There is conclusive evidence of a gain.
            HIGH     | The trial not only confirms a gain.
            HIGH     | Limited evidence proves a gain.
            HIGH     | It is not small but confirms a gain.
            HIGH     | The trial conclusively shows a gain.
            MODERATE | The trial indicates a gain.
            MODERATE | The trial implied a gain.
            MODERATE | The trial may confirm a gain.
            MODERATE | The evidence is not merely anecdotal and suggests a gain.
            MODERATE | Caching halves build times.
            LOW      | Caching may halve build times.
            LOW      | Some data show a gain.
            LOW      | Limited evidence suggests a gain.
            LOW      | It suggests a gain, but the evidence is limited.
            VERY_LOW | Exploratory work suggests a gain.
            VERY_LOW | The trial does not demonstrate a gain.
            VERY_LOW | The trial doesn’t prove a gain.
            VERY_LOW | The trial failed to confirm a gain.
            VERY_LOW | No study has shown a gain.
            VERY_LOW | The gain is yet to be confirmed.
            VERY_LOW | See the established practice.
            VERY_LOW | See “Caching proves its worth”.
            """)
    void wordingNeedsAGradeAndItsRewordingFitsEachLowerOne(Grade needed, String sentence) {
        assertThat(strengthOf(sentence).needs(true)).isEqualTo(needed);
        for (Grade lower : Grade.values()) {
            if (needed.isAbove(lower)) {
                String reworded = strengthOf(sentence).reworded(sentence, lower);
                assertThat(strengthOf(reworded).needs(true)).as(reworded).isLessThanOrEqualTo(lower);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The trial conclusively shows a gain. | The trial suggests a gain.
            Conclusively, it proved a gain.      | It suggested a gain.
            Strong evidence confirms a gain.     | Suggestive evidence suggests a gain.
            """)
    void aRewordingIsStillASentence(String sentence, String reworded) {
        assertThat(strengthOf(sentence).reworded(sentence, Grade.MODERATE)).isEqualTo(reworded);
    }

    private static Strength strengthOf(String sentence) {
        return new Strength(Clause.of(sentence, new TreeSet<>()).get(0));
    }
}
