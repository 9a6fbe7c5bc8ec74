package dev.citegate.reference;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Headings;
import dev.citegate.text.Folding;
import dev.citegate.work.Doi;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a line or paragraph looks like from afar: an entry, the rest of one, or something else. */
final class EntryShape {
    private static final int HEAD = 400;
    private static final int SHORTEST_SENTENCE = 12;
    private static final String PARTICLE =
            "(?:(?:van|von|de|der|den|del|della|da|das|dos|do|di|du|la|le|el|al|ten|ter|bin) |d['’]|[ae]l-){0,3}";
    private static final String WORD = "\\p{Lu}[\\p{L}\\p{M}'’‐-]*+";
    private static final String SURNAME = PARTICLE + WORD + "(?: " + PARTICLE + WORD + "){0,2}";
    private static final String YEAR = "(?:1[5-9]|20)\\d\\d[a-z]?";
    private static final List<Pattern> NAME_OPENINGS = List.of(
            Pattern.compile(SURNAME + ", ?\\p{Lu}(?:[.,;-]| ?\\(| \\p{Lu}\\b)"), // Ito, K.
            Pattern.compile(
                    SURNAME + ", " + WORD + "(?: " + WORD + "){0,2}(?: ?[,;(]|\\.(?!:)| and | & )"), // Ito, Kei.
            Pattern.compile(SURNAME + " (?:\\p{Lu}{1,3}(?:[,.;]| ?\\(| et al| and | & | \\d{4})|\\p{Lu}\\.)"), // Ito K,
            Pattern.compile("(?:\\p{Lu}\\.[ -]?){1,3} ?" + SURNAME + "(?:[,.]| and | et al)"), // K. Ito,
            Pattern.compile("[\\p{IsHan}、，,·]{2,40}+ ?(?:[（(](?:\\d{4}|主?[編编])|[.．])"));
    private static final Pattern REPEAT_DASH = Pattern.compile("[—―⸺⸻]++|[–_-]{2,}+");
    private static final Pattern DATED_OPENING =
            Pattern.compile("(?!In )[^\\d(（]{2,300}?(?:\\([^)]{1,80}\\))?(?:\\.? ?[(（](?:" + YEAR
                    + "|n\\. ?d\\.|in press)[^)）]{0,24}[)）] ?(?:[.。]|[:,]? ?[\\p{Lu}“‘\"'])|\\. " + YEAR + "\\. \\D)");
    private static final List<String> UNDATED = List.of("n.d", "n. d", "n press", "to appear", "orthcoming", "無日期");
    private static final Pattern NARRATIVE = Pattern.compile("[^.(（]{1,80}+(?:(?<=al)\\. )?\\(" + YEAR
            + "\\),? \\p{Ll}{2,}+ |[\\p{IsHan}，]{8,80}+（" + YEAR + "）[\\p{IsHan}，]");
    private static final Pattern CAPTION = Pattern.compile(
            "(?:Table|Figure|Fig\\.|[表圖图]) ?[A-Z]?\\d|(?:Version|Date|Status|Last updated|Citation (?:style|format)|Source):|Note[.:]");
    private static final String ADDRESS = "https?:|www\\.";
    private static final String IDENTIFIER = "doi\\b|10\\.\\d{4}|arxiv:|pmc?id|isbn";
    private static final String RETRIEVAL = "url:|retrieved |available(?: at| from| online|:)";
    private static final String ACCESS_NOTE = "(?:date |last )?accessed\\b|\\[(?:online|accessed|cited)";
    private static final Pattern CONTINUATION =
            Pattern.compile("(?i)" + ADDRESS + "|" + IDENTIFIER + "|" + RETRIEVAL + "|" + ACCESS_NOTE + "|取自");
    private static final String BIB_FILE = "\\.bib\\b";
    private static final String TO_DO = "\\b(?:todo|tbd|placeholder)\\b";
    private static final String PROMISE =
            "\\b(?:to|will) be (?:added|compiled|completed|inserted|generated|provided)|\\bgo(?:es)? here";
    private static final String NOTHING = "^(?:none|n/a)\\.?$";
    private static final String DIRECTIVE = "^:::|^\\\\";
    private static final Pattern PLACEHOLDER = Pattern.compile(
            "(?i)" + BIB_FILE + "|" + TO_DO + "|" + PROMISE + "|" + NOTHING + "|" + DIRECTIVE + "|待[補补]");

    private EntryShape() {}

    static boolean opensWithName(String text) {
        String head = head(text);
        if (head.startsWith("In ")) {
            return false;
        }
        for (Pattern opening : NAME_OPENINGS) {
            if (opening.matcher(head).lookingAt()) {
                return true;
            }
        }
        return opensWithDash(head);
    }

    static boolean opensWithDash(String text) {
        return !text.isEmpty() && !Character.isLetter(text.charAt(0)) && opens(REPEAT_DASH, text);
    }

    static boolean isDash(String text) {
        return REPEAT_DASH.matcher(text).matches();
    }

    /** Whether it opens as an author-date entry does, whoever the author is: "Some Agency. (2020). ". */
    static boolean opensWithDate(String text) {
        String head = head(text);
        return hasDate(head) && DATED_OPENING.matcher(head).lookingAt();
    }

    static boolean hasDate(String text) {
        char[] chars = text.toCharArray();
        int digits = 0;
        for (int at = 0; at <= chars.length; at++) {
            if (at < chars.length && chars[at] >= '0' && chars[at] <= '9') {
                digits++;
            } else if (digits == 4 && isYear(Integer.parseInt(text, at - 4, at, 10))) {
                return true;
            } else {
                digits = 0;
            }
        }
        return UNDATED.stream().anyMatch(text::contains);
    }

    private static boolean isYear(int number) {
        return number >= 1500 && number < 2100;
    }

    static boolean hasAddress(String text) {
        return text.contains("://")
                || text.contains("www.")
                || (text.contains("10.") && !Doi.in(text).isEmpty());
    }

    /** Whether it opens with what never opens an entry, such as an address. */
    static boolean continuesEntry(String text) {
        return opens(CONTINUATION, text);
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
                        && !opensWithName(text)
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
                        && !opensWithName(text);
            }
        }
        return false;
    }

    /** Whether it cites in a sentence that goes on: "Still, Ito (2020) found". */
    static boolean isNarrative(String text) {
        return opens(NARRATIVE, text);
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
            return clause.length() > 20 && !opensWithName(text) && !opensWithDate(text);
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
        if (text.lastIndexOf('(', limit) <= 0) {
            return limit;
        }
        Matcher dated = DATED_OPENING.matcher(head(text));
        return dated.lookingAt() ? Math.min(limit, dated.end()) : limit;
    }

    private static boolean opens(Pattern opening, String text) {
        return opening.matcher(head(text)).lookingAt();
    }

    private static String head(String text) {
        return text.substring(0, Math.min(text.length(), HEAD))
                .replace('\u00A0', ' ')
                .replace('\u2009', ' ');
    }
}
