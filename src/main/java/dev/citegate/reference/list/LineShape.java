package dev.citegate.reference.list;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Headings;
import dev.citegate.reference.parse.EntryStart;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.text.Folding;
import dev.citegate.work.Doi;
import java.util.regex.Pattern;

/** What a line or paragraph looks like from afar: an entry, the rest of one, or something else. */
final class LineShape {
    private static final int HEAD = 400;
    private static final int SHORTEST_SENTENCE = 12;
    private static final String YEAR = "(?:1[5-9]|20)\\d\\d[a-z]?";
    private static final Pattern NARRATIVE = Pattern.compile("[^.(（]{1,80}+(?:(?<=al)\\. )?\\(" + YEAR
            + "\\),? \\p{Ll}{2,}+ |[\\p{IsHan}，]{8,80}+（" + YEAR + "）[\\p{IsHan}，]");
    private static final Pattern CAPTION = Pattern.compile(
            "(?:Table|Figure|Fig\\.|[表圖图]) ?[A-Z]?\\d|(?:Version|Date|Status|Last updated|Citation (?:style|format)|Source):|Note[.:]");
    private static final Pattern PLACEHOLDER =
            Pattern.compile("(?i)\\.bib\\b|^(?:none|n/a)\\.?$|^:::|^\\\\|(?<![a-z])(?:"
                    + String.join("|", Lexicon.STUB_LIST.items()) + ")(?![a-z])");

    private LineShape() {}

    /** Whether it opens as an author-date entry does, whoever the author is: "Some Agency. (2020). ". */
    static boolean opensWithDate(String text) {
        return EntryStart.dateEnd(text) > 0;
    }

    static boolean hasDate(String text) {
        int digits = 0;
        for (int at = 0; at <= text.length(); at++) {
            boolean digit = at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
            if (!digit && digits == 4 && EntryToken.isYear(Integer.parseInt(text, at - 4, at, 10))) {
                return true;
            }
            digits = digit ? digits + 1 : 0;
        }
        return EntryStart.hasDateInWords(text);
    }

    static boolean hasAddress(String text) {
        return text.contains("://")
                || text.contains("www.")
                || (text.contains("10.") && !Doi.in(text).isEmpty());
    }

    /** Whether an entry could end with this line. */
    static boolean isClosed(String line) {
        String text = line.strip();
        if (endsInInitial(text)) {
            return false;
        }
        if (text.isEmpty() || ".。)]）”\"?".indexOf(text.charAt(text.length() - 1)) >= 0) {
            return true;
        }
        String word = text.substring(text.lastIndexOf(' ') + 1);
        return Character.isDigit(text.charAt(text.length() - 1)) || hasAddress(word);
    }

    private static boolean endsInInitial(String text) {
        int length = text.length();
        return length > 3
                && text.endsWith(".")
                && Character.isUpperCase(text.charAt(length - 2))
                && text.charAt(length - 3) == ' ';
    }

    /** A note on where the list is or will be. */
    static boolean isPlaceholder(String text) {
        boolean enclosed = text.length() > 1
                && "[(（<".indexOf(text.charAt(0)) >= 0
                && "])）>".indexOf(text.charAt(text.length() - 1)) >= 0;
        return enclosed
                || (!opensWithDate(text)
                        && !EntryStart.isName(text)
                        && PLACEHOLDER.matcher(head(text)).find());
    }

    /** "Funding: none", "Note. All links were checked." */
    static boolean opensWithCaption(String text) {
        if (opens(CAPTION, text)) {
            return true;
        }
        for (int at = 0; at < Math.min(text.length(), Headings.LONGEST / 2); at++) {
            if (":：.。".indexOf(text.charAt(at)) >= 0) {
                String caption = text.substring(0, at);
                Headings.Topic topic = Headings.topic(caption);
                return (topic == Headings.Topic.BACK_MATTER || topic == Headings.Topic.NOTES)
                        && !opensWithDate(text)
                        && !EntryStart.isName(text);
            }
        }
        return false;
    }

    /** Whether it cites in a sentence that goes on: "Still, Ito (2020) found". */
    static boolean isNarrative(String text) {
        int stop = text.indexOf('.');
        boolean inFirstSentence = stop < 0
                || text.startsWith("al.", stop - 2)
                || text.lastIndexOf('(', stop) > 0
                || text.lastIndexOf('（', stop) > 0;
        return inFirstSentence && opens(NARRATIVE, text);
    }

    /** Whether its first clause is that of a sentence. */
    static boolean opensLikeProse(String text) {
        int end = 0;
        while (end < Math.min(text.length(), HEAD) && ".“\"。".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        if (end < SHORTEST_SENTENCE) {
            return false;
        }
        String clause = text.substring(0, endOfLead(text, end));
        if (clause.length() < SHORTEST_SENTENCE) {
            return false;
        }
        if (Folding.hasHan(clause)) {
            return clause.length() > 20 && !EntryStart.isName(text) && !opensWithDate(text);
        }
        int lowerCase = 0;
        for (String word : clause.split(" ", -1)) {
            if (Lexicon.PROSE_WORD.has(word)) {
                return true;
            }
            lowerCase += word.length() > 3 && Character.isLowerCase(word.charAt(0)) ? 1 : 0;
        }
        return lowerCase >= 4;
    }

    /** What follows the authors and their date is a title, which may well be a sentence. */
    private static int endOfLead(String text, int limit) {
        int date = text.lastIndexOf('(', limit) > 0 ? EntryStart.dateEnd(text) : 0;
        return date > 0 ? Math.min(limit, date) : limit;
    }

    private static boolean opens(Pattern opening, String text) {
        return opening.matcher(head(text)).lookingAt();
    }

    private static String head(String text) {
        return text.substring(0, Math.min(text.length(), HEAD)).replace('\u00A0', ' ');
    }
}
