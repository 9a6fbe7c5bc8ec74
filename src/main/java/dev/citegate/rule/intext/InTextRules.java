package dev.citegate.rule.intext;

import dev.citegate.rule.Rule;
import java.util.List;

/** The rules on author-date and author-page citations. */
public final class InTextRules {
    private InTextRules() {}

    /** Those that mend one work come before those that move works about. */
    public static List<Rule> all() {
        return List.of(
                new EtAlMissing(),
                new EtAlForm(),
                new EtAlTooFew(),
                new CitationConjunction(),
                new CitationYearMissing(),
                new NarrativeYear(),
                new YearSeparator(),
                new LocatorForm(),
                new GroupAbbreviation(),
                new SecondarySource(),
                new ChineseCitationPunctuation(),
                new CitationSeparator(),
                new AdjacentParentheses(),
                new CitationOrder(),
                new RepeatedAuthor(),
                new PeriodPlacement(),
                new QuotationPage());
    }
}
