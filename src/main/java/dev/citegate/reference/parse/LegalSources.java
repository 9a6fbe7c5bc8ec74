package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.Optional;

/** Recognises a court case or a statute, which is known by its name: "Ito v. Marsh Board, 347 U.S. 483 (1954)". */
final class LegalSources {
    private static final int MAX_NAME = 24;
    private static final int MAX_SHORTENED = 4;

    private LegalSources() {}

    /** Courts and styles set the rest in ways of their own, so it is kept in one piece and never edited. */
    static Optional<EntryPart> whole(EntryTokens tokens) {
        int end = nameEnd(tokens);
        int last = tokens.trim(end, tokens.size(), ".");
        int year = yearIn(tokens, end, last);
        if (year == NONE || !(isCase(tokens, end) || isStatute(tokens, end))) {
            return Optional.empty();
        }
        int name = tokens.at(end - 1).isYear() && !tokens.at(end - 2).is("of") ? end - 1 : end;
        int rest = tokens.skip(end, ",.");
        return Optional.of(new EntryPart(tokens.size(), fields -> {
            fields.put(Field.TITLE, tokens.span(0, name));
            fields.date(tokens.span(year, year + 1), WorkDate.of(tokens.at(year).value()));
            fields.work().number(tokens.text(rest, last));
            fields.state(WorkType.OTHER);
            fields.doubt();
        }));
    }

    /** "Regulation (EU) 2016/679 of …" is a title, whose dates and numbers may be taken for those of a source. */
    static boolean opensNumberedLaw(EntryTokens tokens, int start) {
        int end = tokens.phraseEnd(start, Lexicon.STATUTE_OPENING);
        int number = tokens.at(end).is("(") ? tokens.next(end) : end;
        return tokens.at(number).isDigits() || tokens.at(number).isIn(Lexicon.ISSUE);
    }

    /** A name ends at a bracket, at a comma that no "Inc." follows, or with its sentence. */
    private static int nameEnd(EntryTokens tokens) {
        int at = 1;
        while (at < MAX_NAME
                && !tokens.at(at).isEdgeOr("([")
                && !(tokens.at(at).isDigits() && !tokens.at(at).isYear())
                && !(tokens.at(at).is(",") && !tokens.at(at + 1).isIn(Lexicon.COMPANY))
                && !(tokens.at(at).is(".")
                        && (tokens.at(at - 1).isYear() || tokens.at(at - 1).isIn(Lexicon.STATUTE)))) {
            at++;
        }
        return tokens.trim(0, at, ".");
    }

    private static boolean isCase(EntryTokens tokens, int end) {
        int versus = tokens.find(1, end - 1, token -> token.text().equals("v"));
        boolean parties = versus != NONE
                && tokens.at(tokens.over(versus + 1, ".")).isCapitalised()
                && tokens.count(0, end, SentenceEnds::isPlainWord) <= 1;
        return (parties || tokens.phraseEnd(0, Lexicon.CASE_OPENING) != NONE) && isCited(tokens, end);
    }

    private static boolean isStatute(EntryTokens tokens, int end) {
        int noun = tokens.at(end - 1).isYear() ? end - (tokens.at(end - 2).is("of") ? 3 : 2) : end - 1;
        return noun > 0
                && tokens.at(noun).isIn(Lexicon.STATUTE)
                && SentenceEnds.isCapitalised(tokens, 0, end)
                && NameList.at(tokens, 0)
                        .filter(names -> !names.form().isSpeltOut())
                        .isEmpty()
                && !tokens.any(0, end, token -> token.is("."))
                && (noun < end - 1 || isCited(tokens, end));
    }

    /** A reporter or a code follows, or the year alone, where another work would have its title. */
    private static boolean isCited(EntryTokens tokens, int end) {
        return tokens.count(
                        end,
                        tokens.size(),
                        token -> SentenceEnds.isPlainWord(token) && token.text().length() > MAX_SHORTENED)
                == 0;
    }

    /** The first year that closes a pair of brackets, or else the one in the name, or else the last. */
    private static int yearIn(EntryTokens tokens, int end, int last) {
        int year = tokens.at(end - 1).isYear() ? end - 1 : NONE;
        for (int at = end; at < last; at++) {
            if (tokens.at(at).isYear() && tokens.at(at + 1).isMark(")]")) {
                return at;
            }
        }
        return year != NONE ? year : tokens.find(end, last, EntryToken::isYear);
    }
}
