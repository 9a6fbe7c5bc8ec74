package dev.citegate.rule.notes;

import dev.citegate.reference.Entry;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import java.util.List;
import java.util.Optional;

/** The names in a note are inverted, joined by "&amp;", or shortened too little or too much. */
final class NoteNames implements NoteRule {

    @Override
    public Optional<Finding> check(Noted noted) {
        List<Span> names = noted.pointer().reading().names();
        if (!noted.isClean()
                || names.isEmpty()
                || names.size() != noted.written().authors().size()) {
            return Optional.empty();
        }
        return inverted(noted, names.get(0)).or(() -> count(noted, names)).or(() -> ampersand(noted, names));
    }

    private Optional<Finding> inverted(Noted noted, Span span) {
        Name name = noted.written().authors().get(0);
        String written = noted.passage().text(span);
        if (name.given().isEmpty()
                || !name.suffix().isEmpty()
                || !written.equals(name.family() + ", " + name.given())) {
            return Optional.empty();
        }
        Finding finding = error(
                span, "A note gives names in their natural order: “" + name.display() + "”, not “" + written + "”.");
        boolean confirmed = noted.cite()
                .link()
                .entry()
                .filter(entry -> entry.work().authors().contains(name))
                .isPresent();
        // In a pair, the comma that closes an inverted name goes with the inversion.
        boolean pair =
                noted.written().authors().size() == 2 && noted.draft().source().startsWith(", and", span.end());
        return Optional.of(
                confirmed
                        ? noted.retyped(
                                finding,
                                new Span(span.start(), span.end() + (pair ? 1 : 0)),
                                name.display(),
                                "names in a note are not inverted")
                        : finding);
    }

    /** Without an entry the note is the only record of the names, so none is taken out. */
    private Optional<Finding> count(Noted noted, List<Span> names) {
        Span all = names.get(0).cover(names.get(names.size() - 1));
        if (noted.written().moreAuthors()) {
            return noted.entry()
                    .map(Entry::work)
                    .filter(work -> !work.moreAuthors()
                            && !work.authors().isEmpty()
                            && work.authors().size() < noted.style().citations().etAlFrom())
                    .map(work -> error(all, "The note has “et al.”, but its entry has fewer than four authors.")
                            .suggesting("Name them all, or add the missing authors to the entry."));
        }
        if (names.size() < noted.style().citations().etAlFrom()) {
            return Optional.empty();
        }
        String shortened = noted.passage().text(names.get(0))
                + noted.style().citations().joiners().etAl();
        Finding finding =
                error(all, "The note names " + names.size() + " authors, where “" + shortened + "” is enough.");
        boolean kept = noted.entry()
                .filter(entry -> entry.work().authors().size() >= names.size())
                .isPresent();
        return Optional.of(
                kept
                        ? noted.retyped(finding, all, shortened, "from four authors on, a note names only the first")
                        : finding.suggesting("Write “" + shortened + "”."));
    }

    private Optional<Finding> ampersand(Noted noted, List<Span> names) {
        if (names.size() < 2) {
            return Optional.empty();
        }
        int end = names.get(names.size() - 1).start();
        Span gap = new Span(Math.min(end, names.get(names.size() - 2).end()), end);
        String written = noted.passage().text(gap);
        return written.contains("&")
                ? Optional.of(noted.retyped(
                        error(gap, "The names in a note are joined by “and”, not “&”."),
                        gap,
                        written.replace("&", "and"),
                        "the last name follows “and”"))
                : Optional.empty();
    }
}
