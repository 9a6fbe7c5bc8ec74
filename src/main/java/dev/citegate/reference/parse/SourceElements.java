package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.work.WorkType;
import java.util.Optional;

/** Reads what follows the title, one element at a time: container, editors, numbers, date, publisher and place. */
final class SourceElements {
    private static final int MAX_PLAIN_WORDS = 2;
    private static final int NEARBY = 6;

    private final EntryTokens tokens;
    private final ParsedFields fields;
    private final SourceDates dates;
    private final int numbers;
    private boolean introduced;
    private boolean named;

    private SourceElements(EntryTokens tokens, int start, ParsedFields fields) {
        this.tokens = tokens;
        this.fields = fields;
        dates = new SourceDates(tokens, start, fields);
        numbers = JournalNumbers.start(tokens, start);
    }

    static void read(EntryTokens tokens, int start, ParsedFields fields) {
        SourceElements source = new SourceElements(tokens, start, fields);
        for (int at = start; at < tokens.size(); ) {
            at = Math.max(at + 1, source.element(at));
        }
    }

    /** After a link there is room only for a date or a description; anything else is left over. */
    static void readTrailer(EntryTokens tokens, ParsedFields fields) {
        for (int at = 0; at < tokens.size(); ) {
            Optional<EntryPart> description = Descriptions.at(tokens, at);
            Optional<EntryDates.Found> date = EntryDates.at(tokens, at);
            if (description.isPresent()) {
                at = description.get().writeTo(fields);
            } else if (date.isPresent()) {
                date.get().writeTo(tokens, fields);
                at = date.get().end();
            } else if (!tokens.at(at++).isMark()) {
                fields.doubt();
            }
        }
    }

    /** Reads the element that starts here, and returns its end. */
    private int element(int at) {
        Optional<EntryPart> introduction = named || introduced ? Optional.empty() : ContainerLeadIns.at(tokens, at);
        if (introduction.isPresent()) {
            introduced = true;
            return introduction.get().writeTo(fields);
        }
        Optional<EntryPart> journal = named ? Optional.empty() : Numbering.aroundJournal(tokens, at);
        if (journal.isPresent()) {
            named = true;
            return journal.get().writeTo(fields);
        }
        if (!named && opensNameWithMarkOrNumber(at)) {
            return name(at);
        }
        Optional<EntryPart> match = detail(at);
        if (match.isPresent()) {
            return match.get().writeTo(fields);
        }
        return tokens.at(at).isMark() ? brackets(at) : name(at);
    }

    private Optional<EntryPart> detail(int at) {
        Optional<EntryPart> match = TypeCodes.at(tokens, at)
                .or(() -> ContributorRoles.afterSlash(tokens, at))
                .or(() -> SourceDetails.at(tokens, at));
        match = match.isPresent() ? match : dates.at(at);
        match = match.isPresent() ? match : Numbering.bare(tokens, at, fields);
        if (match.isPresent()) {
            return match;
        }
        if (named || tokens.at(at).is("of")) {
            return Descriptions.series(tokens, at);
        }
        return introduced && !fields.has(Field.EDITORS)
                ? ContributorRoles.namesThenTitle(tokens, at)
                : Optional.empty();
    }

    /** Italic words, or "2020 IEEE Conference", are a name whatever else they could be read as. */
    private boolean opensNameWithMarkOrNumber(int at) {
        EntryToken token = tokens.at(at);
        EntryToken next = tokens.at(at + 1);
        if (token.italic()) {
            return token.isWord() || token.isHan() || (token.isNumber() && next.isWord());
        }
        return token.isNumber()
                && (next.isWord()
                        || SourceDetails.isWordWithNumber(tokens, at)
                        || (introduced && next.isNumber() && !Numbering.isFigure(next)))
                && !next.is("in")
                && !EntryDates.isMonth(next)
                && !Numbering.isLabel(next)
                && EditionStatements.at(tokens, at).isEmpty()
                && (introduced
                        || !token.isYear()
                        || (!tokens.at(at - 1).isWord() && tokens.any(at, at + NEARBY, Lexicon.MEETING)));
    }

