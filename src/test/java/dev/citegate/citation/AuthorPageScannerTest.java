package dev.citegate.citation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AuthorPageScannerTest {
    private static final String[] LIST = {
        "Ito, Kei. *Tides of the Inland Sea*. Harbour Press, 2020.",
        "Lin, Amy, and Min Park. *Salt*. Harbour Press, 2021.",
        "Novak, Petra. *Dunes*. Harbour Press, 2014.",
        "Novak, Petra. “Reefs at Night.” *Coastal Studies*, vol. 2, no. 1, 2015, pp. 1–20.",
        "“Winds of the Strait.” *Harbour Almanac*, 2018, www.example.org/winds."
    };

    @Test
    void takesASemicolonToPartWorksUnlessTheListHasThatTeam() {
        String team = "Ito, Kei, et al. *Tides*. Harbour Press, 2020.";
        assertThat(Scanned.of("Shown (Ito; Lin et al.).", team, team.replace("Ito, Kei", "Lin, Amy"))
                        .cites())
                .containsExactly("Ito", "Lin et al.");
        assertThat(Scanned.of("Shown (Lin; Park 4).", LIST).cites()).containsExactly("Lin; Park 4");
    }
}
