package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.text.Scan;
import java.util.List;
import java.util.function.IntSupplier;

/** Finds where a title that has neither quotation marks nor italics gives way to its source. */
record SourceStart(EntryTokens tokens, int start, ParsedFields fields) {
    private static final int NEARBY = 8;

    /** The first token of the source, by the surest sign there is; the title's own start if the entry has no title. */
    int find() {
        List<IntSupplier> signs = List.of(
                this::atMarks, this::atLateDate, this::atIn, this::atItalics, this::atLooseYear, this::atJournal);
        for (IntSupplier sign : signs) {
            int found = sign.getAsInt();
            if (found != NONE) {
                return found;
            }
        }
        return new BookTitleEnd(tokens, start, fields).find();
    }

    /** The marks of the national standards: "[J]", "//", or "/" before those responsible. */
    private int atMarks() {
        for (int at = start + 1; at < tokens.size(); at++) {
            if (TypeCodes.at(tokens, at).isPresent()
                    || ContainerLeadIns.isSlashes(tokens, at)
                    || ContributorRoles.afterSlash(tokens, at).isPresent()) {
                return at;
            }
        }
        return NONE;
    }

    /** Where the title stands in place of authors, the date follows it. */
    private int atLateDate() {
        int end = start == 0 ? GroupAuthors.end(tokens, 0) : 0;
        int date = tokens.skip(end, ".");
        boolean setOff = end > 0
                && date > end
                && JournalNumbers.start(tokens, 0) != date
                && EntryOpening.dateAt(tokens, end).isPresent();
        return setOff ? end : NONE;
    }

    private int atIn() {
        for (int at = start + 1; at < tokens.size(); at = tokens.next(at)) {
            EntryToken before = tokens.at(at - 1);
            if (ContainerLeadIns.isIn(tokens, at) && introducesContainer(at)) {
                boolean announced = before.is("appear") && tokens.at(at - 2).is("to");
                return announced ? at - 2 : before.isYear() && !fields.has(Field.DATE) ? at - 1 : beforePages(at);
            }
            if (before.is(".")
                    && !tokens.at(at - 2).isLetter()
                    && !tokens.at(at - 2).italic()
                    && opensEditors(at)) {
                return at;
            }
        }
        return NONE;
    }

    /** Without an "In": "K. Ito (Ed.)", or "Ito K, ed." before a book in italics. */
    private boolean opensEditors(int at) {
        return ContributorRoles.namesThenRole(tokens, at)
                .filter(editors ->
                        tokens.at(at).isLetter() || tokens.at(editors.end()).italic())
                .isPresent();
    }

    /** Microbiologists give a chapter's pages first: "Naps, p 4–9. In". */
    private int beforePages(int in) {
        int label = tokens.find(in - NEARBY, in, token -> token.isIn(Lexicon.PAGE));
        return Numbering.labelled(tokens, label)
                        .filter(pages -> pages.end() == in - 1)
                        .isPresent()
                ? label
                : in;
    }

    /** Editors, an imprint or a word such as "Proceedings" show the italics to be a book, and not a species. */
    private boolean isItalicBook(int from) {
        int after = tokens.skip(tokens.italicEnd(from), ",");
        return tokens.at(from).italic()
                && (ContributorRoles.roleThenNames(tokens, after).isPresent()
                        || tokens.at(from).isIn(Lexicon.MEETING)
                        || (tokens.at(after).is("(") && Imprint.isCertain(tokens, after + 1))
                        || ((tokens.at(from - 2).is(",")
                                        || tokens.at(from - 1).text().equals("In"))
                                && SourceDetails.opens(tokens, after)));
    }

    private boolean introducesContainer(int in) {
        EntryToken before = tokens.at(in - 1);
        EntryToken next = tokens.at(in + 1);
        if (next.is(":")) {
            return !(before.is(",") && tokens.at(in).isCapitals()); // Bloomington, IN: Publisher
        }
        boolean capital = tokens.at(in).isCapitalised();
        boolean afterSentence = before.isMark(".?!");
        if (before.is("appear") || tokens.at(in).isHan()) {
            return true;
        }
        if (isItalicBook(in + 1)) {
            return true;
        }
        if (!afterSentence && !before.isMark(",;”\"") && !capital) {
            return false;
        }
        if (ContributorRoles.namesThenRole(tokens, in + 1).isPresent()) {
            return true;
        }
        boolean meeting = tokens.any(in, in + 2 * NEARBY, Lexicon.MEETING);
        if (afterSentence) {
            return next.italic() || meeting || (capital && !next.isLowerCase() && !isWithinArticleTitle(in));
        }
        if (before.is(",") && fields.shows(ParsedFields.Sign.COMMA_STYLE)) {
            return next.italic() || next.isCapitalised() || meeting;
        }
        return meeting && !next.isLowerCase() && !before.isCapitalised();
    }

