package dev.citegate.rule.intext;

import dev.citegate.citation.Authors;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.CitationForm;
import dev.citegate.work.Name;
import java.util.List;
import java.util.Optional;

/** "et al." stands for a work whose authors the style names in full. */
final class EtAlTooFew implements FormatRule {

    @Override
    public List<Finding> check(Draft draft) {
        FirstCitations firsts = FirstCitations.of(draft);
        return Cited.all(draft)
                .flatMap(cited -> cited
                        .ownAuthors()
                        .filter(authors -> authors.etAl().isPresent())
                        .flatMap(authors -> cited.exactEntry()
                                .flatMap(entry -> check(cited, authors, entry, firsts.mayShortenFrom(cited))))
                        .stream())
                .toList();
    }

    private Optional<Finding> check(Cited cited, Authors authors, Entry entry, int from) {
        List<Name> names = Cited.creators(entry);
        CitationForm form = cited.form();
        if (!entry.isClean() || entry.work().moreAuthors() || names.isEmpty() || names.size() >= from) {
            return Optional.empty();
        }
        String full = form.names(names.stream().map(Name::family).toList(), names.size(), cited.isNarrative());
        String count = names.size() == 1 ? "one author" : names.size() + " authors";
        Finding finding = error(
                authors.span(),
                "“" + cited.writtenNames() + "” cites an entry with " + count + ", but "
                        + cited.style().title() + " shortens "
                        + (from > form.etAlFrom() ? "a first citation " : "") + "only from " + from + ".");
        // Where later citations are shortened, the citation and its entry agree, and only its place is wrong.
        return Optional.of(
                names.size() >= form.etAlFrom()
                        ? cited.site()
                                .retyped(
                                        finding,
                                        cited.site().shown(authors.span()),
                                        full,
                                        cited.basis("a first citation names up to " + (from - 1) + " authors"))
                        : finding.suggesting("Write “" + full + "”, or add the missing authors to the entry."));
    }
}
