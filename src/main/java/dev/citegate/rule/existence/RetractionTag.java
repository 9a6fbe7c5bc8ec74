package dev.citegate.rule.existence;

import dev.citegate.rule.Settings;
import dev.citegate.rule.Settings.RetractionChoice;
import dev.citegate.text.Passage;
import dev.citegate.work.Work;
import dev.citegate.work.WorkLabel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tags by which an author keeps a retracted work. */
enum RetractionTag {
    DISCUSSED("[Retracted]"),
    UNAFFECTED("[Partial retraction; cited findings unaffected]");

    /** Room for the punctuation and the markers that may stand between a citation and its tag. */
    private static final Pattern BEFORE_TAG = Pattern.compile("[\\s.,;:)\\]）。]{0,4}");

    private final String text;

    RetractionTag(String text) {
        this.text = text;
    }

    String text() {
        return text;
    }

    static Optional<RetractionTag> configured(Settings settings, JudgedWork checked) {
        Work work = checked.work();
        String doi = work.doi().isEmpty()
                ? checked.verification()
                        .match()
                        .map(record -> record.work().doi())
                        .orElse("")
                : work.doi();
        Work identified = work.toBuilder().doi(doi).build();
        return settings.keptRetractions().entrySet().stream()
                .filter(kept -> WorkLabel.names(kept.getKey(), identified))
                .map(kept -> kept.getValue() == RetractionChoice.DISCUSSED ? DISCUSSED : UNAFFECTED)
                .min(Comparator.naturalOrder());
    }

    static Optional<RetractionTag> in(String words) {
        String lower = words.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(tag -> lower.contains(tag.text.toLowerCase(Locale.ROOT)))
                .findFirst();
    }

    /** The tag that stands straight after a place in a passage. */
    static Optional<RetractionTag> after(Passage passage, int offset) {
        Matcher gap = BEFORE_TAG.matcher(passage.text()).region(passage.indexAt(offset), passage.length());
        return Arrays.stream(values())
                .filter(tag -> gap.lookingAt()
                        && passage.text().regionMatches(true, gap.end(), tag.text, 0, tag.text.length()))
                .findFirst();
    }
}
