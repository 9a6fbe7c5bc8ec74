package dev.citegate.rule.crossref;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The a and b that tell one author's works of a year apart: missing from the list, or not the same in the text. */
final class YearLetter implements LinkRule {

    /** Whether a cite fits several entries only because a letter is missing or wrong. */
    static boolean explains(Cite cite) {
        return cite.pointer() instanceof Pointer.AuthorDate pointer
                && !pointer.date().isAbsent()
                && cite.link() instanceof Link.Ambiguous ambiguous
                && (haveSameByline(ambiguous.candidates())
                        || ambiguous.candidates().stream()
                                .noneMatch(entry ->
                                        letter(entry).equals(pointer.date().suffix())));
    }

    @Override
    public List<Finding> check(Draft draft) {
        List<Finding> findings = new ArrayList<>(LinkRule.super.check(draft));
        if (draft.citations().family().orElse(draft.styleChoice().profile().family()) == Family.AUTHOR_DATE) {
            for (Twins.Pair pair : Twins.by(
                    draft,
                    entry -> byline(entry).isEmpty()
                            ? ""
                            : byline(entry) + entry.work().issued().label())) {
                if (!DuplicateEntry.isSameWork(
                        pair.first().work(), pair.second().work())) {
                    findings.add(warning(
                                    pair.second().span(),
                                    "Two entries have the same authors and year, " + CiteNames.name(pair.second())
                                            + ", so no citation can tell them apart.")
                            .suggesting(
                                    "Letter them a and b in the order of their titles, in the list and the text; the other is at "
                                            + draft.manuscript()
                                                    .place(pair.first().span().start()) + "."));
                }
            }
        }
        return findings;
    }

    @Override
    public Optional<Finding> check(Draft draft, Citation citation, Cite cite) {
        if (!(cite.pointer() instanceof Pointer.AuthorDate pointer)) {
            return Optional.empty();
        }
        List<Entry> entries = cite.link() instanceof Link.Ambiguous ambiguous && explains(cite)
                ? ambiguous.candidates()
                : cite.entryIf(Link.Agreement.LETTER_DIFFERS).stream().toList();
        if (entries.stream()
                .allMatch(entry -> letter(entry).equals(pointer.date().suffix()))) {
            return Optional.empty();
        }
        String listed = entries.stream()
                .map(entry -> entry.work().issued().label())
                .filter(label -> !label.isEmpty())
                .distinct()
                .collect(Collectors.joining(" and "));
        return Optional.of(warning(
                        cite.span(),
                        CiteNames.of(citation, cite) + " does not agree with the list, which has " + listed + ".")
                .suggesting("Give the year the same letter in the citation and in its entry."));
    }

    private static boolean haveSameByline(List<Entry> entries) {
        return entries.stream().map(YearLetter::byline).distinct().count() == 1;
    }

    /** Empty unless all the names and the date are known. */
    private static String byline(Entry entry) {
        Work work = entry.work();
        if (work.issued().isAbsent() || work.moreAuthors()) {
            return "";
        }
        return work.creators().stream()
                .map(name -> name.family() + ',' + StringUtils.left(name.given(), 1))
                .collect(Collectors.joining(";"));
    }

    private static String letter(Entry entry) {
        return entry.work().issued().suffix();
    }
}
