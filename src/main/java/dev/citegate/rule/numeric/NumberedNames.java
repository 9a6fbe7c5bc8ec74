package dev.citegate.rule.numeric;

import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.CitationForm;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Optional;

/** The names before a bracketed number are shortened too little or too much, or "et al." is misspelt. */
final class NumberedNames implements FormatRule {
    private static final List<String> MISSPELT = List.of(" et. al.", " et. al", " et al");
    private static final List<String> CONJUNCTIONS = List.of(", and ", " and ", ", & ", " & ");

    @Override
    public List<Finding> check(Draft draft) {
        if (!NumberBrackets.applies(draft)) {
            return List.of();
        }
        return NumberGroup.all(draft).stream()
                .filter(group -> group.cites().size() == 1)
                .flatMap(group -> group
                        .cites()
                        .get(0)
                        .link()
                        .entry()
                        .filter(Entry::isClean)
                        .flatMap(entry -> misspelt(draft, group).or(() -> check(draft, group, entry.work())))
                        .stream())
                .toList();
    }

    private Optional<Finding> misspelt(Draft draft, NumberGroup group) {
        return MISSPELT.stream()
                .flatMap(words -> namesBefore(group, words).stream())
                .findFirst()
                .map(words ->
                        retyped(draft, group, words, " et al.", "should read", "further authors are written “et al.”"));
    }

    private Optional<Finding> check(Draft draft, NumberGroup group, Work work) {
        CitationForm form = draft.styleChoice().profile().citations();
        List<String> surnames = work.authors().stream().map(Name::family).toList();
        if (surnames.isEmpty() || work.moreAuthors()) {
            return Optional.empty();
        }
        String right = form.names(surnames, true);
        if (surnames.size() < form.etAlFrom()) {
            return namesBefore(group, surnames.get(0) + form.joiners().etAl())
                    .map(names -> error(
                                    source(group, names),
                                    "“" + names.of(group.passage().text()) + "” cites an entry with fewer than "
                                            + form.etAlFrom() + " authors.")
                            .suggesting("Write “" + right + "”, or add the missing authors to the entry."));
        }
        String series = String.join(", ", surnames.subList(0, surnames.size() - 1));
        return CONJUNCTIONS.stream()
                .flatMap(conjunction ->
                        namesBefore(group, series + conjunction + surnames.get(surnames.size() - 1)).stream())
                .findFirst()
                .map(names -> retyped(
                        draft,
                        group,
                        names,
                        right,
                        "should be shortened to",
                        "from " + form.etAlFrom() + " authors on, the text names only the first"));
    }

    private Finding retyped(
            Draft draft, NumberGroup group, Span shown, String wanted, String verb, String requirement) {
        Finding finding = error(
                source(group, shown),
                "“" + shown.of(group.passage().text()).strip() + "” " + verb + " “" + wanted.strip() + "”.");
        return FormatRule.retyped(
                finding,
                group.passage(),
                draft.source(),
                shown,
                wanted,
                draft.styleChoice().profile().title() + ": " + requirement);
    }

    /** The indexes of these names, if they stand just before the group. */
    private static Optional<Span> namesBefore(NumberGroup group, String names) {
        String text = group.passage().text();
        int bracket = group.passage().indexAt(group.span().start());
        int end = bracket > 0 && Character.isSpaceChar(text.charAt(bracket - 1)) ? bracket - 1 : bracket;
        return text.startsWith(names, end - names.length())
                ? Optional.of(new Span(end - names.length(), end))
                : Optional.empty();
    }

    private static Span source(NumberGroup group, Span shown) {
        return group.passage().source(shown);
    }
}
