package dev.citegate.rule.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllowancesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            gb-t-7714 | false | [1] 周子晴,林小雨,何明哲,等.潮汐[J].海岸研究,2021,12(3):45-67.
            gb-t-7714 | false | [1] 周子晴，林小雨．潮汐［J］．海岸研究，2021，12（3）：45-67．
            gb-t-7714 | false | [1] Ito K, Park M, Lin A, et al. Tides[J]. Coastal Studies, 2020, 12(3):45-67.
            gb-t-7714 | false | [1] 陈小禾. 鸟巢[EB/OL]. (2020-03-01)[2021-05-03]. https://example.org/a.
            gb-t-7714 | true | [1] 周子晴,林小雨,何明哲,陈小禾.潮汐[J].海岸研究,2021,12(3):45-67.
            gb-t-7714 | true | [1] ITO K. Tides[J]. *Coastal Studies*, 2020, 12(3): 45-67.
            abnt | false | ROCHA, P. *Noites*: um estudo. 2. ed. Recife: Farol, 2017.
            abnt | false | LIMA, E.; REIS, A.; MOTA, B.; DIAS, C. A sesta. **Repouso**, Recife, v. 12, n. 3, p. 45-67, 2021.
            abnt | false | LIMA, E. A sesta. **Repouso**, v. 12, n. 3, p. 45-67, 2021. DOI: 10.5555/rep.12.
            abnt | true | ROCHA, P. Noites. Recife: Farol, 2017.
            harvard | false | Ito, K., Lin, A., Poe, D. and Roe, C. (2020) *Tides*. Leeds: Harbour Press.
            harvard | false | Ito, K. (2020) ‘Tides’, *Coast*, 12(3), pp. 45–67. Available at: https://doi.org/10.5555/c.12
            harvard | true | Ito, K. (2020) *Tides*. Leeds: Harbour Press
            """)
    void onlyWhatTheManualForbidsIsFlagged(String style, boolean flagged, String entry) {
        assertThat(Drafts.auditIn(style, "## References\n\n" + entry + "\n").findings().stream()
                        .anyMatch(finding -> finding.rule().equals("entry-form")))
                .isEqualTo(flagged);
    }
}
