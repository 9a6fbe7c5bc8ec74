package dev.citegate.citation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AuthorDateScannerTest {
    private static final String[] LIST = {
        "Ito, K. (2020). *Tides*. Harbour Press.",
        "Ito, K., & Park, M. (2020). *Salt*. Harbour Press.",
        "Lin, A., Sato, R., & Okafor, C. (2021). *Stone*. Harbour Press.",
        "Novak, P. (2014a). *Dunes*. Harbour Press.",
        "Novak, P. (2014b). *Reefs*. Harbour Press.",
        "van der Berg, J. (n.d.). *Dykes*. Harbour Press.",
        "World Coastal Organization. (2024). *Shores*. Harbour Press.",
        "García Núñez, L. (in press). *Deltas*. Harbour Press.",
        "*The harbour almanac of winds*. (2018). Harbour Press.",
        "Department of Tides and Currents. (2017). *Tables*. Harbour Press.",
        "Müller-Roth, E. (1953). *Waves*. Harbour Press. (Original work published 1900)"
    };

    @Test
    void givesEachPartItsSpan() {
        Scanned draft = Scanned.of(
                "Shown (see also Ito & Park, 2020, pp. 4–6<!--ref:ito-->, for a review; Lin et al., 2021).", LIST);
        Cite first = draft.cite(0);
        Pointer.AuthorDate pointer = (Pointer.AuthorDate) first.pointer();

        assertThat(draft.cites()).containsExactly("Ito & Park, 2020, pp. 4–6", "Lin et al., 2021");
        assertThat(first.leadIn().map(draft::at)).contains("see also");
        assertThat(first.gloss().map(draft::at)).contains("for a review");
        assertThat(first.locator().map(Locator::value)).contains("4–6");
        assertThat(pointer.authors().conjunction().map(draft::at)).contains("&");
        assertThat(draft.at(pointer.dateSpan())).isEqualTo("2020");
    }

    @Test
    void keepsTheWordsOfTheSentenceOutOfTheNames() {
        assertThat(Scanned.of(
                                "However, Haddad and Roy (1999) agree. Following Ito (2020), we ask. In Taiwan, Cho (2001) did.",
                                LIST)
                        .citations())
                .containsExactly("Haddad and Roy (1999)", "Ito (2020)", "Cho (2001)");
    }

    @Test
    void doubtsAnUnlistedProductThatBreaksTheHabitOfTheDraft() {
        assertThat(Scanned.of(
                                "Shown (Ito, 2020). ".repeat(3)
                                        + "We counted (Excel 2016) as others did (Haddad 2016).",
                                LIST)
                        .links())
                .isEqualTo("1 1 1 Orphan");
    }

    @Test
    void findsOrphansWithoutAnyList() {
        assertThat(Scanned.of("Ito (2020) showed it (Lin & Park, 2021).").links())
                .isEqualTo("Orphan Orphan");
    }

    @Test
    void linksWithinTheChapterFirst() {
        String chapter = "# Chapter\n\nShown (Ito, 2020).\n\n## References\n\n" + LIST[0] + "\n\n";
        assertThat(Scanned.of(chapter + chapter).links()).isEqualTo("1 2");
    }
}
