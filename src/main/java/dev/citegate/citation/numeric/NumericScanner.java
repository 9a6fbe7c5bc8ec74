package dev.citegate.citation.numeric;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.linking.LabelIndex;
import dev.citegate.citation.syntax.FoundCite;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Finds the numbers of one block that may be citations. Which notation the draft cites in is decided over all blocks. */
final class NumericScanner {

    /** How the numbers are set off. */
    enum Notation {
        SQUARE,
        RAISED,
        ROUND,
        /** After the word "ref.", or as the text of a link, which fits any notation. */
        NAMED,
        /** A flattened superscript at the end of a sentence. */
        GLUED,
        /** A flattened superscript within a sentence, which only a draft with glued ones has. */
        SPACED
    }

    /** @param doubtful whether the words around it speak for a quantity, a power or the number of an item */
    record Candidate(Notation notation, Citation citation, List<Integer> numbers, boolean doubtful) {}

    private final Tokens t;
    private final String source;
    private final LabelIndex labels;
    private final GluedNumbers flattened;
    private final Consumer<Candidate> found;

    private NumericScanner(
            Tokens t, String source, LabelIndex labels, GluedNumbers flattened, Consumer<Candidate> found) {
        this.flattened = flattened;
        this.found = found;
        this.t = t;
        this.source = source;
        this.labels = labels;
    }

    static void scan(Tokens t, String source, LabelIndex labels, GluedNumbers flattened, Consumer<Candidate> found) {
        flattened.enter(t);
        NumericScanner scanner = new NumericScanner(t, source, labels, flattened, found);
        int i = NumberContext.isByline(t) ? t.size() : t.nextCue(0);
        while (i < t.size()) {
            i = t.nextCue(scanner.readAt(i));
        }
    }

    /** Reads what starts at a token, and gives the index after it. */
    private int readAt(int i) {
        if (t.isRaised(i)) {
            return raised(i);
        }
        if (t.opens(i)) {
            return bracketed(i);
        }
        return t.isNumber(i) ? unbracketed(i) : i + 1;
    }

    private int raised(int from) {
        int to = from;
        while (t.isRaised(to)
                || ((t.isComma(to) || t.isDash(to))
                        && t.isJoined(to + 1)
                        && t.isRaised(to + 1)
                        && t.isNumber(to + 1))) {
            to++;
        }
        int first = t.is(from, "([⁽") ? from + 1 : from;
        int end = to;
        NumberList.at(t, first, end)
                .filter(list -> IntStream.range(list.to(), end).allMatch(i -> t.is(i, ")]⁾,.")))
                .ifPresent(list -> add(
                        Notation.RAISED,
                        Citation.Form.SUPERSCRIPT,
                        withMarkup(t.span(from, end)),
                        cites(list, from),
                        first == from && NumberContext.isNotation(t, from, end, list)));
        return to;
    }

    private int bracketed(int open) {
        int close = t.partner(open);
        boolean round = t.is(open, "(（");
        int first = leadInEnd(open, close);
        if (!t.isNumber(first)) {
            return open + 1;
        }
        Optional<NumberList> read = NumberList.at(t, first, close)
                .filter(list -> list.to() == t.partner(open) || isGloss(list.to(), round));
        if (read.isEmpty() || (round && read.get().isLettered())) {
            return open + 1;
        }
        NumberList list = read.get();
        boolean doubtful = NumberContext.isQuantity(t, open, list) || (round && NumberContext.isEnumerator(t, open));
        int last = list.isSingle() && list.to() == close ? NumberList.rangeEnd(t, first, close + 1, 1) : first;
        if (last > first && t.partner(last - 1) == last + 1) {
            close = last + 1;
            list = new NumberList(List.of(new NumberList.Item(first, last, Optional.empty(), Optional.empty())), close);
        }
        List<Cite> cites = cites(list, open);
        cites.set(
                0,
                cites.get(0)
                        .between(
                                FoundCite.words(t, open + 1, first),
                                cites.get(0).gloss()));
        Cite end = cites.get(cites.size() - 1);
        cites.set(
                cites.size() - 1,
                end.between(end.leadIn(), FoundCite.words(t, list.to(), close).or(end::gloss)));
        boolean named = t.isOneOf(first - 1, Lexicon.MEANS_A_WORK) || t.isOneOf(first - 2, Lexicon.MEANS_A_WORK);
        add(
                named && round ? Notation.NAMED : round ? Notation.ROUND : Notation.SQUARE,
                Citation.Form.PARENTHETICAL,
                t.span(open, close + 1),
                cites,
                doubtful);
        return list.to() == close ? close + 1 : list.to();
    }

    /** Past "see", "e.g.," or, in "(SST; 12)", a term that the parenthesis introduces. */
    private int leadInEnd(int open, int close) {
        int i = open + 1;
        if (t.isWord(i) && t.isSemicolon(i + 1)) {
            return i + 2;
        }
        while (i < close
                && (t.isOneOf(i, Lexicon.LEAD_IN, Lexicon.MEANS_A_WORK)
                        || t.key(i).startsWith("review")
                        || (i > open + 1 && t.is(i, ".,")))) {
            i++;
        }
        return i;
    }

