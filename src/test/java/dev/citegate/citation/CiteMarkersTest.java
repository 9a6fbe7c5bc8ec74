package dev.citegate.citation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.Edit;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CiteMarkersTest {
    /** A marker is written {key}, and one that holds a page {@4}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (Ito, 2020; Lin, 2021){a} {b}.             | (Ito, 2020; Lin, 2021){b} {a}.
            (Ito, 2020; Lin, 2021).{a}{@4}{b}          | (Ito, 2020; Lin, 2021).{b}{a}{@4}
            (Ito, 2020; Lin, 2021)。{a}{b}             | (Ito, 2020; Lin, 2021)。{b}{a}
            (Ito, 2020; Lin, 2021){lin21}{ito20}.      | (Ito, 2020; Lin, 2021){lin21}{ito20}.
            (Ito, 2020; Lin, 2021){ito20}{ito19}.      | (Ito, 2020; Lin, 2021){ito19}{ito20}.
            (Ito, 2020; Lin, 2021){salt}{a}.           | (Ito, 2020; Lin, 2021){salt}{a}.
            (Ito, 2020; Lin, 2021){a}{b}{c}.           | (Ito, 2020; Lin, 2021){a}{b}{c}.
            (Ito, 2020{a}; Lin, 2021){b}.              | (Ito, 2020{a}; Lin, 2021){b}.
            (Ito, 2020; Lin, 2021){@4}{a}{b}.          | (Ito, 2020; Lin, 2021){@4}{a}{b}.
            (Ito, 2020; Lin, 2021) too{a}{b}.          | (Ito, 2020; Lin, 2021) too{a}{b}.
            """)
    void markersFollowTheirWorksWhenTheTwoChangePlaces(String before, String after) {
        Scanned draft = Scanned.of(
                "Shown " + marked(before),
                "Ito, K. (2020). *Tides*. Harbour Press.",
                "Lin, A. (2021). *Salt*. Harbour Press. <!--ref:salt-->");
        CiteMarkers markers = CiteMarkers.of(
                Manuscripts.markdown(draft.source()), draft.list().citations().get(0));
        assertThat(Edit.apply(draft.source(), markers.reorderTrailing(draft.source(), List.of(1, 0))))
                .startsWith("Shown " + marked(after));
    }

    private static String marked(String text) {
        return text.replace("{@", "<!--anchor:page:").replace("{", "<!--ref:").replace("}", "-->");
    }
}
