package dev.citegate.reference.parse;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.text.Scan;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises volume, issue and pages, by their labels or by their order. */
final class Numbering {
    private static final Pattern ROMAN = Pattern.compile("[ivxl]{1,7}(?:-[ivxl]{1,7})?");
    private static final int MAX_ISSUE = 10;
    private static final int MAX_RANGE = 7;

    private Numbering() {}

    /** "vol. 3", "no. 2", "pp. 4–9", "Article 17", "chap. 3". */
    static Optional<EntryPart> labelled(EntryTokens tokens, int start) {
        EntryToken label = tokens.at(start);
        if (label.isMark() || label.isNumber()) {
            return Optional.empty();
        }
        if (label.isIn(Lexicon.ARTICLE_NUMBER)) {
            return articleNumber(tokens, start);
        }
        int value = tokens.skip(start + 1, ".:°");
        if (label.isIn(Lexicon.CHAPTER)
                && tokens.at(value).isDigits()
                && tokens.at(start - 1).isMark(",()")) {
            return Optional.of(EntryPart.skipping(rangeEnd(tokens, value)));
        }
        Field field = labelledBy(label);
        if (field == null || !labels(tokens, start, value)) {
            return Optional.empty();
        }
        int end = rangeEnd(tokens, value);
        Field named = tokens.at(end).is("期") ? Field.ISSUE : field;
        return Optional.of(new EntryPart(end, fields -> fields.put(named, tokens.span(value, end))));
    }

    /** A number without a label, whose meaning follows from what has been read before it. */
    static Optional<EntryPart> bare(EntryTokens tokens, int start, ParsedFields read) {
        EntryToken token = tokens.at(start);
        if (token.isIn(Lexicon.VOLUME_PART) && (read.has(Field.VOLUME) || read.has(Field.PAGES))) {
            int value = tokens.over(start + 1, ".");
            boolean numbered = tokens.at(value).isLetter()
                    || (tokens.at(value).isDigits() && !tokens.at(value + 1).is("-"));
            return Optional.of(EntryPart.skipping(numbered ? value + 1 : start + 1));
        }
        if (token.is("(")) {
            return issueInBrackets(tokens, start, read);
        }
        if (!isFigure(token)
                && !(isRoman(token)
                        && read.has(Field.VOLUME)
                        && tokens.at(start - 1).isMark(",:"))) {
            return Optional.empty();
        }
        int end = rangeEnd(tokens, start);
        if (isLength(tokens, end)) {
            return Optional.of(EntryPart.skipping(end + 1));
        }
        Field field = fieldOf(tokens, start, end, read);
        boolean withIssue = tokens.at(start + 1).is(".")
                || (tokens.at(start + 1).is("/") && tokens.at(start + 2).value() < token.value());
        boolean issueFollows = tokens.at(end).is("(")
                && !tokens.at(end).spaced()
                && !tokens.at(end + 1).isYear();
        if (field == Field.VOLUME && end == start + 3 && withIssue && !issueFollows) {
            return Optional.of(new EntryPart(end, fields -> {
                fields.put(Field.VOLUME, tokens.span(start, start + 1));
                fields.put(Field.ISSUE, tokens.span(start + 2, end));
            }));
        }
        return Optional.of(new EntryPart(end, fields -> {
            if (fields.has(field) && !tokens.at(start - 1).is(",")) {
                fields.doubt();
            }
            fields.put(field, tokens.span(start, end));
        }));
    }

    /** Lawyers set the volume before the journal and the page after it: "(2020) 3 Rest Review 4". */
    static Optional<EntryPart> aroundJournal(EntryTokens tokens, int volume) {
        int page = tokens.find(volume + 1, tokens.size(), token -> !token.isWord());
        boolean fits = tokens.at(volume).isDigits()
                && tokens.at(volume - 1).isMark(")]")
                && tokens.at(volume - 2).isYear()
                && page > volume + 1
                && isFigure(tokens.at(page));
        return !fits
                ? Optional.empty()
                : Optional.of(new EntryPart(rangeEnd(tokens, page), fields -> {
                    fields.put(Field.VOLUME, tokens.span(volume, volume + 1));
                    fields.put(Field.CONTAINER, tokens.span(volume + 1, page));
                    fields.put(Field.PAGES, tokens.span(page, rangeEnd(tokens, page)));
                }));
    }

    /** Whether the word makes the number before it the length of a book: "300 p.", "2 vols.", or "300 f." in leaves. */
    static boolean isLength(EntryTokens tokens, int word) {
        EntryToken unit = tokens.at(word);
        return (labelledBy(unit) == Field.PAGES || unit.text().equals("f") || unit.is("vols"))
                && !tokens.at(tokens.skip(word + 1, ".:")).isNumber();
    }

    /** Whether a range of pages follows, which shows "D66" to be a volume. */
    static boolean precedesPages(EntryTokens tokens, int end) {
        return tokens.at(end).isMark(",:")
                && tokens.at(end + 1).isDigits()
                && tokens.at(end + 2).is("-");
    }

    static boolean isLabel(EntryToken token) {
        return !token.isMark()
                && (labelledBy(token) != null || token.isIn(Lexicon.ARTICLE_NUMBER) || token.isIn(Lexicon.VOLUME_PART));
    }

    static boolean labelsVolumeOrIssue(EntryToken token) {
        Field field = labelledBy(token);
        return field == Field.VOLUME || field == Field.ISSUE;
    }

