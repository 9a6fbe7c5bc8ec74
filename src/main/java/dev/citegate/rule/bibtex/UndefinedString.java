package dev.citegate.rule.bibtex;

import dev.citegate.manuscript.Project;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.manuscript.bibtex.BibField;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** A bare word as a value is the name of a string. If none has that name, the field is printed empty. */
final class UndefinedString implements FormatRule {
    /** The months, and the journals that BibTeX's standard styles define. */
    private static final Set<String> PREDEFINED = Set.of(StringUtils.split("""
            jan feb mar apr may jun jul aug sep oct nov dec acmcs acta cacm ibmjrd ibmsj ieeese ieeetc ieeetcad ipl jacm
            jcss scp sicomp tocs tods tog toms toois toplas tcs"""));

    /** A file that was not read may define any string. */
    @Override
    public List<Finding> check(Draft draft) {
        Project project = draft.manuscript().project();
        Set<String> told = new HashSet<>(PREDEFINED);
        List<Finding> findings = new ArrayList<>();
        for (BibEntry entry : project.unread().isEmpty() ? Printed.entries(draft) : List.<BibEntry>of()) {
            for (BibField field : entry.fields()) {
                for (Span name : project.database().undefinedStrings(field)) {
                    String word = name.of(draft.source());
                    if (told.add(word.toLowerCase(Locale.ROOT))) {
                        findings.add(
                                warning(
                                                name,
                                                "No @string defines “" + word + "”, so it adds nothing to the "
                                                        + field.name() + ".")
                                        .suggesting(
                                                field.name().equals("month")
                                                        ? "Write the month as jan, feb and so on."
                                                        : "Put it in braces if it is the text itself. Ignore this if your style or another file defines it."));
                    }
                }
            }
        }
        return findings;
    }
}
