package dev.citegate.audit;

import dev.citegate.manuscript.Block;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import dev.citegate.rule.crossref.CrossReferenceRules;
import dev.citegate.rule.metric.SelfCitations;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The figures of an audit. One that could not be taken is absent, never zero.
 *
 * @param citations each work cited counts once for every time it is cited
 * @param missingDois journal articles without a DOI
 * @param recentShare of the dated entries, those from the last {@value #RECENT_YEARS} years
 */
public record Metrics(
        int citations,
        int entries,
        OptionalInt orphanCitations,
        OptionalInt orphanReferences,
        int formatErrorsCorrected,
        int formatErrorsFlagged,
        OptionalInt missingDois,
        Optional<SelfCitations> selfCitations,
        OptionalDouble recentShare,
        int words) {

    public static final int RECENT_YEARS = 5;

    static final List<String> ORPHAN_RULES = List.of("orphan-citation", "orphan-reference");

    static Metrics of(Review review, List<Finding> remaining, Rulebook rulebook) {
        Draft draft = review.original();
        boolean cites = !draft.citations().isEmpty();
        boolean listed = !draft.references().all().isEmpty();
        boolean resolvable = CrossReferenceRules.canCrossCheck(draft);
        int thisYear = draft.settings().today().getYear();
        return new Metrics(
                (int) draft.citations().cites().count(),
                draft.references().all().size(),
                known(
                        cites && resolvable,
                        remaining.stream().filter(finding -> finding.rule().equals("orphan-citation"))),
                known(
                        cites && listed && resolvable,
                        remaining.stream().filter(finding -> finding.rule().equals("orphan-reference"))),
                (int) review.history().lasting().stream()
                        .map(History.Made::change)
                        .filter(change -> change.category() == Category.FORMAT)
                        .count(),
                (int) remaining.stream()
                        .filter(finding -> finding.severity() != Severity.NOTE
                                && rulebook.categoryOf(finding.rule()) == Category.FORMAT)
                        .count(),
                known(
                        listed,
                        review.current().references().all().stream()
                                .map(Entry::work)
                                .filter(work -> work.type() == WorkType.ARTICLE
                                        && work.doi().isEmpty())),
                SelfCitations.of(draft),
                draft.references().all().stream()
                        .map(entry -> entry.work().issued())
                        .filter(date -> date.isDated() || date.kind() == WorkDate.Kind.IN_PRESS)
                        .mapToInt(date -> !date.isDated() || date.year() >= thisYear - RECENT_YEARS ? 1 : 0)
                        .average(),
                words(draft));
    }

    public OptionalDouble citationsPerThousandWords() {
        return words == 0 ? OptionalDouble.empty() : OptionalDouble.of(1000.0 * citations / words);
    }

    private static OptionalInt known(boolean checked, Stream<?> items) {
        return checked ? OptionalInt.of((int) items.count()) : OptionalInt.empty();
    }

    /** Outside the list. A Chinese character counts as a word, as Chinese journals count. */
    private static int words(Draft draft) {
        int words = 0;
        for (Block block : draft.manuscript().blocks()) {
            String text = draft.references().covers(block.span().start()) ? "" : block.text();
            char before = ' ';
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                if ((c >= '\u4E00' && c <= '\u9FFF') || (c != ' ' && before == ' ')) {
                    words++;
                }
                before = c;
            }
        }
        return words;
    }
}
