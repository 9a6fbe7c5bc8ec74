package dev.citegate.citation.linking;

import dev.citegate.citation.Authors;
import dev.citegate.citation.syntax.CitedDates;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Mark;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Reads names backwards from the place where they end, such as a year or its bracket. */
public final class BylineReader {
    private static final int MOST_NAMES = 25;
    private static final int LONGEST_NAME = 12;
    private static final int LONGEST_PHRASE = 30;
    private static final int LONGEST_ET_AL = 4;

    /** One name, and the conjunction before it or {@link Tokens#NONE}. */
    private record Part(int from, int to, int conjunction) {}

    private final Tokens t;
    private final AuthorIndex index;
    private final boolean inProse;
    private final int end;
    private final int etAl;
    private final List<Part> parts = new ArrayList<>();

    private BylineReader(Tokens t, int end, AuthorIndex index, boolean inProse) {
        this.t = t;
        this.index = index;
        this.inProse = inProse;
        this.end = end;
        this.etAl = etAlStart(t, end);
        readParts(etAl < end && t.isComma(etAl - 1) ? etAl - 1 : etAl);
    }

    /**
     * Every reading of the names that end before a token, longest first.
     *
     * @param inProse whether they are words of a sentence, so that other capitalised words may stand before them
     */
    public static List<Byline> before(Tokens t, int end, AuthorIndex index, boolean inProse) {
        BylineReader reader = new BylineReader(t, end, index, inProse);
        List<Byline> readings = new ArrayList<>();
        reader.addPhrases(readings);
        reader.addNameLists(readings);
        return readings;
    }

    /** Where the "et al." that ends before a token starts, however it is spelt; {@code end} if there is none. */
    public static int etAlStart(Tokens t, int end) {
        for (int from = end - LONGEST_ET_AL; from < end; from++) {
            // Several are spelt as initials are: "e.a.", "u. a."
            if (t.phraseEnd(from, Lexicon.ET_AL) == end && !(t.length(from) == 1 && t.isCapitalised(from))) {
                return from;
            }
        }
        int last = t.is(end - 1, ".") ? end - 2 : end - 1;
        int and = t.isOneOf(last - 1, Lexicon.DETERMINER) ? last - 2 : last - 1;
        boolean colleagues = t.key(last).equals("al") || (last == end - 1 && t.isOneOf(last, Lexicon.COLLEAGUES));
        return colleagues && (t.isOneOf(and, Lexicon.AND) || t.is(and, "&")) ? and : end;
    }

    /** Groups and titles, which follow no grammar: quoted words, and phrases that open as one in the list does. */
    private void addPhrases(List<Byline> readings) {
        int to = end;
        while (to > end - 3 && (t.isQuote(to - 1) || (to < end && t.is(to - 1, ",.")))) {
            to--;
        }
        int limit = to;
        while (limit > 0
                && limit > to - LONGEST_PHRASE
                && !t.isSemicolon(limit - 1)
                && !(t.opens(limit - 1) && t.partner(limit - 1) >= to)) {
            limit--;
        }
        for (int from = limit; from < to; from++) {
            boolean quoted = to < end && !inProse && from == limit + 1 && t.isQuote(limit);
            String key = t.isNumber(from) && t.isJoined(from + 1) ? t.key(from) + t.key(from + 1) : t.key(from);
            // An italic title is read whole, even if it opens with a compound or ends like another title.
            if (t.has(Mark.ITALIC, from) && t.has(Mark.ITALIC, to - 1)) {
                boolean likely = from == limit && !inProse && hasYear(from, to);
                if (likely || index.opensPhrase(CitedTitles.handle(t.text(from, to)))) {
                    readings.add(Byline.whole(t, from, to, likely));
                    return;
                }
            }
            if (quoted
                    || (from == limit && !inProse && isListedByInitials(from, to))
                    || (!t.isMark(from)
                            && index.opensPhrase(key)
                            && !t.text(from).equals("the"))) {
                readings.add(Byline.whole(t, from, to, quoted));
            }
        }
    }

    /** Italics before a date may be a species, but not with a year in them. */
    private boolean hasYear(int from, int to) {
        return IntStream.range(from, to).anyMatch(i -> CitedDates.isYear(t, i));
    }

