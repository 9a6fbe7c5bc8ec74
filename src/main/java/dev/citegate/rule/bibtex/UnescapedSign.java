package dev.citegate.rule.bibtex;

import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.rule.Finding;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** In LaTeX a bare ampersand stops the run, and a bare percent sign hides the rest of its line. */
final class UnescapedSign implements FieldRule {
    private static final Set<String> PRINTED = Set.of(StringUtils.split("""
            author editor translator title subtitle shorttitle titleaddon booktitle booksubtitle maintitle eventtitle
            journal journaltitle shortjournal series publisher institution organization school address location venue
            note addendum howpublished type"""));

    /** First what is passed over: addresses, keys, formulas, escapes and the percent sign that only ends a line. */
    private static final Pattern SIGN =
            Pattern.compile("\\\\(?:url|href|path|doi|nolinkurl|[a-z]*cite[a-z]*+)\\s*+\\{[^}]*+|https?://\\S++"
                    + "|\\\\(?:verb|url|path)(?:\\|[^|]*+|\\+[^+]*+|![^!]*+)"
                    + "|\\\\.|\\$[^$]*+\\$|(?<!\\d)%[ \\t]*+[\\r\\n]|&(?!amp;)#?\\w{2,8};|(&(?:amp;)?|%)");

    @Override
    public Set<String> fields() {
        return PRINTED;
    }

    @Override
    public Optional<Finding> check(Value value) {
        BibUsage.Processor processor = value.project().usage().processor();
        List<Edit> edits = new ArrayList<>();
        for (Span literal : value.literals()) {
            String text = value.source(literal);
            if (StringUtils.containsAny(text, "&%") && !partsNames(value, text)) {
                SIGN.matcher(text)
                        .results()
                        .filter(sign -> sign.group(1) != null)
                        .filter(sign -> processor != BibUsage.Processor.CSL
                                || !sign.group().equals("&"))
                        .forEach(sign -> edits.add(Edit.replace(
                                new Span(sign.start(), sign.end()).shifted(literal.start()),
                                "\\" + sign.group().charAt(0))));
            }
        }
        if (edits.isEmpty()) {
            return Optional.empty();
        }
        Span first = edits.get(0).span();
        String message = "The " + value.field().name() + " of " + value.entry().key() + " has a bare “"
                + value.source(first) + "”, which LaTeX takes for a command.";
        Finding finding = (processor == BibUsage.Processor.CSL ? warning(first, message) : error(first, message))
                .suggesting("Write " + edits.get(0).replacement() + ".");
        return Optional.of(value.fixed(finding, "LaTeX: & and % are written \\& and \\%", edits));
    }

    /** Between names an ampersand wants to be "and", which is another rule's finding. */
    private static boolean partsNames(Value value, String text) {
        return NameSeparators.FIELDS.contains(value.field().name()) && NameSeparators.hasOtherSign(text);
    }
}