    /** Brackets in words of the author's choice are taken whole; those that open with a detail are read inside. */
    private int brackets(int open) {
        int close = tokens.partner(open);
        if (close <= open + 1 || SourceDetails.opens(tokens, open + 1)) {
            return open + 1;
        }
        String words = tokens.text(open + 1, close);
        if (SourceDetails.isNumberedReport(tokens, open, close) && !fields.has(Field.CONTAINER)) {
            int code = tokens.find(open, close, token -> token.is("no"));
            fields.state(WorkType.REPORT);
            fields.work().genre(code == NONE ? words : tokens.text(open + 1, code));
            fields.work().number(code == NONE ? "" : tokens.text(tokens.over(code + 1, "."), close));
        } else if (named && ContainerName.isSeries(tokens, open)) {
            fields.work().series(words);
        } else if (tokens.at(open).is("(")) {
            return open + 1;
        } else if (!tokens.at(open + 1).isLetter() || close > open + 2) {
            fields.work().genre(words);
        }
        return close + 1;
    }

    /** A name that does not say what it is: the container if one is due, else the publisher or a place. */
    private int name(int at) {
        if (!named) {
            named = true;
            // German styles put "In:" before a journal too.
            boolean issue = tokens.at(numbers + 1).is("(")
                    && tokens.at(numbers + 3).is(")")
                    && !tokens.at(numbers + 2).isYear();
            boolean inBook = (introduced && !issue) || fields.has(Field.EDITORS);
            int end = ContainerName.end(tokens, at, inBook ? NONE : numbers);
            if (introduced || ContainerSigns.show(tokens, at, end, numbers, fields)) {
                return ContainerName.write(tokens, at, end, fields);
            }
        }
        Optional<EntryPart> imprint = Imprint.at(tokens, at);
        int end = imprint.isPresent() ? imprint.get().writeTo(fields) : placeOrPublisher(at);
        if (tokens.any(at, end, Lexicon.PREPRINT_SERVER)) {
            fields.suggest(WorkType.PREPRINT);
        } else if (Imprint.isPublisher(tokens, at, end)) {
            fields.suggest(WorkType.BOOK);
        }
        return end;
    }

    private int placeOrPublisher(int at) {
        int end = Imprint.nameEnd(tokens, at);
        if (Imprint.isPlace(tokens, at, end) || Imprint.isTownOfJournal(tokens, at, numbers)) {
            end = Imprint.placeEnd(tokens, at);
            fields.put(Field.PLACE, tokens.span(at, end));
            return end;
        }
        if (isDatabase(at, end)) {
            fields.work().note(tokens.text(at, end));
            return end;
        }
        while (tokens.at(end).isMark(",;") && namesFurtherBody(end + 1)) {
            end = Imprint.nameEnd(tokens, end + 1);
        }
        if (fields.has(Field.PUBLISHER)
                || fields.has(Field.ISSUE)
                || tokens.count(at, end, SentenceEnds::isPlainWord) > MAX_PLAIN_WORDS) {
            fields.doubt();
        }
        if (!fields.has(Field.ISSUE)) {
            fields.put(Field.PUBLISHER, tokens.span(at, end));
        }
        return end;
    }

    /** The second half of "Harbour University, Sleep Unit" or "Harbour Press; Quay Books". */
    private boolean namesFurtherBody(int start) {
        int end = Imprint.nameEnd(tokens, start);
        return tokens.at(start).isCapitalised()
                && !SourceDetails.opens(tokens, start)
                && !Imprint.opensPlace(tokens, start)
                && (tokens.any(start, end, Lexicon.ORGANISATION) || Imprint.isPublisher(tokens, start, end));
    }

    /** MLA ends with the database in italics, and APA names the repository after a thesis. */
    private boolean isDatabase(int from, int to) {
        boolean last =
                tokens.skip(to, ".,") >= tokens.size() && tokens.at(from - 1).is(".");
        boolean repository = tokens.at(from - 2).is("]") && fields.has(Field.PUBLISHER);
        boolean linkedPart = (fields.has(Field.URL) || fields.has(Field.DOI))
                && fields.has(Field.PAGES)
                && fields.shows(ParsedFields.Sign.QUOTED_TITLE);
        boolean sourceIsComplete = fields.has(Field.PUBLISHER)
                || fields.has(Field.ISSUE)
                || tokens.at(from).italic();
        return last && (repository || (linkedPart && sourceIsComplete));
    }
}