    /** As "W.H.O." is, or a name in full whose entry has only its initials. */
    private boolean isListedByInitials(int from, int to) {
        String initials = IntStream.range(from, to)
                .filter(t::isCapitalised)
                .mapToObj(i -> StringUtils.left(t.key(i), 1))
                .collect(Collectors.joining());
        return initials.length() > 2 && index.hasFirstAuthor(initials);
    }

    private void addNameLists(List<Byline> readings) {
        int likely = likelyStart();
        for (int p = 0; p < parts.size(); p++) {
            Part part = parts.get(p);
            for (int from = part.from(); from < part.to(); from++) {
                boolean startsName = from == part.from() || (t.isWord(from) && !t.isJoined(from));
                boolean cutsList = p > 0 && !inProse && part.conjunction() != Tokens.NONE;
                if (from == likely || (startsName && !cutsList && surnameEnd(from, part.to()) > from)) {
                    readings.add(byline(p, from, from == likely));
                }
            }
        }
    }

    private void readParts(int namesEnd) {
        int to = namesEnd;
        while (parts.size() < MOST_NAMES) {
            int from = t.isHan(to - 1) ? chineseStart(to) : nameStart(to);
            if (from == to) {
                break;
            }
            boolean joined = isConjunction(from - 1);
            parts.add(0, new Part(from, to, joined ? from - 1 : Tokens.NONE));
            to = joined ? from - 1 : from;
            if (t.is(to - 1, ",、・")
                    || (!inProse && t.is(to - 1, "，"))
                    || partsCapitalNames(to - 1)
                    || (t.is(to - 1, "/+") && index.endsName(t.text(to - 2)))) {
                to--;
            }
            if (to == from || (joined && parts.size() > 1 && !t.isHan(from))) {
                break;
            }
        }
    }

    /** The Czech "a" and the Slovene "in" are English words too, so they join only a name that is never listed first. */
    private boolean isConjunction(int i) {
        boolean english = t.length(i) < 3 && t.isOneOf(i, Lexicon.OPENER);
        return t.is(i, "&＆")
                || (t.isOneOf(i, Lexicon.AND)
                        && !t.isCapitalised(i)
                        && (!english || (index.hasName(t.text(i + 1)) && !index.hasFirstAuthor(t.key(i + 1)))));
    }

    /** ABNT parts the authors of one work by semicolons: "(ITO; PARK, 2020)". */
    private boolean partsCapitalNames(int i) {
        return t.isSemicolon(i)
                && t.isCapitalised(i - 1)
                && t.isCapitalised(i + 1)
                && ((t.isAllCapitals(i - 1) && t.isAllCapitals(i + 1))
                        || (etAl == end && index.endsName(t.text(i - 1))));
    }

    /** Scholars of East Asia give a name twice, as in "Shi Ming 史明". */
    private int chineseStart(int to) {
        int from = ChineseNames.start(t, to, index, inProse);
        return !inProse && from < to && !t.isJoined(from) && t.isCapitalised(from - 1) && t.isCapitalised(from - 2)
                ? nameStart(from)
                : from;
    }

    private int nameStart(int to) {
        int last = surnameEnd(Math.max(0, to - LONGEST_NAME), to) - 1;
        if (!t.isCapitalised(last) && !(t.isWord(last) && index.hasName(t.text(last)))) {
            return to;
        }
        int from = last;
        for (int i = last - 1; i >= 0 && i > to - LONGEST_NAME; i--) {
            if (t.isCapitalised(i) || t.isOneOf(i, Lexicon.PARTICLE)) {
                from = i;
            } else if (!isWithinName(i)) {
                break;
            }
        }
        return from;
    }

    private boolean isWithinName(int i) {
        if (t.is(i, ".")) {
            return isInitial(i - 1) || t.isOneOf(i - 1, Lexicon.NAME_ABBREVIATION) || isVersus(i - 1);
        }
        boolean hyphen = t.isDash(i) && t.isJoined(i) && !t.is(i, "—");
        return hyphen
                || isVersus(i)
                || (t.isQuote(i) && t.is(i + 1, "t"))
                || (t.isQuote(i - 1) && t.is(i, "t"))
                || t.isOneOf(i, Lexicon.NAME_CONNECTOR)
                || (t.isOneOf(i, Lexicon.SURNAME_LINK) && index.hasName(t.text(Math.max(0, i - 1), i + 2)));
    }

