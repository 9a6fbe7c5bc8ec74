package dev.citegate.rule.crossref;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.ManagedText;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.text.Folding;
import java.util.List;

/** A citation typed by hand where a reference manager or a typesetter writes most of them. */
final class TypedCitation implements CrossReferenceRule {

    @Override
    public List<Finding> check(Draft draft) {
        return isTypeset(draft) ? amongKeys(draft) : amongFields(draft);
    }

    /** Whether a typesetter makes the draft's citations and its whole list from keys. */
    static boolean isTypeset(Draft draft) {
        return CrossReferenceRules.looksUpKeys(draft) && draft.references().isEmpty();
    }

    /** Whether a cite without a key may still lead the reader to the printed list: a number, or a work that is in it. */
    static boolean reachesPrintedList(Draft draft, Citation citation, Cite cite) {
        if (!isTypeset(draft)) {
            return false;
        }
        if (!(cite.pointer() instanceof Pointer.AuthorDate named)) {
            return citation.family() == Family.NUMERIC;
        }
        return named.authors().names().stream()
                .limit(1)
                .map(first -> Folding.key(first.name().family()))
                .anyMatch(family -> draft.references().stored().entries().stream()
                        .map(stored -> stored.entry().work())
                        .filter(work -> work.issued().year() == named.date().year())
                        .flatMap(work -> work.creators().stream().limit(1))
                        .anyMatch(first -> Folding.key(first.family()).equals(family)));
    }

    private List<Finding> amongKeys(Draft draft) {
        return draft.citations().citations().stream()
                .filter(citation ->
                        citation.cites().stream().anyMatch(cite -> reachesPrintedList(draft, citation, cite)))
                .map(citation -> warning(
                                citation.span(),
                                "This looks like a citation that is typed by hand, while the others are made from keys.")
                        .suggesting("Cite the work by its key, so that the citation follows the list and its style."))
                .toList();
    }

    private List<Finding> amongFields(Draft draft) {
        Layout layout = draft.manuscript().layout();
        String manager = layout.managed().stream()
                .filter(field -> field.kind() == ManagedText.Kind.CITATION)
                .map(ManagedText::manager)
                .findFirst()
                .orElse("");
        if (manager.isEmpty() || draft.manuscript().locks().isEmpty()) {
            return List.of();
        }
        List<Citation> all = draft.citations().citations().stream()
                .filter(citation -> citation.cites().stream().anyMatch(cite -> !(cite.link() instanceof Link.Exempt)))
                .toList();
        List<Citation> typed = all.stream()
                .filter(citation -> layout.managedIn(citation.span()).isEmpty())
                .toList();
        boolean listManaged = layout.managed().stream().anyMatch(field -> field.kind() == ManagedText.Kind.LIST);
        return typed.stream()
                .filter(citation -> listManaged || 2 * typed.size() <= all.size())
                .map(citation -> warning(
                                citation.span(),
                                "This citation is typed by hand, while " + manager + " writes the others.")
                        .suggesting("Insert it with " + manager
                                + ", which otherwise will not list it or keep it in style."))
                .toList();
    }
}
