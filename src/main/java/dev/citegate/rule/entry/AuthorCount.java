package dev.citegate.rule.entry;

import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.style.ListForm;
import java.util.Optional;

/** An entry prints as many authors as its style does. */
final class AuthorCount implements StyleRule {

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        ListForm.AuthorList form = entry.form().authors();
        int printed = entry.names().size();
        boolean ellipsis = form.ellipsis();

        if (form.allows(printed, entry.work().moreAuthors()) || printed == 0 || isFilledFromRecord(entry)) {
            return Optional.empty();
        }
        String shortened = "the first" + (form.kept() > 1 ? " " + form.kept() : "")
                + (ellipsis ? ", an ellipsis and the last" : " and “et al.”");
        String fault =
                entry.work().moreAuthors() ? "shortens its authors to " + printed : "lists " + printed + " authors";
        String message = "This entry " + fault + "; " + entry.style().title() + " lists up to " + form.most()
                + ", and cuts a longer list to " + shortened + ".";
        return entry.entry()
                .span(Field.AUTHORS)
                .map(span -> warning(span, message)
                        .suggesting(
                                printed > form.kept()
                                        ? "Keep " + shortened
                                                + (printed > form.most()
                                                        ? "."
                                                        : ", or name all if there are no more than " + form.most()
                                                                + ".")
                                        : "Add the missing names from the work itself."));
    }

    /** The existence rules add the names that a verified record has, and say so themselves. */
    private static boolean isFilledFromRecord(StyledEntry entry) {
        int most = entry.form().authors().most();
        return entry.work().moreAuthors()
                && entry.verified()
                        .filter(full -> !full.moreAuthors()
                                && full.authors().size()
                                        > entry.work().authors().size()
                                && full.authors().size() <= most)
                        .isPresent();
    }
}
