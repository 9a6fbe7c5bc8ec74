package dev.citegate.rule.notes;

import dev.citegate.citation.Pointer;
import dev.citegate.rule.Finding;
import dev.citegate.text.Folding;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A full note and its bibliography entry describe the work differently. */
final class NoteEntryMismatch implements NoteRule {
    private record Detail(String name, Function<Work, String> value, boolean mayBeShortened) {}

    private static final List<Detail> DETAILS = List.of(
            new Detail("title", Work::title, true),
            new Detail("journal or book", Work::container, true),
            new Detail("volume", Work::volume, false),
            new Detail("issue", Work::issue, false),
            new Detail("publisher", Work::publisher, true),
            new Detail("DOI", Work::doi, false));

    @Override
    public Optional<Finding> check(Noted noted) {
        return noted.entry()
                .filter(entry -> noted.is(Pointer.InNote.Length.FULL) && noted.isClean())
                .flatMap(entry -> DETAILS.stream()
                        .filter(detail -> differs(detail, noted.written(), entry.work()))
                        .findFirst()
                        .map(detail -> warning(
                                        noted.cite().span(),
                                        "The note gives the " + detail.name + " as “"
                                                + detail.value.apply(noted.written()) + "”, but the bibliography has “"
                                                + detail.value.apply(entry.work()) + "”.")
                                .suggesting("Check the source, and make note and entry agree.")));
    }

    /** A detail that only one of the two gives is no disagreement. */
    private static boolean differs(Detail detail, Work note, Work entry) {
        String noted = Folding.key(detail.value.apply(note).replace("&", "and"));
        String listed = Folding.key(detail.value.apply(entry).replace("&", "and"));
        if (noted.isEmpty() || listed.isEmpty()) {
            return false;
        }
        return detail.mayBeShortened ? !noted.contains(listed) && !listed.contains(noted) : !noted.equals(listed);
    }
}
