package dev.citegate.convert;

import static dev.citegate.convert.Papers.ITO;
import static dev.citegate.convert.Papers.LIN;
import static dev.citegate.convert.Papers.converted;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an author has written in and around entries and notes outlives a conversion. */
class AuthorsTextTest {
    private static final String OPENING = "Owls fly (Lin, 2021) and sleep (Ito & Park, 2020).\n\n## References\n\n";

    @ParameterizedTest
    @ValueSource(strings = {"\n\nThis one explains how owls %s.", "\n\n> How owls %s.", "\n- how owls %s"})
    void anAnnotationMovesWithItsEntry(String form) {
        String bullet = form.contains("- ") ? "- " : "";
        String below = bullet.isEmpty() ? form : form.replace("- ", "  - ");
        String draft = OPENING + bullet + ITO + below.formatted("sleep") + "\n\n" + bullet + LIN
                + below.formatted("fly") + "\n";

        assertThat(converted(draft, "ieee"))
                .contains("Moth Press, 2021." + form.formatted("fly"), "10.5555/owl." + form.formatted("sleep"))
                .doesNotContain("[3]");
    }

    @Test
    void aNewNumberDoesNotBecomeALinkThatTheDraftDefines() {
        String draft = "See [the map][1]. " + OPENING + ITO + "\n\n" + LIN + "\n\n[1]: https://maps.example/owls\n";

        assertThat(converted(draft, "ieee")).contains("[the map][1]. Owls fly \\[1\\] and sleep [2].");
    }

    @Test
    void aNumberThatAloneHoldsAnAddressStays() {
        String draft = "Owls sleep [1] and fly [[2]](https://owls.example/flight)." + Papers.IEEE_LIST;

        assertThat(converted(draft, "apa")).contains("(Ito & Park, 2020) and fly [[2]](https://owls.example/flight).");
        assertThat(Papers.gaps(draft, "apa"))
                .anyMatch(gap -> gap.endsWith("links to an address that its entry lacks."));
    }

    @Test
    void anEntryThatIsALinkIsAWebPage() {
        String draft = """
Owls sleep [1] and fly [2].

## Sources

1. [How owls sleep](https://owls.example/sleep) – Owl Trust
2. https://owls.example/flight
""";

        assertThat(converted(draft, "apa"))
                .contains(
                        "sleep (*How owls sleep*, n.d.)",
                        "Owl Trust. https://owls.example/sleep",
                        "https://owls.example/flight");
    }

    @Test
    void anAnchorMovesWithItsEntry() {
        String draft = OPENING + "<a id=\"ito\"></a>" + ITO + "\n\n<a id=\"lin\"></a>" + LIN + "\n";

        assertThat(converted(draft, "ieee")).contains("<a id=\"lin\"></a>A. Lin", "<a id=\"ito\"></a>K. Ito");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Letter to the warden, 3 May 1940, box 12.                         | Ibid., fol. 3.
            Ann Lin, *Night Flight* (Leeds: Moth Press, 2021), 12, esp. chart. | Ibid., 14.
            """)
    void aNoteThatSaysMoreThanAnEntryStays(String second, String third) {
        String draft = """
                Owls fly.[^1] They sleep.[^2] They sing.[^3]

                [^1]: Ann Lin, *Night Flight* (Leeds: Moth Press, 2021), 4.
                [^2]: %s
                [^3]: %s
                """.formatted(second, third);

        assertThat(converted(draft, "apa"))
                .contains("[^2]: " + second, second.startsWith("Letter") ? third : "sing (Lin, 2021, p. 14).");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Quill & Moss", "Quill MORI"})
    void aFirmKeepsItsName(String firm) {
        String draft = "Wool sells (%s, 2020).\n\n## References\n\n%<s. (2020). *Wool*. https://example.org/wool\n"
                .formatted(firm);

        assertThat(converted(draft, "ieee")).contains("[1] " + firm + ", ");
    }
}
