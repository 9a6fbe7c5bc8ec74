package dev.citegate.rule.entry;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An edition is given as "2nd ed.", in APA within parentheses. */
final class EditionForm implements StyleRule {
    private static final Pattern NUMBERED =
            Pattern.compile("(?i)(?:(\\d{1,2})(?:st|nd|rd|th|d|\\.)?|([a-z]+)) (?:edition|edn|ed)\\.?");

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        Span span = entry.at(Field.EDITION).orElse(null);
        int number = span == null ? 0 : number(span.of(entry.text()));
        if (span == null || number == 0 || entry.form().edition().isEmpty()) {
            return Optional.empty();
        }
        String wanted = ordinal(number) + " " + entry.form().edition();
        int end = entry.charAt(span.end()) == '.' ? span.end() + 1 : span.end();
        int titleEnd = entry.at(Field.TITLE).map(Span::end).orElse(span.start());
        String gap = entry.between(titleEnd, span.start());
        Rewrite rewrite = entry.rewrite();
        if (entry.form().detailsInParentheses() && (gap.equals(". ") || gap.equals(", ")) && entry.charAt(end) == ' ') {
            wanted = "(" + wanted + ")";
            rewrite.replace(titleEnd, span.start(), " ").replaceWhole(span.start(), end, wanted + ".");
        } else {
            rewrite.replaceWhole(span.start(), end, wanted);
        }
        if (entry.form().detailsInParentheses() && gap.equals(". (")) {
            rewrite.replace(titleEnd, titleEnd + 1, "");
            wanted = "Title (" + wanted + ")";
        }
        return rewrite.report(this, "the edition is written as “" + wanted + "”");
    }

    /** 0 for a revised or otherwise named edition. */
    private static int number(String edition) {
        Matcher matcher = NUMBERED.matcher(edition);
        if (!matcher.matches()) {
            return 0;
        }
        return matcher.group(1) != null
                ? Integer.parseInt(matcher.group(1))
                : Lexicon.ORDINAL.number(matcher.group(2).toLowerCase(Locale.ROOT));
    }

    private static String ordinal(int number) {
        return number
                + switch (number / 10 == 1 ? 0 : number % 10) {
                    case 1 -> "st";
                    case 2 -> "nd";
                    case 3 -> "rd";
                    default -> "th";
                };
    }
}
