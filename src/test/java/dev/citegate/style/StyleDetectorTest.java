package dev.citegate.style;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.citation.finder.Citations;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.reference.RefList;
import dev.citegate.reference.list.RefLists;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.text.Span;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StyleDetectorTest {
    private static final String APA = "Ito, K., & Park, M. (2020). Tides at night. *Coastal Studies*, *12*(3), 45–67.";
    private static final String VANCOUVER = "Lin A, Sato R. Salt and stone. Coast Stud. 2021;13(1):4–9.";

    private static Detection detect(String text, String list) {
        Manuscript manuscript = Manuscripts.markdown(text + (list.isEmpty() ? "" : "\n\n## References\n\n" + list));
        RefList references = RefLists.find(manuscript, EntryParser::parse);
        return StyleDetector.detect(Citations.index(manuscript, references, key -> Optional.empty()), references);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            apa | Shown (Ito & Park, 2020). | Ito, K., & Park, M. (2020). Tides. *Coastal Studies*, *12*(3), 45–67.
            apa | Shown (Ito and Park 2020). | Ito, K., & Park, M. (2020). Tides At Night. Coastal Studies, 12(3), 45-67. doi:10.5555/x
            apa | Nothing is cited. | Ito, K. (2020). *Tides*. Harbour Press.
            apa | Shown (Ito & Park, 2020). | ``
            apa-zh | 已證實（周子晴，2021）。 | 周子晴（2021）。潮汐。海岸研究，12(3)，45-67。
            chicago-author-date | Shown (Ito 2020, 46). | Ito, Kei. 2020. “Tides.” *Coastal Studies* 12 (3): 45–67.
            chicago-notes | Nothing is cited. | Ito, Kei. “Tides.” *Coastal Studies* 12, no. 3 (2020): 45–67.
            mla | Shown (Ito 46). | Ito, Kei. “Tides.” *Coastal Studies*, vol. 12, no. 3, 2020, pp. 45–67.
            ieee | Shown [1]. | [1] K. Ito, “Tides,” *Coastal Studies*, vol. 12, no. 3, pp. 45–67, 2020.
            vancouver | Shown [1]. | 1. Ito K, Park M. Tides. Coast Stud. 2020;12(3):45–67.
            harvard | Shown (Ito and Park, 2020). | Ito, K. and Park, M. (2020) ‘Tides’, *Coastal Studies*, 12(3), pp. 45–67.
            none | Shown (Ito and Park, 2020). | Ito, K., and Park, M. (2020). Tides. *Coast. Stud.* 12:45–67.
            none | Shown (Ito and Park, 2020). | Ito, K., Park, M., 2020. Tides. Coast. Stud. 12, 45–67.
            abnt | Shown (ITO; PARK, 2020). | ITO, K.; PARK, M. Tides. Coastal Studies, v. 12, n. 3, p. 45-67, 2020.
            none | Shown<sup>1</sup>. | 1. Ito, K. & Park, M. Tides. *Coast. Stud.* **12**, 45–67 (2020).
            gb-t-7714 | 已证实[1]。 | [1] 周子晴,林小雨.潮汐[J].海岸研究,2021,12(3):45-67.
            gb-t-7714 | Shown [1]. | [1] Ito K, Park M. Tides[J]. Coastal Studies, 2020, 12(3): 45-67.
            none | Shown [1]. | [1] K. Ito, M. Park, *Coast. Stud.* **2020**, *12*, 45.
            none | Shown [1]. | [1] Ito, K.; Park, M. Tides. *Coast. Stud.* **2020**, *12* (3), 45–67.
            none | Shown [1]. | 1. Tides at night - Coast Blog, accessed May 3, 2025, https://example.org/tides
            none | Shown (Ito and Park 2020:46). | Ito, Kei and Min Park. 2020. “Tides.” *Coastal Studies* 12(3):45–67.
            none | Nothing is cited. | ``
            """)
    void namesTheStyleOrNone(String style, String text, String list) {
        assertThat(detect(text, list).profile().map(Profile::id).orElse("none")).isEqualTo(style);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            apa | apa-6 | (Ito, Lin, & Poe, 20#) | Ito, K., Lin, A., & Poe, D. (20#). Tides. *Coastal Studies*, *12*(3), 45–67.
            apa | apa-6 | (Ito, 20#) | Ito, K. (20#). *Tides*. Boston, MA: Harbor Press.
            chicago-author-date | chicago-18-author-date | (Ito et al. 20#) | Ito, Kei, Ana Lin, and Dan Poe. 20#. *Tides*. Harbor Press.
            vancouver | ama | '' | Ito K, Park M. Tides. *Coast Stud*. 20#;12(3):45-67.
            """)
    void anotherEditionTakesSeveralSigns(String usual, String other, String citation, String entry) {
        assertThat(IntStream.of(2, 5)
                        .mapToObj(count -> detect(repeated("Shown " + citation + ".", count), repeated(entry, count))
                                .profile()
                                .orElseThrow()
                                .id()))
                .containsExactly(usual, other);
    }

    private static String repeated(String text, int count) {
        return IntStream.range(10, 10 + count)
                .mapToObj(year -> text.replace("#", "" + year))
                .collect(Collectors.joining("\n\n"));
    }

    @Test
    void saysWhatItCounted() {
        assertThat(detect("Shown (Ito & Park, 2020).", APA).evidence())
                .isEqualTo("1 of 1 citations are by author and year, and 1 of 1 entries are laid out as in APA 7");
    }

    @Test
    void pointsAtWhatIsInAnotherStyle() {
        Detection detection = detect(
                "Shown (Ito & Park, 2020) and denied [2]. Ito and Park (2020) agree.",
                APA + "\n\n" + APA.replace("2020", "2019") + "\n\n" + VANCOUVER);
        assertThat(detection.style()).contains(Style.APA);
        assertThat(detection.strays()).extracting(Span::length).containsExactly("[2]".length(), VANCOUVER.length());
    }
}