    /** "12", "e1234", "S3", "12A" or "eabc1234", but not "2nd" or "PRK1". */
    static boolean isFigure(EntryToken token) {
        if (!token.isNumber()) {
            return false;
        }
        String key = token.key();
        int digits = token.leadingDigits();
        boolean endsInDigit = Character.isDigit(key.charAt(key.length() - 1));
        if (digits > 0) {
            return endsInDigit || key.length() - digits < 2 || key.startsWith("suppl", digits);
        }
        int letters = Scan.past(key, 0, c -> !Character.isDigit(c));
        return endsInDigit && (letters < 3 || key.length() - letters > 2);
    }

    static boolean isRoman(EntryToken token) {
        return token.isWord()
                && "ivxl".indexOf(token.initial()) >= 0
                && ROMAN.matcher(token.key()).matches();
    }

    /** Past "4", "4–9", "1/2" or "4–9.e2". */
    static int rangeEnd(EntryTokens tokens, int start) {
        int end = start + 1;
        while (end < start + MAX_RANGE && continuesRange(tokens.at(end), tokens.at(end + 1))) {
            end += 2;
        }
        return end;
    }

    private static boolean continuesRange(EntryToken mark, EntryToken next) {
        if (mark.is(".")) {
            return next.isNumber() && !next.spaced() && !next.isYear();
        }
        return (mark.is("-") && (next.isNumber() || isRoman(next)))
                || (mark.is("/") && next.isNumber() && !next.isYear());
    }

    /** A single letter is a label only with its period or after punctuation; otherwise it is an initial or a series. */
    private static boolean labels(EntryTokens tokens, int start, int value) {
        EntryToken label = tokens.at(start);
        if (!label.isLetter() || label.text().equals("p") || label.is("№")) {
            return tokens.at(value).isNumber() || isRoman(tokens.at(value));
        }
        return tokens.at(value).isNumber()
                && value > start + 1
                && (label.isLowerCase()
                        || label.initial() > 'z'
                        || (label.is("p") && tokens.at(start - 2).isDigits())
                        || tokens.at(start - 1).is(","));
    }

    private static Optional<EntryPart> articleNumber(EntryTokens tokens, int start) {
        int word = tokens.skip(start + 1, ".:");
        boolean labelled =
                labelledBy(tokens.at(word)) == Field.ISSUE || tokens.at(word).is("id");
        int number = labelled ? tokens.skip(word + 1, ".:") : word;
        int end = rangeEnd(tokens, number);
        return tokens.at(number).isNumber() && tokens.at(start - 1).isMark()
                ? Optional.of(new EntryPart(end, fields -> fields.work().number(tokens.text(number, end))))
                : Optional.empty();
    }

    private static Field fieldOf(EntryTokens tokens, int start, int end, ParsedFields read) {
        EntryToken token = tokens.at(start);
        EntryToken next = tokens.at(end);
        boolean range =
                tokens.at(start + 1).is("-") && !next.is(":") && !(next.is("(") && !next.spaced()) && !token.italic();
        if (range
                || read.has(Field.PAGES)
                || read.has(Field.ISSUE)
                || !read.has(Field.CONTAINER)
                || (token.leadingDigits() == 0 && (read.has(Field.VOLUME) || !precedesPages(tokens, end)))) {
            return Field.PAGES;
        }
        if (!read.has(Field.VOLUME)) {
            return (tokens.at(start - 1).is(":") && !next.is(":")) || read.has(Field.PUBLISHER)
                    ? Field.PAGES
                    : Field.VOLUME;
        }
        boolean beforeRange = next.isMark(",:") && tokens.at(end + 2).is("-");
        boolean beforeDate = next.is("(")
                && tokens.at(tokens.next(end)).is(",")
                && tokens.at(tokens.next(end) + 1).isNumber();
        boolean beforeArticle = next.is(",") && tokens.at(end + 1).isIn(Lexicon.ARTICLE_NUMBER);
        return beforeDate || beforeArticle || (beforeRange && token.text().length() < 3) ? Field.ISSUE : Field.PAGES;
    }

    /** "(3)", "(1–2)", "(Suppl. 4)", but not "(2020)". */
    private static Optional<EntryPart> issueInBrackets(EntryTokens tokens, int open, ParsedFields read) {
        int close = tokens.partner(open);
        boolean due = (read.has(Field.VOLUME) || read.has(Field.CONTAINER))
                && !read.has(Field.ISSUE)
                && !read.has(Field.PAGES);
        if (!due
                || close <= open + 1
                || close > open + MAX_ISSUE
                || labelled(tokens, open + 1).isPresent()) {
            return Optional.empty();
        }
        boolean onVolume = tokens.at(open - 1).isNumber() && !tokens.at(open).spaced();
        boolean issue = EntryDates.at(tokens, open + 1).isPresent()
                ? onVolume && close == open + 2 && read.has(Field.DATE)
                : onVolume
                        || !tokens.any(
                                open + 1,
                                close,
                                token -> token.isYear() || (!JournalNumbers.isNumeric(token) && !token.isLetter()));
        return issue && EditionStatements.at(tokens, open + 1).isEmpty()
                ? Optional.of(new EntryPart(close + 1, fields -> fields.put(Field.ISSUE, tokens.span(open + 1, close))))
                : Optional.empty();
    }

    private static @Nullable Field labelledBy(EntryToken label) {
        if (label.isIn(Lexicon.VOLUME)) {
            return Field.VOLUME;
        }
        return label.isIn(Lexicon.ISSUE) ? Field.ISSUE : label.isIn(Lexicon.PAGE) ? Field.PAGES : null;
    }
}
