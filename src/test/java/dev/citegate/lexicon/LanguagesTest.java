package dev.citegate.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sleep and Memory in Young Adults",
                "De novo assembly predicts hidden gene clusters",
                "Oxylipin signalling within Arabidopsis thaliana rootlets",
                "TNF-α and the ageing brain",
                "Field Notes",
                ""
            })
    void knowsEnglish(String title) {
        assertThat(Languages.isEnglish(title)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Az alvás hatása a tanulásra",
                "Unen vaikutus muistiin",
                "Uyku ve bellek",
                "Implementasi Machine Learning untuk prediksi harga beras",
                "Online Marketing im Mittelstand",
                "Motivation und Emotion",
                "Analisi statistica in medicina",
                "Le management public",
                "Zhongguo nongcun jingji fazhan yanjiu",
                "Влияние сна на память",
                "睡眠與記憶"
            })
    void knowsOtherLanguages(String title) {
        assertThat(Languages.isEnglish(title)).isFalse();
    }
}
