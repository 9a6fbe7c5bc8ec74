package dev.citegate.reference.list;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.reference.Entry;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The label that opens a row.
 *
 * @param length how much of the row's text it takes up, with the space after it
 */
record ListLabel(Form form, Entry.Label label, int length) {
    /** Labels of one list share their form. */
    enum Form {
        BRACKETED,
        PUNCTUATED,
        PARENTHESISED,
        RAISED,
        BARE,
        KEY
    }

    private record Shape(Form form, Pattern pattern) {}

    private static final String GAP = "[\\s\\p{Z}]";
    private static final List<Shape> SHAPES = List.of(
            shape(Form.BRACKETED, "[\\[［【〔]{1,2} ?(\\d{1,4}) ?[\\]］】〕]{1,2}[.:]?"),
            shape(Form.PARENTHESISED, "[(（](\\d{1,3})[)）]\\.?"),
            shape(Form.PUNCTUATED, "(\\d{1,4})(?: ?[.)．、）](?!\\d)|\\.\\))"),
            shape(Form.BARE, "(\\d{1,3})(?=" + GAP + "+[\\p{L}“\"])"),
            shape(Form.RAISED, "([⁰¹²³⁴⁵⁶⁷⁸⁹]{1,4})"),
            shape(
                    Form.KEY,
                    "\\[@?(\\p{L}[\\p{L}\\d+_:.-]{0,50}|\\p{L}[\\p{L} .,&+-]{0,40}\\d{2,4}[a-z]?)]:?(?=" + GAP
                            + "+[^(\\s])"));
    private static final Pattern RAISED_NUMBER = Pattern.compile("(\\d{1,4})\\.?" + GAP + "*+");

    static Optional<ListLabel> of(ListRow row, String source) {
        Optional<ListLabel> item = row.opensItem() ? ofItem(row.block(), source) : Optional.empty();
        Optional<ListLabel> typed = typed(row);
        return item.isEmpty()
                        || typed.filter(label -> label.form == Form.BRACKETED).isPresent()
                ? typed
                : item;
    }

    /** The label as a number, or -1 for a key. */
    int number() {
        return form == Form.KEY ? -1 : Integer.parseInt(label.text());
    }

    private static Optional<ListLabel> ofItem(Block item, String source) {
        String printed = item.label();
        int start = item.span().start();
        if (printed.startsWith("{")) {
            int key = source.indexOf(printed, start) + 1;
            Span span = new Span(key, key + printed.length() - 2);
            return Optional.of(
                    new ListLabel(Form.KEY, new Entry.Label(span.of(source).strip(), span), 0));
        }
        String digits = printed.substring(0, printed.length() - 1);
        if (digits.isEmpty() || digits.length() > 9) {
            return Optional.empty();
        }
        // The items of an HTML list have numbers that the source does not show.
        Span span = new Span(start, source.startsWith(digits, start) ? start + digits.length() : start);
        return Optional.of(new ListLabel(Form.PUNCTUATED, new Entry.Label(digits, span), 0));
    }

    private static Optional<ListLabel> typed(ListRow row) {
        Passage passage = row.block().passage();
        if (Character.isLetter(passage.text().charAt(row.from()))) {
            return Optional.empty();
        }
        List<Shape> shapes = passage.has(Mark.SUPERSCRIPT, row.from())
                        && Character.isDigit(passage.text().charAt(row.from()))
                ? List.of(new Shape(Form.RAISED, RAISED_NUMBER))
                : SHAPES;
        for (Shape shape : shapes) {
            Matcher matcher = shape.pattern.matcher(passage.text()).region(row.from(), row.to());
            if (matcher.lookingAt() && !(shape.form == Form.KEY && isMedium(matcher.group(1)))) {
                String text = Normalizer.normalize(matcher.group(1), Normalizer.Form.NFKC);
                Entry.Label label = new Entry.Label(text, passage.source(matcher.start(1), matcher.end(1)));
                return Optional.of(new ListLabel(shape.form, label, matcher.end() - row.from()));
            }
        }
        return Optional.empty();
    }

    private static boolean isMedium(String key) {
        return Lexicon.MEDIUM.has(Folding.words(key).split(" ", 2)[0]);
    }

    private static Shape shape(Form form, String pattern) {
        return new Shape(form, Pattern.compile(pattern + GAP + "*+"));
    }
}
