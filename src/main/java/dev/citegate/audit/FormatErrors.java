package dev.citegate.audit;

import dev.citegate.citation.Citation;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Places;
import dev.citegate.rule.Severity;
import dev.citegate.text.Span;
import java.util.List;
import java.util.stream.Stream;

/**
 * How much of a draft is in the wrong form.
 *
 * @param faulty the citations and entries that have a format error
 * @param all the citations and entries
 */
record FormatErrors(int faulty, int all) {
    private static final double CONVERT_ABOVE = 0.2;
    private static final int CONVERT_FROM = 10;
    private static final double WRONG_STYLE_ABOVE = 0.5;

    static FormatErrors of(Draft draft, List<Finding> findings, Rulebook rulebook) {
        Places errors = Places.of(findings.stream().filter(finding -> isError(finding, rulebook)));
        List<Span> items = Stream.concat(
                        draft.citations().citations().stream().map(Citation::span),
                        draft.entries().stream().map(Entry::span))
                .toList();
        return new FormatErrors((int) items.stream().filter(errors::touch).count(), items.size());
    }

    static boolean isError(Finding finding, Rulebook rulebook) {
        return finding.severity() == Severity.ERROR && rulebook.categoryOf(finding.rule()) == Category.FORMAT;
    }

    double share() {
        return all == 0 ? 0 : faulty / (double) all;
    }

    boolean areWidespread() {
        return share() > CONVERT_ABOVE;
    }

    boolean callForConversion() {
        return areWidespread() && faulty >= CONVERT_FROM;
    }

    boolean suggestAnotherStyle() {
        return share() > WRONG_STYLE_ABOVE;
    }
}
