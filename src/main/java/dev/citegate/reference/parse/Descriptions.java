package dev.citegate.reference.parse;

import static dev.citegate.reference.parse.EntryTokens.NONE;

import java.util.Optional;

/** Recognises what an entry says about its work: its edition, its kind, its series and the date of its original. */
final class Descriptions {
    private static final SetPhrases ORIGINAL = new SetPhrases(
            "original work published|originally published in|originally published|first published in|first published|原著出版年|原著出版於|原著出版于");
    private static final SetPhrases REMARKS = new SetPhrases(
            "advance online publication|epub ahead of print|online ahead of print|ahead of print|published online|published|last modified|last updated|updated|posted|internet|online|print|web|n p|s l|s n|reprint|accepted|submitted|epub|pubmed|crossref");
    private static final SetPhrases SERIES = new SetPhrases("lncs|lnai|lecture notes in");

    private Descriptions() {}

    static Optional<Recognised> at(EntryTokens tokens, int start) {
        return Editions.at(tokens, start)
                .or(() -> Genres.at(tokens, start))
                .or(() -> original(tokens, start))
                .or(() -> remark(tokens, start));
    }

    /** A series after the container: "LNCS", or what follows "volume 12 of". */
    static Optional<Recognised> series(EntryTokens tokens, int start) {
        boolean announced = tokens.at(start).is("of") && tokens.at(start - 1).isNumber();
        if (!announced && SERIES.end(tokens, start) == NONE) {
            return Optional.empty();
        }
        int name = announced ? start + 1 : start;
        int end = Imprint.nameEnd(tokens, name);
        return Optional.of(new Recognised(end, sheet -> sheet.work().series(tokens.text(name, end))));
    }

    private static Optional<Recognised> original(EntryTokens tokens, int start) {
        int end = ORIGINAL.end(tokens, start);
        return end == NONE
                ? Optional.empty()
                : EntryDates.at(tokens, tokens.skip(end, ":"))
                        .map(date ->
                                new Recognised(date.end(), sheet -> sheet.work().originalDate(date.date())));
    }

    /** Words such as "Advance online publication" or "Published", which stand alone or before a date. */
    private static Optional<Recognised> remark(EntryTokens tokens, int start) {
        int end = tokens.at(start).italic() ? NONE : REMARKS.end(tokens, start);
        boolean alone = end != NONE
                && (tokens.at(end - 1).is(".")
                        || tokens.at(end).isEdgeOr(",;:)]")
                        || EntryDates.at(tokens, end).isPresent());
        return alone ? Optional.of(Recognised.skipping(end)) : Optional.empty();
    }
}
