package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.work.WorkType;
import java.util.Optional;

/** Recognises the words that introduce a container: "In", "載於", "Paper presented at". */
final class ContainerLeadIns {

    private ContainerLeadIns() {}

    static Optional<EntryPart> at(EntryTokens tokens, int start) {
        if (isSlashes(tokens, start)) {
            // GOST puts them before a journal too, and GB/T only before a book.
            boolean journal = tokens.any(start, tokens.size(), Numbering::labelsVolumeOrIssue)
                    && !tokens.any(start, tokens.size(), token -> token.is(":"));
            return Optional.of(new EntryPart(
                    start + 2, fields -> fields.put(Field.IN, tokens.span(start, journal ? start : start + 2))));
        }
        if (isIn(tokens, start)) {
            return Optional.of(new EntryPart(start + 1, fields -> fields.put(Field.IN, tokens.span(start, start + 1))));
        }
        int presented = tokens.phraseEnd(start, Lexicon.PRESENTED_AT);
        if (presented != NONE) {
            return Optional.of(
                    new EntryPart(tokens.over(presented, "the"), fields -> fields.suggest(WorkType.CONFERENCE_PAPER)));
        }
        int announced = tokens.phraseEnd(start, Lexicon.APPEARS_IN);
        return announced == NONE ? Optional.empty() : Optional.of(EntryPart.skipping(announced));
    }

    /** Not the "In" of "In Vitro", of "in press", or of an italic title. */
    static boolean isIn(EntryTokens tokens, int at) {
        EntryToken token = tokens.at(at);
        EntryToken next = tokens.at(at + 1);
        if (token.is("in")) {
            return !next.isIn(Lexicon.AFTER_LATIN_IN)
                    && EntryDates.at(tokens, at).isEmpty()
                    && !(token.italic() && next.italic() && !tokens.any(at, at + 3, Lexicon.MEETING));
        }
        boolean opensPart = tokens.at(at - 1).isMark(".,?”")
                && !(token.isLetter() && (next.is(".") || tokens.at(at - 1).is(",")));
        return isSlashes(tokens, at)
                || (token.isIn(Lexicon.CONTAINER_LEAD_IN)
                        && (token.isHan() || (opensPart && (next.is(":") || opensBook(tokens, at)))));
    }

    static boolean isSlashes(EntryTokens tokens, int at) {
        return tokens.at(at).is("/") && tokens.at(at + 1).is("/");
    }

    private static boolean opensBook(EntryTokens tokens, int in) {
        return !tokens.at(in).italic()
                && (tokens.at(in + 1).italic()
                        || ContributorRoles.namesThenRole(tokens, in + 1).isPresent());
    }
}