    /** "Who naps? In Japan, everyone. Rest, 3(2), 4–9." */
    private boolean isWithinArticleTitle(int in) {
        int end = SentenceEnds.sentenceEnd(tokens, in);
        int numbers = JournalNumbers.start(tokens, in);
        return !tokens.at(in - 1).is(".") && numbers > end + 1 && !tokens.any(in, end, EntryToken::isNumber);
    }

    /** Italics that fill a whole element, unlike the name of a species within the title. */
    private int atItalics() {
        for (int at = start + 1; at < tokens.size(); at++) {
            EntryToken token = tokens.at(at);
            if (token.italic() && !token.isMark()) {
                int end = tokens.italicEnd(at);
                if ((!token.isNumber() || tokens.at(at + 1).isWord()) && isItalicSource(at, end)) {
                    return tokens.at(at - 1).isWord() ? afterSpecies(at, end) : at;
                }
                at = end;
            }
        }
        return NONE;
    }

    /** The italics of a species that ends the title may run on into the journal. */
    private int afterSpecies(int from, int to) {
        int period = tokens.find(from, to - 1, token -> token.is("."));
        return tokens.at(period - 1).isLowerCase() ? period + 1 : from;
    }

    private boolean isItalicSource(int from, int to) {
        EntryToken before = tokens.at(from - 1);
        boolean numbered = SourceDetails.opens(tokens, tokens.skip(to, ".,;:"))
                || tokens.at(to - 1).isNumber();
        if (before.isMark(".?!")) {
            boolean closed = tokens.at(to).isEdgeOr(".,") || tokens.at(to - 1).is(".");
            return numbered || closed;
        }
        if (before.isMark(",”\"’)]")) {
            return numbered;
        }
        boolean unpunctuated =
                (numbered && tokens.skip(to, ".,") == JournalNumbers.start(tokens, to)) || isItalicBook(from);
        if (unpunctuated) {
            fields.doubt();
        }
        return unpunctuated;
    }

    /** Databases export "Title 2020 Journal 12 4–9", where only the year parts title from source. */
    private int atLooseYear() {
        int year = tokens.find(start + 1, tokens.size(), EntryToken::isYear);
        boolean loose = !fields.has(Field.DATE)
                && year != NONE
                && tokens.at(year + 1).isCapitalised()
                && !tokens.at(year - 1).isIn(Lexicon.FUNCTION_WORD)
                && !tokens.any(year + 1, tokens.size(), EntryToken::isYear)
                && !tokens.at(tokens.size() - 1).is(".")
                && SentenceEnds.sentenceEnd(tokens, start) >= year - 1;
        if (loose) {
            fields.doubt();
        }
        return loose ? year : NONE;
    }

    private int atJournal() {
        int numbers = JournalNumbers.start(tokens, start);
        return numbers == NONE || areOfBook(numbers) ? NONE : new JournalStart(tokens, start, fields).before(numbers);
    }

    /** After a publisher or the name of a report, numbers without issue or pages are those of a book. */
    private boolean areOfBook(int numbers) {
        int end = tokens.trim(start, numbers, ".,;:");
        EntryToken last = tokens.at(end - 1);
        boolean closesImprint =
                tokens.at(numbers).isYear() && tokens.at(numbers + 1).is(")");
        boolean inSeries = tokens.at(numbers + 2).is("of")
                || (tokens.at(numbers + 1).is(")")
                        && tokens.at(tokens.partner(numbers + 1) - 1).is("."));
        if (closesImprint || inSeries || last.is("version") || last.is("ed")) {
            return true;
        }
        int piece =
                Scan.back(end, Math.max(start, end - NEARBY), i -> !tokens.at(i).isMark(".,"));
        boolean serialForm = tokens.any(numbers, tokens.size(), token -> token.isMark(":("));
        boolean report = Genres.at(tokens, piece).isPresent();
        return report
                || (!serialForm
                        && (Imprint.isCertain(tokens, piece)
                                || Imprint.isPublisher(tokens, piece, end)
                                || last.is("report")));
    }
}
