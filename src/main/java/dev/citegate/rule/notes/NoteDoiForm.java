package dev.citegate.rule.notes;

import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import dev.citegate.work.Doi;
import java.util.List;
import java.util.Optional;

/** A DOI in a note is not written as the style's link. */
final class NoteDoiForm implements NoteRule {

    @Override
    public Optional<Finding> check(Noted noted) {
        return noted.span(Field.DOI).flatMap(span -> check(noted, span));
    }

    private Optional<Finding> check(Noted noted, Span span) {
        String written = noted.passage().text(span);
        String link = noted.style().list().doi().prefixes().get(0);
        List<Span> dois = Doi.find(written);
        if (dois.isEmpty() || written.substring(0, dois.get(0).start()).equals(link)) {
            return Optional.empty();
        }
        int start = noted.shown(span).start();
        Finding finding = error(
                span,
                "The DOI in this note should be written " + link + dois.get(0).of(written) + ".");
        Span prefix = new Span(
                span.start(),
                noted.passage()
                        .source(start + dois.get(0).start(), start + dois.get(0).end())
                        .start());
        return Optional.of(noted.retyped(finding, prefix, link, "a DOI is written as " + link + "…"));
    }
}
