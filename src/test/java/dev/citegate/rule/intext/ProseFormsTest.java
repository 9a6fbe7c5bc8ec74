package dev.citegate.rule.intext;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.style.Style;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Citations whose fault lies in how they sit in their sentence. */
class ProseFormsTest {
    private static final String LIST = """


            ## References

            Ito, K. (2020). *Sleep and memory*. Harbor Press.

            National Sleep Council. (2024). *Sleep in numbers*. Harbor Press.
            """;
    private static final String LATIN = "\n\nIto, K. (2020). *Sleep and memory*. Harbor Press.";
    private static final String CHINESE = "\n\n王立文（2019）。午睡的科學。海港出版社。";

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            In Ito, 2020’s study it held. => In Ito’s (2020) study it held.
            In Ito (2020)'s study it held. => In Ito's (2020) study it held.
            In Ito (2020, p. 4)'s words it held. => In Ito's (2020, p. 4) words it held.
            """)
    void putsThePossessiveBeforeTheYear(String wrong, String right) {
        assertThat(Drafts.fixed(wrong + LIST, Style.APA)).isEqualTo(right + LIST);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            As Ito 2020 shows, it held. => narrative-year
            So (National Sleep Council, 2024). According to Ito, it held. => citation-year-missing
            Ito calls sleep “a nightly repair” (Ito, 2020). => quotation-without-page
            So (National Sleep Council [NSC], 2024). Again (National Sleep Council, 2024). => group-abbreviation
            """)
    void flagsAndLeaves(String text, String rule) {
        assertThat(Drafts.rules(text + LIST, Style.APA)).contains(rule);
        assertThat(Drafts.fixed(text + LIST, Style.APA)).isEqualTo(text + LIST);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            Ito (2020) found it. According to Ito, it held. => citation-year-missing
            Ito describes the “sleep debt model” (Ito, 2020). => quotation-without-page
            Naps help. Adapted from Ito, 2020. => narrative-year
            So (National Sleep Council, 2024). Again (National Sleep Council, 2024). => group-abbreviation
            """)
    void passes(String text, String rule) {
        assertThat(Drafts.rules(text + LIST, Style.APA)).doesNotContain(rule);
    }

    @Test
    void bracketsTheYearInAChineseSentence() {
        String list = "\n\n## 參考文獻" + CHINESE + "\n";
        assertThat(Drafts.fixed("根據王立文, 2019的研究，午睡有益。" + list, Style.APA_ZH)).isEqualTo("根據王立文（2019）的研究，午睡有益。" + list);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            王立文指出，午睡有益。 => citation-year-missing => true
            根據王立文的研究，午睡有益。 => citation-year-missing => true
            王立文指出，午睡有益（王立文，2019）。 => citation-year-missing => false
            感謝王立文的協助。 => citation-year-missing => false
            王立文（2019）形容午睡是「最便宜的良藥」。 => quotation-without-page => true
            王立文（2019）認為「睡眠負債模型」仍然有用。 => quotation-without-page => false
            """)
    void knowsTheSameFormsInChinese(String text, String rule, boolean flagged) {
        String draft = "午睡很常見（王立文，2019）。\n\n" + text + "\n\n## 參考文獻" + CHINESE + "\n";

        assertThat(Drafts.rules(draft, Style.APA_ZH).contains(rule)).isEqualTo(flagged);
        assertThat(Drafts.fixed(draft, Style.APA_ZH)).isEqualTo(draft);
    }

    @Test
    void aChineseChapterOpensItsBook() {
        String draft = "午睡有益（王立文，2019）。\n\n## 參考文獻\n\n王立文（2019）。午睡。載於林小青（主編），*睡眠手冊*（頁 10-30）。海港出版社。\n";

        assertThat(Drafts.rules(draft, Style.APA_ZH)).doesNotContain("editor-form");
        assertThat(Drafts.rules(draft.replace("載於", ""), Style.APA_ZH)).contains("editor-form");
    }

    @Test
    void flagsLatinEntriesBeforeChineseOnesAndMovesNone() {
        String text = "午睡有益（王立文，2019；Ito, 2020）。\n\n## 參考文獻";
        assertThat(Drafts.rules(text + CHINESE + LATIN, Style.APA_ZH)).doesNotContain("list-order");
        assertThat(Drafts.rules(text + LATIN + CHINESE, Style.APA_ZH)).contains("list-order");
        assertThat(Drafts.fixed(text + LATIN + CHINESE, Style.APA_ZH)).endsWith(LATIN + CHINESE);
    }

    @Test
    void flagsAChapterWithoutInAndAnAddressWithoutItsEnding() {
        String draft = """
                So (Ito, 2020; Lin, 2021).

                ## References

                Ito, K. (2020). Naps. M. Park, *The sleep handbook* (pp. 4–9). Harbor Press.

                Lin, A. (2021). *Rest*. www.harbor
                """;
        assertThat(Drafts.rules(draft, Style.APA)).containsAll(List.of("editor-form", "truncated-url"));
    }
}
