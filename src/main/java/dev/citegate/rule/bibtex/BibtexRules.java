package dev.citegate.rule.bibtex;

import dev.citegate.rule.Rule;
import java.util.List;

/** The rules on BibTeX files. Those on an entry's year, pages, address and existence are the same as for any list. */
public final class BibtexRules {
    private BibtexRules() {}

    public static List<Rule> all() {
        return List.of(
                new BibtexSyntax(),
                new UndefinedString(),
                new DuplicateKey(),
                new UnusedEntries(),
                new UnbracedGroup(),
                new UnescapedSign(),
                new UnprotectedCapitals(),
                new VenueSpelling());
    }

    /** The counterparts of rules on typed lists, which report under the ids of those. */
    public static List<Rule> counterparts() {
        return List.of(
                new RequiredFields(),
                new WholeDoi(),
                new BareDoi(),
                new PageDash(),
                new NameSeparators(),
                new IsoDate());
    }
}
