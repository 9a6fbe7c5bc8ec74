package dev.citegate.manuscript;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.WordList;
import dev.citegate.text.Folding;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows the usual headings of a manuscript by their words, in any case and with any numbering. */
public final class Headings {
    /** What a heading announces. */
    public enum Topic {
        /** A reference list, and nothing else. */
        REFERENCES,
        /** A reference list, if entries follow: "Sources", "References for Chapter 2". */
        SOURCES,
        /** A part of a reference list: "Primary sources", "中文文獻". */
        GROUP,
        NOTES,
        /** What follows a list and is no part of it: an appendix, a declaration, further reading. */
        BACK_MATTER,
        /** A standard section of the text. */
        BODY,
        OTHER
    }

    /** No heading that is known by its words is longer. */
    public static final int LONGEST = 80;

    private static final List<String> BACK_MATTER_OPENINGS =
            Lexicon.BACK_MATTER_HEADING.items().stream().map(Folding::words).toList();
    private static final WordList HAN_GROUP_WORDS = Lexicon.LIST_GROUP_HEADING.in("zh");
    private static final Pattern NUMBERING = Pattern.compile(
            "(?:(?:chapter|section|part) )?(?:(?:\\d+|[ivx]+|[a-z]) |第?[一二三四五六七八九十壹貳叁肆伍陸柒捌玖拾]+[章節节]? ?|[參参] |\\d+(?=\\p{IsHan})){1,4}");

    private Headings() {}

    public static Topic topic(String heading) {
        if (heading.length() > LONGEST) {
            return Topic.OTHER;
        }
        int attributes = heading.indexOf('{');
        String folded = Folding.words(attributes < 0 ? heading : heading.substring(0, attributes));
        Matcher numbering = NUMBERING.matcher(folded);
        String words = numbering.lookingAt() ? folded.substring(numbering.end()) : folded;
        String joined = Folding.hasHan(words) ? words.replace(" ", "") : words;
        if (Lexicon.LIST_HEADING.has(joined)) {
            return Topic.REFERENCES;
        }
        if (Lexicon.NOTES_HEADING.has(joined)) {
            return Topic.NOTES;
        }
        if (Lexicon.BODY_HEADING.has(joined)) {
            return Topic.BODY;
        }
        return Lexicon.SOURCES_HEADING.has(joined) ? Topic.SOURCES : byItsParts(words);
    }

    private static Topic byItsParts(String words) {
        for (String opening : BACK_MATTER_OPENINGS) {
            if (words.startsWith(opening)) {
                return words.endsWith(" references") ? Topic.SOURCES : Topic.BACK_MATTER;
            }
        }
        List<String> parts = List.of(words.split(" ", -1));
        for (int at = 1; at < words.length(); at++) {
            boolean parted = words.charAt(at) == ' '
                    || (words.charAt(at) > Byte.MAX_VALUE && Character.isIdeographic(words.charAt(at)));
            if (parted
                    && (Lexicon.LIST_HEADING.has(words.substring(0, at))
                            || Lexicon.LIST_HEADING.has(words.substring(at).strip()))) {
                return Topic.SOURCES;
            }
        }
        boolean group = parts.size() <= 5
                && (parts.stream().anyMatch(Lexicon.LIST_GROUP_HEADING::has)
                        || (words.length() <= 10
                                && Folding.hasHan(words)
                                && HAN_GROUP_WORDS.items().stream().anyMatch(words::contains)));
        return group ? Topic.GROUP : Topic.OTHER;
    }
}
