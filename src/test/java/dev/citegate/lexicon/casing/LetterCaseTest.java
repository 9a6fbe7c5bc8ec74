package dev.citegate.lexicon.casing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.lexicon.Vocabulary;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LetterCaseTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Marsh Growth in Taiwan: A Bayesian Study           | Marsh growth in Taiwan: A Bayesian study
            COVID-19, mRNA and Fe Uptake in Long-Term Care     | COVID-19, mRNA and Fe uptake in long-term care
            Vitamin A Intake Along the Yangtze River           | Vitamin A intake along the Yangtze River
            Health Care in the United States and South Africa  | Health care in the United States and South Africa
            Trade Between China and Turkey After the Cold War  | Trade between China and Turkey after the Cold War
            Scoring the Beck Depression Inventory at Home      | Scoring the Beck Depression Inventory at home
            Multiscale Phosphorylation in Metagenomic Samples  | Multiscale phosphorylation in metagenomic samples
            Reading Adam Smith Toward A Theory of Value        | Reading Adam Smith toward a theory of value
            """)
    void sentenceCaseKeepsNamesAcronymsAndFormulas(String title, String wanted) {
        assertThat(LetterCase.isTitleCase(title)).isTrue();
        assertThat(LetterCase.toSentenceCase(title, Usage.NONE).text()).isEqualTo(wanted);
        assertThat(LetterCase.isTitleCase(wanted)).isFalse();
    }

    @Test
    void anUnknownWordKeepsItsCapitalUntilTheProseSettlesIt() {
        String title = "Growing Zorbel Under Glass";
        assertThat(LetterCase.toSentenceCase(title, Usage.NONE))
                .isEqualTo(new LetterCase.Recased("Growing Zorbel under glass", List.of("Zorbel")));
        assertThat(LetterCase.toSentenceCase(title, Usage.of(List.of(title), List.of("We grew zorbel."))))
                .isEqualTo(new LetterCase.Recased("Growing zorbel under glass", List.of()));
    }

    @Test
    void commonWordsThatTheProseWritesAsANameAreInDoubt() {
        String title = "Lessons From Bright Start Schools";
        Usage prose = Usage.of(List.of(title), List.of("Pupils joined the Bright Start scheme."));
        assertThat(LetterCase.toSentenceCase(title, prose))
                .isEqualTo(new LetterCase.Recased("Lessons from Bright Start schools", List.of("Bright", "Start")));
    }

    @Test
    void aRecordInSentenceCaseHasTheLastWord() {
        assertThat(LetterCase.toSentenceCase(
                                "Teaching With Scratch and Zorbel", "Teaching with Scratch and zorbel", Usage.NONE)
                        .text())
                .isEqualTo("Teaching with Scratch and zorbel");
    }

    @Test
    void titleCaseLeavesMinorWordsSymbolsAndSpeciesSmall() {
        assertThat(LetterCase.toTitleCase("growth of Escherichia coli with mRNA: a study of p53"))
                .isEqualTo("Growth of Escherichia coli with mRNA: A Study of p53");
    }

    @Test
    void aTitleInAnotherLanguageIsInNeitherCase() {
        assertThat(LetterCase.isTitleCase("Die Kunst der Fuge und der Bach")).isFalse();
        assertThat(LetterCase.isTitleCase("Online Marketing Trends im Wandel")).isFalse();
        assertThat(LetterCase.isTitleCase("Lehrbuch Data Science")).isFalse();
        assertThat(LetterCase.isSentenceCase("La vie des marais et la nature")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "aardvark,COMMON",
        "zygotes,COMMON",
        "Taiwan,NAME",
        "turkey,BOTH",
        "colour,COMMON",
        "zzzz,UNKNOWN",
        "é,UNKNOWN"
    })
    void theWordListTellsNamesFromCommonWords(String word, Vocabulary.Kind kind) {
        assertThat(Vocabulary.kind(word)).isEqualTo(kind);
    }

    @Test
    void aPossibleSymbolIsNeverLowered() {
        assertThat(LetterCase.toSentenceCase("Alloys (Be, In) Can Be Grown In The Dark", Usage.NONE))
                .isEqualTo(new LetterCase.Recased("Alloys (Be, In) can be grown in the dark", List.of()));
        assertThat(LetterCase.toSentenceCase("Removing As From Wells", Usage.NONE)
                        .doubtful())
                .containsExactly("As");
    }
}
