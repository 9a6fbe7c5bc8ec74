package dev.citegate.rule.bibtex;

import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.rule.Finding;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Biber drops a date that is not in the form of ISO 8601-2, and prints the work as undated. */
final class IsoDate implements FieldRule {
    /** Months from 21 are seasons and quarters. */
    private static final String END = "(?:-?[\\dX]{4}(?:-(?:0[1-9]|1[0-2]|2[1-9]|3\\d|4[01]|XX)"
            + "(?:-(?:0[1-9]|[12]\\d|3[01]|XX)(?:T[^/]++)?)?)?[?~%]?|\\.\\.|)";

    private static final Pattern DATE = Pattern.compile(END + "(?:/" + END + ")?");

    @Override
    public String id() {
        return "bibtex-syntax";
    }

    @Override
    public Set<String> fields() {
        return Set.of("date", "urldate", "origdate", "eventdate");
    }

    @Override
    public Optional<Finding> check(Value value) {
        String typed = value.latex().strip();
        BibUsage.Processor processor = value.project().usage().processor();
        // Some BibTeX styles print an urldate as it is typed.
        boolean parsed = processor == BibUsage.Processor.BIBLATEX
                || (processor != BibUsage.Processor.BIBTEX
                        && value.field().name().equals("date"));
        return parsed && !DATE.matcher(typed).matches()
                ? Optional.of(warning(
                                value.span(),
                                "Biber cannot read the " + value.field().name() + " “" + typed + "” of "
                                        + value.entry().key() + ", and leaves it out.")
                        .suggesting("Write it as 2021, 2021-05 or 2021-05-03."))
                : Optional.empty();
    }
}
