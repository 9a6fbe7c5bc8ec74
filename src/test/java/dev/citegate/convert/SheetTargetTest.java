package dev.citegate.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.style.Profiles;
import dev.citegate.style.Style;
import dev.citegate.text.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTargetTest {
    private static final String DRAFT = "Owls fly (Lin, 2021, p. 4). They hunt (Lin, 2021, p. 9)." + Papers.APA_LIST;

    @Test
    void ourOwnIdsComeBeforeThoseOfCsl() {
        assertThat(Profiles.named("IEEE").style()).contains(Style.IEEE);
    }

    @Test
    void aDependentStyleHasItsOwnTitleAndItsParentsLayout() {
        assertThat(Profiles.named("nature-communications").title()).isEqualTo("Nature Communications");
        assertThat(Papers.converted(DRAFT, "nature-communications"))
                .contains(
                        "2. Ito, K. & Park, M. Sleep in the owls of Taiwan. *Journal of Birds* **3**, 115–125 (2020).");
    }

    @Test
    void aStockStyleIsSparedTheLibrarysFaults() {
        String draft =
                "Owls fly (Lin, 2021).\n\n## References\n\nLin, A. (2021). Flight. In L. Hunt (Ed.), *Owls* (2nd ed., pp. 1–9). Moth Press.\n";

        assertThat(Papers.converted(draft, "apa-single-spaced")).isEqualTo(draft);
    }

    @Test
    void aNoteStyleInAFileTellsFirstNotesFromLaterOnes(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("notes.csl"), """
                <style class="note"><citation><layout><choose>
                  <if position="subsequent"><text value="Again"/></if>
                  <else><text variable="title"/></else>
                </choose><text variable="locator" prefix=" at "/></layout></citation></style>""");

        assertThat(Papers.converted(DRAFT, file.toString()))
                .contains("[^1]: Night flight: A history at 4.", "[^2]: Again at 9.");
    }

    @Test
    void anUnknownIdIsRefusedWithTheChoices() {
        assertThatThrownBy(() -> Profiles.named("no-such-journal"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("no-such-journal", "vancouver");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "not xml",
                "<style/>",
                "<!DOCTYPE style [<!ENTITY a 'b'>]><style><citation><layout/></citation></style>"
            })
    void aFileThatIsNoStyleIsRefused(String content, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.csl"), content);

        assertThatThrownBy(() -> Profiles.named(file.toString()))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("bad.csl", "not a CSL style");
    }
}
