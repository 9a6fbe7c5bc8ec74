package dev.citegate.rule.entry;

import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.text.Mark;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Stream;

/** The marks between the fields of a Chinese entry are full-width, except the brackets of the issue. */
final class ChineseEntryPunctuation implements StyleRule {
    private static final String NARROW = ",.():;．";
    private static final String WIDE = "，。（）：；。";

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        if (!entry.style().isChinese()) {
            return Optional.empty();
        }
        Rewrite rewrite = entry.rewrite();
        BitSet kept = values(entry);
        entry.at(Field.ISSUE).ifPresent(issue -> narrowBrackets(entry, rewrite, issue, kept));
        int date = entry.at(Field.DATE).map(Span::start).orElse(-1);
        int end = Stream.of(Field.DOI, Field.URL)
                .flatMap(field -> entry.at(field).stream())
                .mapToInt(Span::start)
                .min()
                .orElse(entry.text().length());
        int from = 0;
        while (from < end) {
            int to = Scan.forward(from, end, i -> !kept.get(i) && isMarkOrSpace(entry, i));
            String marks = widened(entry.between(from, to));
            if (!marks.isEmpty()) {
                boolean beforeYear = to == date && marks.equals("。（");
                replaceMarks(entry, rewrite, new Span(from, to), beforeYear ? "（" : marks);
            }
            from = to + 1;
        }
        return rewrite.report(
                this, "punctuation is full-width except around the issue, and none stands before the year's bracket");
    }

    /** Spaces alone are no fault, and one mark at a time leaves any italics between them in place. */
    private static void replaceMarks(StyledEntry entry, Rewrite rewrite, Span run, String marks) {
        if (run.of(entry.text()).replace(" ", "").equals(marks)) {
            return;
        }
        int extra = widened(run.of(entry.text())).length() - marks.length();
        for (int i = run.start(); i < run.end(); i++) {
            String mark = widened(entry.between(i, i + 1));
            if (!entry.passage().has(Mark.LINE_BREAK, i)) {
                rewrite.replace(i, i + 1, !mark.isEmpty() && extra-- > 0 ? "" : mark);
            }
        }
    }

    private static BitSet values(StyledEntry entry) {
        BitSet values = new BitSet();
        for (Field field : Field.values()) {
            entry.at(field).ifPresent(span -> values.set(span.start(), span.end()));
        }
        return values;
    }

    private static void narrowBrackets(StyledEntry entry, Rewrite rewrite, Span issue, BitSet kept) {
        if ("(（".indexOf(entry.charAt(issue.start() - 1)) >= 0 && ")）".indexOf(entry.charAt(issue.end())) >= 0) {
            kept.set(issue.start() - 1, issue.end() + 1);
            rewrite.replace(issue.start() - 1, issue.start(), "(").replace(issue.end(), issue.end() + 1, ")");
        }
    }

    /** A period after a Latin letter, or within a number, belongs to that word. */
    private static boolean isMarkOrSpace(StyledEntry entry, int index) {
        char c = entry.charAt(index);
        char before = entry.charAt(index - 1);
        if (c == '.'
                && ((before < 0x80 && Character.isLetter(before))
                        || (Character.isDigit(before) && Character.isDigit(entry.charAt(index + 1))))) {
            return false;
        }
        return c == ' ' || NARROW.indexOf(c) >= 0 || WIDE.indexOf(c) >= 0;
    }

    private static String widened(String marks) {
        StringBuilder wide = new StringBuilder();
        marks.chars()
                .filter(c -> c != ' ')
                .forEach(c -> wide.append(NARROW.indexOf(c) < 0 ? (char) c : WIDE.charAt(NARROW.indexOf(c))));
        return wide.toString();
    }
}