    private boolean isGloss(int i, boolean round) {
        int word = t.isComma(i) ? i + 1 : i;
        return (t.isSemicolon(i)
                        && t.isWord(i + 1)
                        && (!round || t.isOneOf(i + 1, Lexicon.NUMBER_LABEL, Lexicon.OPENER)))
                || (!round && t.isComma(i) && (t.opens(i + 1) || (t.isWord(i + 1) && t.length(i + 1) > 3)))
                || (t.key(word).equals("and") && t.isOneOf(word + 1, Lexicon.MEANS_A_WORK))
                || (t.key(word).equals("for")
                        && (t.key(word + 1).startsWith("review")
                                || t.key(word + 2).startsWith("review")));
    }

    private int unbracketed(int from) {
        // Without its period the word may be an adjective, as in "a reference 3 mm wide".
        boolean spelt = t.isOneOf(from - 1, Lexicon.MEANS_A_WORK)
                && !t.isOneOf(from - 2, Lexicon.DETERMINER)
                && (t.isMark(from + 1)
                        ? !t.isJoined(from + 2) || t.isDash(from + 1) || t.isMark(from + 2)
                        : t.isOneOf(from + 1, Lexicon.CONTINUATION));
        boolean afterWord = spelt || (t.is(from - 1, ".") && t.isOneOf(from - 2, Lexicon.MEANS_A_WORK));
        if (!afterWord && !isLinkText(from)) {
            int to = flattened(from);
            return to > from + 1 ? to : amongWords(from);
        }
        Optional<NumberList> list = NumberList.at(t, from, afterWord ? t.size() : from + 1);
        list.ifPresent(numbers ->
                add(Notation.NAMED, Citation.Form.NARRATIVE, t.span(from, numbers.to()), cites(numbers, from), false));
        return list.map(NumberList::to).orElse(from + 1);
    }

    /** Numbers that share their bracket with other words: "(Fig. 2; 8)", "[8, in press]". */
    private int amongWords(int from) {
        int open = t.enclosing(from);
        if (open == Tokens.NONE
                || !labels.isNumbered()
                || !(open == from - 1 || t.is(from - 1, ",;") || t.isOneOf(from - 1, Lexicon.LEAD_IN))) {
            return from + 1;
        }
        Optional<NumberList> list = NumberList.at(t, from, t.partner(open))
                .filter(numbers -> !numbers.isLettered() && !NumberContext.isMeasured(t, from, numbers.to()));
        list.ifPresent(numbers -> add(
                t.is(open, "(（") ? Notation.ROUND : Notation.SQUARE,
                Citation.Form.NARRATIVE,
                t.span(from, numbers.to()),
                cites(numbers, from),
                !NumberContext.followsPointer(t, from, numbers.to())));
        return list.map(NumberList::to).orElse(from + 1);
    }

    private int flattened(int from) {
        if (!t.isJoined(from) && !labels.isNumbered()) {
            return from + 1;
        }
        Optional<NumberList> list = t.isJoined(from) ? GluedNumbers.glued(t, from) : flattened.spaced(t, from);
        Notation notation = t.isJoined(from) ? Notation.GLUED : Notation.SPACED;
        list.ifPresent(numbers ->
                add(notation, Citation.Form.SUPERSCRIPT, t.span(from, numbers.to()), cites(numbers, from), false));
        return list.map(NumberList::to).orElse(from + 1);
    }

    private boolean isLinkText(int i) {
        return t.has(Mark.LINK, i)
                && source.startsWith("[", t.span(i, i + 1).start() - 1)
                && source.startsWith("]", t.span(i, i + 1).end())
                && !t.isOneOf(t.is(i - 1, ".") ? i - 2 : i - 1, Lexicon.NUMBER_LABEL);
    }

    private List<Cite> cites(NumberList list, int token) {
        int offset = t.span(token, token + 1).start();
        return list.cites(t, number -> labels.link(Integer.toString(number), offset));
    }

    private void add(Notation notation, Citation.Form form, Span span, List<Cite> cites, boolean doubtful) {
        // A table holds so many figures that one of them would fill any gap in the order.
        if (!doubtful || (labels.isNumbered() && t.block().kind() != Block.Kind.TABLE_CELL)) {
            List<Integer> numbers = cites.stream()
                    .map(cite -> ((Pointer.Numeric) cite.pointer()).number())
                    .toList();
            Citation citation = new Citation(Family.NUMERIC, form, t.block(), span, span, List.copyOf(cites));
            found.accept(new Candidate(notation, citation, numbers, doubtful));
        }
    }

    private Span withMarkup(Span raised) {
        int start = raised.start();
        int end = raised.end();
        if (source.regionMatches(true, start - "<sup>".length(), "<sup>", 0, "<sup>".length())
                && source.regionMatches(true, end, "</sup>", 0, "</sup>".length())) {
            return new Span(start - "<sup>".length(), end + "</sup>".length());
        }
        return source.startsWith("^", start - 1) && source.startsWith("^", end) ? new Span(start - 1, end + 1) : raised;
    }
}
