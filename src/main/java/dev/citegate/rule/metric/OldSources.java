package dev.citegate.rule.metric;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Entry;
import dev.citegate.rule.BuiltInRule;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.PaperType;
import dev.citegate.text.Counts;
import dev.citegate.work.WorkLabel;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Sources over ten years old that nobody has called seminal, all in one finding. */
final class OldSources implements BuiltInRule {
    private static final int MAXIMUM_AGE = 10;
    private static final int NAMED = 6;
    private static final double THEORETICAL_ALLOWANCE = 0.4;

    @Override
    public Category category() {
        return Category.METRIC;
    }

    @Override
    public List<Finding> check(Draft draft) {
        int oldestCurrent = draft.settings().today().getYear() - MAXIMUM_AGE;
        Predicate<Entry> aged = entry ->
                entry.work().issued().isDated() && entry.work().issued().year() < oldestCurrent;
        Set<Integer> praised = praisedEntries(draft, aged);
        List<Entry> old = draft.references().all().stream()
                .filter(aged)
                .filter(entry -> !praised.contains(entry.index())
                        && draft.settings().seminal().stream().noneMatch(label -> WorkLabel.names(label, entry.work())))
                .toList();
        double allowance =
                draft.settings().paperType().equals(Optional.of(PaperType.THEORETICAL)) ? THEORETICAL_ALLOWANCE : 0;
        if (old.size() <= allowance * draft.references().all().size()) {
            return List.of();
        }
        String names =
                old.stream().limit(NAMED).map(entry -> entry.work().shortName()).collect(Collectors.joining(", "));
        return List.of(note(
                        old.get(0).span(),
                        old.size() + " of " + Counts.of(draft.references().all().size(), "source")
                                + (old.size() == 1 ? " is" : " are") + " over " + MAXIMUM_AGE + " years old: " + names
                                + (old.size() > NAMED ? " and " + (old.size() - NAMED) + " more." : "."))
                .suggesting("Check for newer work, or list the foundational ones under `seminal` in citegate.yaml."));
    }

    private static Set<Integer> praisedEntries(Draft draft, Predicate<Entry> aged) {
        return CitedSentence.in(
                        draft.citations(),
                        (block, citations) -> citations.stream()
                                        .anyMatch(citation ->
                                                citation.entries().stream().anyMatch(aged))
                                && praises(block.text()))
                .stream()
                .filter(sentence -> praises(sentence.text()))
                .flatMap(sentence -> sentence.citations().stream())
                .flatMap(citation -> citation.entries().stream())
                .map(Entry::index)
                .collect(Collectors.toSet());
    }

    /** In whole words, where the script has spaces between them. */
    private static boolean praises(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return Lexicon.PRAISE.items().stream()
                .anyMatch(word -> lower.contains(word)
                        && Pattern.compile("(?<![a-z])" + word + "(?![a-z])")
                                .matcher(lower)
                                .find());
    }
}
