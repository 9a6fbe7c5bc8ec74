package dev.citegate.reference.parse;

import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.work.WorkType;
import java.util.Optional;

/** The parts of a source that announce themselves by their own words, wherever they stand. */
final class SourceDetails {
    private static final int MAX_BRACKETS = 40;

    private SourceDetails() {}

    static Optional<EntryPart> at(EntryTokens tokens, int start) {
        if (tokens.at(start).isMark() || tokens.at(start).isEdge()) {
            return Optional.empty();
        }
        return Descriptions.at(tokens, start)
                .or(() -> Numbering.labelled(tokens, start))
                .or(() -> ContributorRoles.roleThenNames(tokens, start))
                .or(() -> ContributorRoles.namesThenRole(tokens, start));
    }

    /** Whether a detail, a date or a figure starts here. */
    static boolean opens(EntryTokens tokens, int start) {
        EntryToken token = tokens.at(start);
        if (token.isMark()) {
            return token.isMark("([") && opensBrackets(tokens, start);
        }
        return (Numbering.isFigure(token) && !tokens.at(start + 1).isWord() && !isWordWithNumber(tokens, start))
                || at(tokens, start).isPresent()
                || EntryDates.at(tokens, start)
                        .filter(date -> !tokens.at(date.end()).isWord())
                        .isPresent();
    }

    /** Whether the brackets here hold details, such as "(2nd ed.)" or "(London: Pub, 2020)", and not words of a title. */
    static boolean opensBrackets(EntryTokens tokens, int open) {
        int close = tokens.partner(open);
        boolean square = tokens.at(open).is("[");
        boolean withinWord =
                !square && !tokens.at(open).spaced() && !tokens.at(open - 1).isMark();
        EntryToken next = tokens.at(close + 1);
        boolean wordsGoOn = next.isMark("-/")
                || (next.isWord() && !Numbering.isLabel(next))
                || (next.is(":") && tokens.at(close + 2).isWord() && !Numbering.isLabel(tokens.at(close + 2)));
        if (close < open || close > open + MAX_BRACKETS || withinWord || wordsGoOn) {
            return false;
        }
        boolean reviewStatus =
                tokens.at(open + 1).is("version") && tokens.at(open + 3).is(";");
        return (square && !reviewStatus)
                || isDated(tokens, open, close)
                || isNumberedReport(tokens, open, close)
                || (!square && at(tokens, open + 1).isPresent())
                || opensImprint(tokens, open + 1)
                || (next.isEdgeOr(".,")
                        && Imprint.isPublisher(tokens, open + 1, close)
                        && SentenceEnds.isCapitalised(tokens, open, close));
    }

    /** "(NCES Publication No. 2020-12)". */
    static boolean isNumberedReport(EntryTokens tokens, int open, int close) {
        return tokens.any(open, close, EntryToken::isNumber)
                && tokens.any(open, close, token -> token.is("no") || Genres.typeOf(token) == WorkType.REPORT);
    }

    private static boolean isDated(EntryTokens tokens, int open, int close) {
        return (tokens.at(close - 1).isYear() && tokens.at(close - 2).is(","))
                || EntryDates.at(tokens, open + 1)
                        .filter(date -> date.end() == close)
                        .isPresent();
    }

    private static boolean opensImprint(EntryTokens tokens, int start) {
        int colon = Imprint.colon(tokens, start);
        return colon != EntryTokens.NONE && Imprint.isPlace(tokens, start, colon);
    }

    /** "3-D" and "5-HT". */
    static boolean isWordWithNumber(EntryTokens tokens, int start) {
        return tokens.at(start + 1).is("-") && tokens.at(start + 2).isWord();
    }
}
