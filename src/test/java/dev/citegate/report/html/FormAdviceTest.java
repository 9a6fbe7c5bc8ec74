package dev.citegate.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormAdviceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Not checked; use --library, --sources or --online.         | Not checked; use your library or the online look-up.
            Not checked; run citegate retractions update once, or use --retractions or --online. | Not checked; use the online look-up.
            No text is at hand; give the works with --sources.         | No text is at hand.
            Check for newer work, or list them in citegate.yaml.       | Check for newer work.
            Add a list. `citegate run` drafts one for you.             | Add a list.
            If it is MLA, give --style mla to have this corrected.     | If it is MLA, confirm the style to have this corrected.
            Sort it, or name a style with --style to have it sorted.   | Sort it, or name a style under Style to have it sorted.
            Give the file with --library.                              | Give the file under Your library.
            Retype them, or run `citegate convert FILE --to ieee`.     | Retype them, or use Convert.
            Write “Ito, K. Naps--style, or rest; a study. 2020”        | Write “Ito, K. Naps--style, or rest; a study. 2020”
            """)
    void adviceSpeaksOfTheForm(String advice, String reworded) {
        assertThat(FormAdvice.text(advice)).isEqualTo(reworded);
    }
}
