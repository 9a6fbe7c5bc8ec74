package dev.citegate.style;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.Drafts;
import dev.citegate.report.Manual;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ProfilesTest {
    static List<Profile> profiles() {
        return Profiles.all();
    }

    @ParameterizedTest
    @MethodSource("profiles")
    void eachHasAPageAndAFixture(Profile profile) {
        assertThat(Manual.page(profile)).contains("wrong style=" + profile.id());
        assertThat(Path.of("phase-fixtures").toFile().list())
                .anyMatch(name -> name.equals(profile.id()) || name.equals(profile.id() + "-faulty"));
    }

    @ParameterizedTest
    @MethodSource("profiles")
    void noneSkipsTheRulesOfItsFamily(Profile profile) {
        String list =
                "\n\n## References\n\n%sPark, M. (2021). Sand. Harbor Press.\n\n%sIto, K., Lin, A., Abe, B., Roe, C., Poe, D., & Moe, E. (2020). Tides. Harbor Press.\n";
        String byName = list.formatted("", "");
        switch (profile.family()) {
            case AUTHOR_DATE ->
                assertThat(rules(
                                profile,
                                "Tides turn (Ito et. al., 2020: 4) (Park et al., 2021). Sand moves. (Park & Lee, 2021)"
                                        + byName.replace("Park, M.", "Park, M., & Lee, A.")))
                        .contains(
                                "et-al-form",
                                "et-al-too-few",
                                "locator-form",
                                "adjacent-parentheses",
                                "period-placement",
                                "list-order");
            case AUTHOR_PAGE ->
                assertThat(rules(
                                profile,
                                "Tides turn (Ito et al. 3) twice (Ito et. al. 4). Sand (Park 4) moves (Park, p. 5)."
                                        + byName.replaceAll(" \\((\\d+)\\)(.*)\\.", "$2, $1.")))
                        .contains("et-al-form", "locator-form", "list-order");
            case NOTES ->
                assertThat(rules(
                                profile,
                                "Sand moves.[^1] Far.[^2]\n\n[^1]: Min Park, *Sand* (Harbor Press, 2021), p. 5.\n\n[^2]: Ibid, 6."
                                        + byName))
                        .contains("note-page-form", "note-ibid", "list-order");
            default ->
                assertThat(rules(profile, "Tides turn [2]. Sand moves [2,1]." + list.formatted("[1] ", "[2] ")))
                        .contains("citation-numbering", "number-sequence");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            APA 7th edition | [apa, apa-zh]
            APA (6th ed.) | [apa-6]
            apa6 | [apa-6]
            中文APA | [apa-zh]
            Chicago 17th | [chicago-author-date, chicago-notes]
            Chicago 18th, footnotes | [chicago-18-notes]
            Chicago author-date | [chicago-author-date, chicago-18-author-date]
            Harvard referencing, not APA | [harvard]
            AMA 11th | [ama]
            GB/T 7714—2015 | [gb-t-7714]
            Normas da ABNT | [abnt]
            Nature style | [nature]
            The Lancet | [the-lancet]
            Our own, as in the panorama report | []
            ../style.csl | []
            """)
    void aRecordNamesAStyleOrAJournalInFreeWords(String words, String meant) {
        assertThat(Profiles.meantBy(words)).hasToString(meant);
    }

    @Test
    void aMisspeltTraitIsAnError() {
        Map<String, ?> traits = Map.of("extends", "apa", "citations", Map.of("et-al-form", 4));
        assertThatThrownBy(() -> Profiles.derive("mine", traits))
                .hasMessage("mine.citations has no trait [et-al-form]");
    }

    @Test
    void theReleasedAccessorsTakeAnyOtherStyleForAHouseStyle() {
        Draft draft = Drafts.auditIn("apa-6", "Tides turn (Ito, 2020).").draft();
        assertThat(draft.profile()).isEqualTo(Profiles.byId("apa-6"));
        assertThat(draft.style()).isEmpty();
        assertThat(draft.styleChoice().style()).isEqualTo(Style.APA);
        assertThat(draft.styleChoice().origin()).isEqualTo(StyleChoice.Origin.ASSUMED);
        assertThat(draft.styleChoice().isConfigured()).isFalse();
    }

    private static List<String> rules(Profile profile, String draft) {
        return Drafts.auditIn(profile.id(), draft).findings().stream()
                .map(Finding::rule)
                .toList();
    }
}
