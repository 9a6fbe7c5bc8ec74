package dev.citegate.rule.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.rule.Finding;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportJunkTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            and, K. I. (2020). Tides. *Coast*, *1*, 2–9. | “and,”
            K. Ito, M.J.P., A. Lin, Tides. *Coast*, 2020. 1: p. 2-9. | “K. Ito, M.J.P.,”
            Organization, W. H. (2020). *Safe water*. Harbor Press. | group's name
            Ito, K. (2020). Tides - PubMed. *Coast*, *1*, 2–9. | web page's
            Ito, K. (2020). *Just a moment...* https://example.org/tides | web page's
            Ito, K. (2020). Tides. *Coast*, *1*, n/a–n/a. | missing value
            Ito, K. (2020). Tides &amp;amp; sand. *Coast*, *1*, 2–9. | “&amp;”
            Ito, K. (2020). Roots of &lt;i&gt;Spartina&lt;/i&gt;. *Coast*, *1*, 2–9. | “</i>”
            MÃ¼ller, K. (2020). Tides. *Coast*, *1*, 2–9. | wrong encoding
            Ito, K. (2020). The seaâ€™s edge. *Coast*, *1*, 2–9. | wrong encoding
            Ito, K. (2020). TIDES AND MARSH GROWTH. *Coast*, *1*, 2–9. | capitals
            """)
    void junkIsNamed(String entry, String words) {
        assertThat(junk(entry)).singleElement().asString().contains(words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Bank, A., & Board, B. (2020). Tides &amp; sand. *Coast*, *1*, 2–9.",
                "SÃO PAULO. (2020). *Água e marés*. Editora Farol.",
                "Ito, K. (2020). Searching PubMed. *Coast*, *1*, 2–9. https://example.org/n/a/?x=1&y=2",
                "Ito, K. (2020). *DSM-5 TR*. Harbor Press.",
                "K. Ito, M. J. Park, and A. Lin, “Tides,” *Coast*, vol. 1, pp. 2–9, 2020."
            })
    void anOddButSoundEntryIsNot(String entry) {
        assertThat(junk(entry)).isEmpty();
    }

    private static List<String> junk(String entry) {
        return Drafts.findings("Tides turn [1].\n\n## References\n\n[1] " + entry + "\n", null).stream()
                .filter(finding -> finding.rule().equals("import-junk"))
                .map(Finding::message)
                .toList();
    }
}
