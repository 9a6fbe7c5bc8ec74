package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.token.EntryTokens;
import java.util.Optional;

/** Recognises what an entry says about its work: its edition, its kind, its series and the date of its original. */
final class Descriptions {

    private Descriptions() {}

    static Optional<EntryPart> at(EntryTokens tokens, int start) {
        return EditionStatements.at(tokens, start)
                .or(() -> Genres.at(tokens, start))
                .or(() -> original(tokens, start))
                .or(() -> remark(tokens, start));
    }

    /** A series after the container: "LNCS", or what follows "volume 12 of". */
    static Optional<EntryPart> series(EntryTokens tokens, int start) {
        boolean announced = tokens.at(start).is("of") && tokens.at(start - 1).isNumber();
        if (!announced && tokens.phraseEnd(start, Lexicon.SERIES) == NONE) {
            return Optional.empty();
        }
        int name = announced ? start + 1 : start;
        int end = Imprint.nameEnd(tokens, name);
        return Optional.of(new EntryPart(end, fields -> fields.work().series(tokens.text(name, end))));
    }

    private static Optional<EntryPart> original(EntryTokens tokens, int start) {
        int end = tokens.phraseEnd(start, Lexicon.ORIGINAL_DATE);
        return end == NONE
                ? Optional.empty()
                : EntryDates.at(tokens, tokens.skip(end, ":"))
                        .map(date -> new EntryPart(
                                date.end(), fields -> fields.work().originalDate(date.date())));
    }

    /** Words such as "Advance online publication" or "Published", which stand alone or before a date. */
    private static Optional<EntryPart> remark(EntryTokens tokens, int start) {
        int end = tokens.at(start).italic() ? NONE : tokens.phraseEnd(start, Lexicon.REMARK);
        boolean alone = end != NONE
                && (tokens.at(end - 1).is(".")
                        || tokens.at(end).isEdgeOr(",;:)]")
                        || EntryDates.at(tokens, end).isPresent());
        // "N. P." and "S. L." may be an editor's initials.
        return alone
                        && ContributorRoles.namesThenRole(tokens, start)
                                .filter(names -> tokens.at(start).isLetter())
                                .isEmpty()
                ? Optional.of(EntryPart.skipping(end))
                : Optional.empty();
    }
}
