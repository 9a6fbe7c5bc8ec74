package dev.citegate.citation.linking;

import dev.citegate.citation.Authors;
import dev.citegate.citation.syntax.CitingWords;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads names backwards from the place where they end, such as a year or its bracket. */
public final class BylineReader {
    private static final int MOST_NAMES = 25;
    private static final int LONGEST_NAME = 12;
    private static final int LONGEST_PHRASE = 30;
    private static final Set<String> CONJUNCTIONS = CitingWords.of("and und et e y 與 与 和 及 暨 跟");
    private static final Set<String> COLLEAGUES = CitingWords.of(
            "colleagues coworkers collaborators associates others coauthors colaboradores colegas otros outros collaborateurs kollegen");
    private static final Set<String> POSSESSIVES = CitingWords.of("his her their seus sus");
    private static final Set<String> SUFFIXES = CitingWords.of("jr sr iii");
    private static final Set<String> ABBREVIATED = CitingWords.of("st jr sr inc ltd co corp dept univ");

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
        if (t.is(end - 1, "等")) {
            return end - 1;
        }
        if (t.is(end - 1, "人") && t.is(end - 2, "等")) {
            return end - 2;
        }
        int last = t.is(end - 1, ".") ? end - 2 : end - 1;
        String word = t.key(last);
        int before = t.is(last - 1, ".") ? last - 2 : last - 1;
        if (word.equals("etal")) {
            return last;
        }
        if ((word.equals("al") || word.equals("all") || word.equals("alii"))
                && (t.key(before).equals("et") || t.is(before, "&"))) {
            return before;
        }
        int and = t.isOneOf(before, POSSESSIVES) ? before - 1 : before;
        boolean colleagues =
                word.equals("cols") || word.equals("col") || (last == end - 1 && COLLEAGUES.contains(word));
        return colleagues && (t.isOneOf(and, CONJUNCTIONS) || t.is(and, "&")) ? and : end;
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
            if (quoted
                    || (!t.isMark(from)
                            && index.opensPhrase(key)
                            && !t.text(from).equals("the"))) {
                readings.add(Byline.whole(t, from, to, quoted));
            }
        }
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
            boolean joined = t.is(from - 1, "&＆") || (t.isOneOf(from - 1, CONJUNCTIONS) && !t.isCapitalised(from - 1));
            parts.add(0, new Part(from, to, joined ? from - 1 : Tokens.NONE));
            to = joined ? from - 1 : from;
            if (t.is(to - 1, ",、") || (!inProse && t.is(to - 1, "，")) || partsCapitalNames(to - 1)) {
                to--;
            }
            if (to == from || (joined && parts.size() > 1 && !t.isHan(from))) {
                break;
            }
        }
    }

    /** ABNT parts the authors of one work by semicolons: "(ITO; PARK, 2020)". */
    private boolean partsCapitalNames(int i) {
        return t.isSemicolon(i)
                && t.isCapitalised(i - 1)
                && t.isCapitalised(i + 1)
                && ((t.isAllCapitals(i - 1) && t.isAllCapitals(i + 1))
                        || (etAl == end && index.hasFirstAuthor(t.key(i - 1))));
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
            if (t.isCapitalised(i) || t.isOneOf(i, CitingWords.PARTICLES)) {
                from = i;
            } else if (!isWithinName(i)) {
                break;
            }
        }
        return from;
    }

    private boolean isWithinName(int i) {
        if (t.is(i, ".")) {
            return isInitial(i - 1) || t.isOneOf(i - 1, ABBREVIATED);
        }
        boolean hyphen = t.isDash(i) && t.isJoined(i) && !t.is(i, "—");
        return hyphen
                || (t.is(i, "'’‘") && t.is(i + 1, "t"))
                || (t.isOneOf(i, CitingWords.CONNECTORS) && (t.length(i) > 1 || t.is(i, "i")));
    }

    /** The end of a name without the initials or "Jr." after it. */
    private int surnameEnd(int from, int to) {
        int i = to;
        while (i > from
                && (isInitial(i - 1)
                        || isSuffix(i - 1)
                        || (t.is(i - 1, ".") && (isInitial(i - 2) || t.isOneOf(i - 2, ABBREVIATED))))) {
            i--;
        }
        return i < to && i > from && t.isComma(i - 1) ? i - 1 : i;
    }

    private boolean isSuffix(int i) {
        return t.isOneOf(i, SUFFIXES) && t.isCapitalised(i);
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
        int first = inProse && !series ? last : 0;
        while (first < last && isAside(first)) {
            first++;
        }
        Part part = parts.get(first);
        int to = surnameEnd(part.from(), part.to());
        boolean group = t.hasOneOf(part.from(), to, CitingWords.GROUPS);
        int from = part.from();
        for (int i = from; i < to - 1; i++) {
            boolean opener = i == from && t.isOneOf(i, CitingWords.OPENERS) && !t.is(i + 1, ".");
            if (opener || (!group && t.isOneOf(i, CitingWords.CONNECTORS) && t.length(i) > 1)) {
                from = i + 1;
            }
        }
        return from;
    }

    private boolean isAside(int p) {
        Part part = parts.get(p);
        boolean beforeComma = t.isComma(part.to());
        boolean opener = t.isOneOf(part.from(), CitingWords.OPENERS) && !isInitial(part.from());
        boolean adverb = inProse && t.key(part.from()).endsWith("ly") && t.length(part.from()) > 7;
        boolean clause = inProse && p == parts.size() - 2 && parts.get(p + 1).conjunction() != Tokens.NONE;
        return beforeComma && (opener || adverb || clause || t.isOneOf(part.from(), CitingWords.LABELS));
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
        int first = from;
        while (first < last - 1 && ((isInitial(first) && t.is(first + 1, ".")) || t.isMark(first))) {
            first++;
        }
        String initials = first > from || !isInitial(t.isComma(last) ? last + 1 : last)
                ? t.text(from, first)
                : t.text(t.isComma(last) ? last + 1 : last, to);
        boolean whole = t.isHan(from) || t.hasOneOf(first, last, CitingWords.GROUPS);
        Name name = whole ? Name.whole(t.text(from, last)) : Name.person(t.text(first, last), initials);
        return new Authors.Mention(name, t.span(from, to));
    }
}
