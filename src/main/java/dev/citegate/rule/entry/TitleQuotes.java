package dev.citegate.rule.entry;

import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.style.ListForm;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;

/** The title of an article or chapter stands in quotation marks in some styles, and without in others. */
final class TitleQuotes implements StyleRule {
    private static final int SAMPLE = 20;
    private static final String OPENERS = "“\"";
    private static final String CLOSERS = "”\"";

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        Span title = entry.at(Field.TITLE).orElse(null);
        if (title == null
                || !entry.work().type().isPart()
                || entry.at(Field.CONTAINER).isEmpty()
                || Folding.hasHan(entry.work().title())) {
            return Optional.empty();
        }
        ListForm.Setting wanted = entry.form().partTitle().setting();
        int close = ".,".indexOf(entry.charAt(title.end())) >= 0 ? title.end() + 1 : title.end();
        boolean quoted =
                OPENERS.indexOf(entry.charAt(title.start() - 1)) >= 0 && CLOSERS.indexOf(entry.charAt(close)) >= 0;
        if (wanted == ListForm.Setting.PLAIN && quoted) {
            return unquote(entry, title, close);
        }
        if (wanted != ListForm.Setting.QUOTED) {
            return Optional.empty();
        }
        return quoted ? tuckIn(entry, title, close) : quote(entry, title, close);
    }

    private Optional<Finding> unquote(StyledEntry entry, Span title, int close) {
        int end = ".,".indexOf(entry.charAt(close + 1)) >= 0 ? close + 2 : close + 1;
        return entry.rewrite()
                .replace(title.start() - 1, title.start(), "")
                .replace(title.end(), end, endsSentence(entry, title) ? "" : ".")
                .report(this, "the title of an article or chapter has no quotation marks");
    }

    private Optional<Finding> quote(StyledEntry entry, Span title, int close) {
        String text = title.of(entry.text());
        if (entry.charAt(title.start() - 1) != ' '
                || entry.charAt(close) != ' '
                || entry.passage().has(Mark.ITALIC, title.start())) {
            return Optional.empty();
        }
        boolean straight = usesStraightQuotes(entry);
        return entry.rewrite()
                .replace(title.start(), title.start(), straight ? "\"" : "“")
                .replace(
                        title.end(),
                        close,
                        (endsSentence(entry, title) ? "" : entry.form().quotes().stop()) + (straight ? "\"" : "”"))
                .doubtfulIf(text.contains("“") || text.contains("\""))
                .report(this, "the title of an article or chapter stands in quotation marks");
    }

    private Optional<Finding> tuckIn(StyledEntry entry, Span title, int close) {
        if (close > title.end() || ".,".indexOf(entry.charAt(close + 1)) < 0 || endsSentence(entry, title)) {
            return Optional.empty();
        }
        return entry.rewrite()
                .replace(close, close + 2, entry.form().quotes().stop() + entry.charAt(close))
                .report(this, "the period or comma after a title stands inside the quotation marks");
    }

    /** The list's first entries show which kind the author types. */
    private static boolean usesStraightQuotes(StyledEntry entry) {
        List<String> sample =
                entry.draft().entries().stream().limit(SAMPLE).map(Entry::text).toList();
        return sample.stream().anyMatch(text -> text.contains("\""))
                && sample.stream().noneMatch(text -> text.contains("“"));
    }

    private static boolean endsSentence(StyledEntry entry, Span title) {
        return "?!.".indexOf(entry.charAt(title.end() - 1)) >= 0;
    }
}