    /** The parties to a court case are cited as one name. */
    private boolean isVersus(int i) {
        return t.is(i, "v") && t.has(Mark.ITALIC, i) == t.has(Mark.ITALIC, i - 1) && !t.isJoined(i);
    }

    /** The end of a name without the initials or "Jr." after it. */
    private int surnameEnd(int from, int to) {
        int i = to;
        while (i > from
                && (isInitial(i - 1)
                        || isSuffix(i - 1)
                        || (t.is(i - 1, ".") && (isInitial(i - 2) || t.isOneOf(i - 2, Lexicon.NAME_ABBREVIATION))))) {
            i--;
        }
        return i < to && i > from && t.isComma(i - 1) ? i - 1 : i;
    }

    private boolean isSuffix(int i) {
        return t.isOneOf(i, Lexicon.NAME_SUFFIX) && t.isCapitalised(i);
    }

    private boolean isInitial(int i) {
        return t.length(i) == 1 && t.isCapitalised(i);
    }

    /** Where the names start if the list does not know them: past "However," and "In Taiwan,". */
    private int likelyStart() {
        if (parts.isEmpty()) {
            return Tokens.NONE;
        }
        int last = parts.size() - 1;
        boolean series = parts.get(last).conjunction() != Tokens.NONE
                || t.is(parts.get(last).from() - 1, "、");
        int first = Scan.forward(inProse && !series ? last : 0, last, this::isAside);
        Part part = parts.get(first);
        int to = surnameEnd(part.from(), part.to());
        boolean group = t.hasOneOf(part.from(), to, Lexicon.ORGANISATION);
        int from = part.from();
        for (int i = from; i < to - 1; i++) {
            boolean opener = i == from && t.isOneOf(i, Lexicon.OPENER) && !t.is(i + 1, ".");
            if (opener || (!group && t.isOneOf(i, Lexicon.NAME_CONNECTOR))) {
                from = i + 1;
            }
        }
        return from;
    }

    private boolean isAside(int p) {
        Part part = parts.get(p);
        boolean beforeComma = t.isComma(part.to());
        boolean opener = t.isOneOf(part.from(), Lexicon.OPENER) && !isInitial(part.from());
        boolean adverb = inProse && t.key(part.from()).endsWith("ly") && t.length(part.from()) > 7;
        boolean clause = inProse && p == parts.size() - 2 && parts.get(p + 1).conjunction() != Tokens.NONE;
        return beforeComma && (opener || adverb || clause || t.isOneOf(part.from(), Lexicon.NUMBER_LABEL));
    }

    private Byline byline(int firstPart, int from, boolean likely) {
        List<Authors.Mention> names = new ArrayList<>();
        Optional<Span> conjunction = Optional.empty();
        for (int p = firstPart; p < parts.size(); p++) {
            Part part = parts.get(p);
            names.add(mention(p == firstPart ? from : part.from(), part.to()));
            if (p > firstPart && part.conjunction() != Tokens.NONE) {
                conjunction = Optional.of(t.span(part.conjunction(), part.conjunction() + 1));
            }
        }
        return new Byline(
                from, end, new Authors(t.span(from, end), names, conjunction, t.spanIfAny(etAl, end)), likely);
    }

    private Authors.Mention mention(int from, int to) {
        int last = Math.max(from + 1, surnameEnd(from, to));
        int first = Scan.forward(from, last - 1, i -> (isInitial(i) && t.is(i + 1, ".")) || t.isMark(i));
        String initials = first > from || !isInitial(t.isComma(last) ? last + 1 : last)
                ? t.text(from, first)
                : t.text(t.isComma(last) ? last + 1 : last, to);
        boolean whole = t.isHan(from) || t.hasOneOf(first, last, Lexicon.ORGANISATION);
        Name name = whole ? Name.whole(t.text(from, last)) : Name.person(surname(first, last), initials);
        return new Authors.Mention(name, t.span(from, to));
    }

    /** Many languages inflect a name in a sentence. In English, or within brackets, another ending is a slip. */
    private String surname(int from, int to) {
        String written = t.text(from, to);
        return !inProse || index.endsName(t.text(to - 1)) || t.isEnglish()
                ? written
                : index.uninflected(written).orElse(written);
    }
}
