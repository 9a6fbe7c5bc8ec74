package dev.citegate.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Converts random reports as assistants write them, and follows each citation to its address by plain searches. */
class ReportConversionTest {
    private static final List<String> TARGETS =
            List.of("apa", "ieee", "vancouver", "chicago-author-date", "chicago-notes");
    private static final List<String> TITLES = List.of(
            "Pond care",
            "Winter pond care",
            "Pond care for beginners: A guide",
            "Pond care for beginners: A guide",
            "The long-lived carp of Osaka",
            "(PDF) Snails and algae in small ...",
            "Why do ponds freeze? | Garden Notes");
    private static final List<String> WORDS =
            List.of("daily", "nightly", "weekly", "slowly", "quickly", "rarely", "often");
    private static final String UNTOUCHABLE = "See [[Pond 2]], `f(x).1` and {{< ref 3 >}}.";

    @TempDir
    Path folder;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("drafts", 30));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyCitationStillLeadsToItsAddressAndASecondRunChangesNothing(long seed) throws IOException {
        List<String> titles = new ArrayList<>(TITLES);
        Collections.shuffle(titles, new Random(seed * 7919));
        String report = report(titles, (int) (seed % 3));
        String target = TARGETS.get((int) (seed % TARGETS.size()));

        String converted = convert(report, target).correctedText();

        assertThat(converted).contains(UNTOUCHABLE);
        for (int i = 0; i < titles.size(); i++) {
            String citation = StringUtils.substringBetween(converted, "turns " + WORDS.get(i), "\n");
            assertThat(followed(citation, converted))
                    .as(converted)
                    .singleElement()
                    .asString()
                    .contains(address(i));
        }
        assertThat(convert(converted, target).correctedText()).isEqualTo(converted);
    }

    @Test
    void theWordsOfALinkStayInTheirSentence() throws IOException {
        String report = "As [a recent trial](https://example.org/trials/carp-in-winter.html) showed, carp sleep"
                + " ([Carp at rest - Pond Weekly](https://example.org/rest?utm_source=chat.example)).\n";

        assertThat(convert(report, "apa").correctedText())
                .contains(
                        "As [a recent trial](https://example.org/trials/carp-in-winter.html) (*Example.org*, n.d.) showed")
                .contains("carp sleep (*Carp at rest*, n.d.).")
                .contains("*Carp at rest*. (n.d.). Pond Weekly. https://example.org/rest\n");
    }

    @Test
    void aNumberWithinAQuotationStaysAndItsEntryKeepsTheLabel() throws IOException {
        String draft = "They wrote that “owls hunt [2] by night” [1]." + Papers.IEEE_LIST;

        assertThat(convert(draft, "apa").correctedText())
                .contains("“owls hunt [2] by night” (Ito & Park, 2020).", "[2] Lin, A. (2021).");
    }

    @Test
    void anAddressThatTheTargetWouldNotPrintIsKept() throws IOException {
        assertThat(convert("Owls sleep (Ito & Park, 2020)." + Papers.APA_LIST, "nature")
                        .correctedText())
                .contains("115–125 (2020). https://doi.org/10.5555/owl\n");
    }

    @Test
    void aNoteStyleKnownByItsSheetKeepsItsPinpointsOnASecondRun() throws IOException {
        String once = convert("Owls sleep (Lin, 2021, p. 14)." + Papers.APA_LIST, "oscola")
                .correctedText();

        assertThat(once).contains("(Moth Press 2021) 14.");
        assertThat(convert(once, "oscola").correctedText()).isEqualTo(once);
    }

    private Audit convert(String text, String target) throws IOException {
        return Drafts.citegate(null).convert(Files.writeString(folder.resolve("report.md"), text), target);
    }

    /** @param layout glued numbers, inline links, or footnotes that hold an address */
    private static String report(List<String> titles, int layout) {
        StringBuilder text = new StringBuilder("# Ponds\n\n## Findings\n\n" + UNTOUCHABLE + "\n\n");
        StringBuilder end = new StringBuilder(layout == 0 ? "#### **Works cited**\n\n" : "");
        for (int i = 0; i < titles.size(); i++) {
            String page = titles.get(i) + " \\- Fish Club";
            String link = "[" + address(i) + "](" + address(i) + ")";
            text.append("The water turns " + WORDS.get(i))
                    .append(List.of("." + (i + 1), " ([" + page + "](" + address(i) + ")).", ".[^1_" + i + "]")
                            .get(layout))
                    .append("\n\n");
            end.append(List.of(
                            (i + 1) + ". " + page + ", accessed March 2, 2026, " + link + "  \n",
                            "",
                            "[^1_" + i + "]: " + address(i) + "\n\n")
                    .get(layout));
        }
        return text.append(end).toString();
    }

    private static String address(int index) {
        return "https://example.org/pond_" + index + "/notes";
    }

    /** The lines with an address that a reader of the citation would be led to. */
    private static List<String> followed(String citation, String text) {
        List<String> lines =
                text.lines().filter(line -> line.contains("https://")).toList();
        Matcher label = Pattern.compile("\\[\\^\\w+]|\\d+").matcher(citation);
        Matcher titled = Pattern.compile("\\((.*)n\\.d\\.(-\\w)?\\)").matcher(citation);
        if (!titled.find()) {
            String opening = label.find() ? Pattern.quote(label.group()) : "(?!)";
            return lines.stream()
                    .filter(line -> line.matches("\\[?" + opening + "[\\].:] .*"))
                    .toList();
        }
        String date = words("n.d." + StringUtils.defaultString(titled.group(2)));
        List<String> starting = lines.stream()
                .filter(line -> words(line).replaceFirst("^the ", "").startsWith(words(titled.group(1))))
                .filter(line -> words(line).matches(".* " + date + "\\S\\S.*"))
                .toList();
        List<String> exact = starting.stream()
                .filter(line -> words(line).startsWith(words(titled.group(1)) + date))
                .toList();
        return exact.isEmpty() ? starting : exact;
    }

    private static String words(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z\\d]+", " ").strip() + " ";
    }
}
