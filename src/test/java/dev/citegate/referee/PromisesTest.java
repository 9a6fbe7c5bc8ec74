package dev.citegate.referee;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.RandomDraft;
import dev.citegate.audit.Audit;
import dev.citegate.pipeline.Citegate;
import dev.citegate.style.Profiles;
import dev.citegate.style.Style;
import dev.citegate.text.Ids;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The referee's promises on random drafts, checked with plain string searches that share no code with it. */
class PromisesTest {
    private static final Pattern HEADING =
            Pattern.compile("(?m)^#* ?(References|Referências|参考文献|Works Cited|Bibliography)\\s*$");

    @TempDir
    Path folder;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("drafts", 90)).map(seed -> seed * 7919);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void fixKeepsThemUnderTheDraftsOwnStyleAnotherOrNone(long seed) {
        RandomDraft draft = RandomDraft.of(seed);
        String style = seed % 3 == 0 ? null : seed % 3 == 1 ? draft.style() : anyStyle(seed / 3);
        Citegate citegate = Drafts.citegate(style == null ? null : Ids.parse(Style.class, style, "style"));

        Audit audit = citegate.check(draft.name(), draft.text().getBytes(UTF_8));

        assertKept(draft, audit, true);
        assertThat(citegate.check(draft.name(), audit.correctedText().getBytes(UTF_8))
                        .correctedText())
                .isEqualTo(audit.correctedText());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void convertKeepsThemToAnyStyle(long seed) throws IOException {
        RandomDraft draft = RandomDraft.of(seed + 1);
        Path file = Files.writeString(folder.resolve(draft.name()), draft.text());

        Audit audit = Drafts.citegate(null).convert(file, anyTarget(seed));

        assertKept(draft, audit, false);
        assertThat(audit.remaining()).noneMatch(finding -> finding.message().contains("was not converted"));
        Audit again = Drafts.citegate(null).convert(Files.writeString(file, audit.correctedText()), anyTarget(seed));
        assertThat(again.correctedText()).as(draft.text()).isEqualTo(audit.correctedText());
        assertThat(again.changes()).isEmpty();
    }

    private static String anyTarget(long seed) {
        List<String> targets = new ArrayList<>(Profiles.ids());
        targets.addAll(List.of("nature", "elsevier-harvard", "association-for-computing-machinery", "cell", "plos"));
        return targets.get((int) (seed % targets.size()));
    }

    private static String anyStyle(long seed) {
        return RandomDraft.STYLES.get((int) (seed % RandomDraft.STYLES.size()));
    }

    /** @param allNames whether "et al." may not take the place of any in the list */
    private static void assertKept(RandomDraft draft, Audit audit, boolean allNames) {
        String text = audit.correctedText();
        String both = draft.text() + "\nbecame\n" + text;
        Matcher heading = HEADING.matcher(text);
        assertThat(heading.find()).as(both).isTrue();
        List<String> entries = text.substring(heading.end())
                .lines()
                .filter(line -> !line.startsWith("[^"))
                .toList();

        assertThat(text).as(both).contains(draft.untouchable());
        assertThat(audit.changes().isEmpty()).as(both).isEqualTo(text.equals(draft.text()));
        for (RandomDraft.Claim claim : draft.claims()) {
            RandomDraft.Source source = claim.source();
            List<String> own = entries.stream()
                    .filter(line -> lower(line).contains(source.keyword()))
                    .toList();
            assertThat(own).as(both).hasSize(1);
            String entry = own.get(0);
            assertThat(entry).as(both).containsIgnoringCase(source.title()).contains(String.valueOf(source.year()));
            assertThat(entry.contains(source.doi()))
                    .as(both)
                    .isEqualTo(draft.text().contains(source.doi()));
            source.authors().stream()
                    .limit(allNames || !entry.contains("et al") ? Integer.MAX_VALUE : 1)
                    .forEach(author -> assertThat(lower(entry))
                            .as(both)
                            .contains(
                                    author.given().isEmpty()
                                            ? List.of(lower(author.family()))
                                            : List.of(lower(author.family()).split(" "))));
            assertReaches(
                    StringUtils.substringAfter(text, "turns " + claim.word())
                            .lines()
                            .findFirst()
                            .orElseThrow(),
                    entry,
                    source,
                    text,
                    both);
        }
    }

    private static void assertReaches(
            String citation, String entry, RandomDraft.Source source, String text, String both) {
        Matcher note = Pattern.compile("\\[\\^\\w+]").matcher(citation);
        Matcher number =
                Pattern.compile("^[ .]*(?:\\[|\\(|<sup>\\[?|\\^)(\\d)\\D").matcher(citation);
        if (note.find()) {
            String words = StringUtils.substringAfter(text, note.group() + ":")
                    .lines()
                    .findFirst()
                    .orElseThrow();
            assertThat(words).as(both).containsIgnoringCase(surname(source));
        } else if (number.find()) {
            assertThat(entry).as(both).matches("\\[?" + number.group(1) + "[.\\]] .*");
        } else {
            assertThat(citation).as(both).containsIgnoringCase(surname(source));
        }
    }

    /** Without particles, which some styles drop. */
    private static String surname(RandomDraft.Source source) {
        return source.authors().get(0).family().replaceFirst("^van der ", "");
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
