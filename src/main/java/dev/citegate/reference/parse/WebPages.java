package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.work.WorkType;
import java.util.Optional;

/**
 * Recognises "Title - Site, accessed May 3, 2020, address", as assistants and browsers list a page. It has no authors,
 * whatever its first words look like.
 */
final class WebPages {
    private static final int MAX_DATE = 7;
    private static final int MAX_SITE = 12;

    private WebPages() {}

    static Optional<EntryPart> whole(EntryTokens tokens) {
        int address = tokens.size() - 1;
        while (address > 0 && !tokens.at(address).spaced()) {
            address--;
        }
        Optional<EntryPart> link = tokens.at(address - 1).is(",") && EntryLinks.opensUrl(tokens, address)
                ? EntryLinks.at(tokens, address)
                : Optional.empty();
        if (link.isEmpty()) {
            return Optional.empty();
        }
        int comma = address - 1;
        int accessed =
                tokens.find(comma - MAX_DATE, comma, token -> token.isIn(Lexicon.ACCESSED) && token.isLowerCase());
        int words = tokens.at(accessed - 1).isIn(Lexicon.AVAILABLE) ? accessed - 1 : accessed; // "last accessed"
        Optional<EntryDates.Found> visit = EntryDates.at(tokens, tokens.over(accessed + 1, "on"))
                .filter(date -> accessed != NONE
                        && date.end() == comma
                        && tokens.at(words - 1).isEdgeOr(","));
        int end = visit.isPresent() ? Math.max(0, words - 1) : comma;
        int separator = separator(tokens, end);
        boolean bare = visit.isEmpty() && separator == NONE;
        boolean initialled =
                tokens.at(1).isLetter() && tokens.at(2).is(".") && tokens.at(1).spaced();
        if (bare || initialled || isStyled(tokens, end)) {
            return Optional.empty();
        }
        return Optional.of(new EntryPart(tokens.size(), fields -> {
            link.get().writeTo(fields);
            visit.ifPresent(date -> {
                fields.put(Field.RETRIEVAL, tokens.span(words, comma));
                fields.work().accessed(date.date());
            });
            fields.put(Field.TITLE, tokens.span(0, separator == NONE ? end : separator));
            fields.put(Field.CONTAINER, tokens.span(separator == NONE ? end : separator + 1, end));
            fields.state(WorkType.WEB_PAGE);
        }));
    }

    /** The last dash or bar between spaces, unless what follows it was cut short. */
    private static int separator(EntryTokens tokens, int end) {
        for (int at = end - 2;
                at > 0 && at >= end - MAX_SITE && !tokens.at(end - 1).is("…");
                at--) {
            if (tokens.at(at).isMark("-|·")
                    && tokens.at(at).spaced()
                    && tokens.at(at + 1).spaced()) {
                return at;
            }
        }
        return NONE;
    }

    /** Whether it shows a citation style: a marked title, a date after its opening, or names that are beyond doubt. */
    private static boolean isStyled(EntryTokens tokens, int end) {
        for (int at = 0; at < end; at++) {
            EntryToken token = tokens.at(at);
            boolean quoted = token.isMark("“\"‘")
                    && tokens.at(at - 1).isEdgeOr(",.")
                    && TitleQuotation.closing(tokens, at) != NONE;
            boolean dated = token.is(".")
                    && EntryOpening.dateAt(tokens, at)
                            .filter(date -> tokens.at(date.end()).isMark(".,;:"))
                            .isPresent();
            if (token.italic() || quoted || dated) {
                return true;
            }
        }
        return NameList.at(tokens, 0).filter(names -> areCertain(tokens, names)).isPresent();
    }

    private static boolean areCertain(EntryTokens tokens, NameList names) {
        EntryToken next = tokens.at(names.end());
        return names.shortened()
                || switch (names.form()) {
                    case INVERTED_INITIALS -> names.members().get(0).hasDottedInitial();
                    case LEADING_INITIALS -> names.members().get(0).hasDottedInitial() && next.isMark(",.");
                    case TRAILING_INITIALS, INVERTED_FULL -> next.is(".") || next.is("(");
                    case FULL, ALONE -> false;
                };
    }
}
