package dev.citegate.rule.crossref;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Link;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.ManagedText;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.List;

/** A citation typed by hand in a Word file where a reference manager writes most of them. */
final class TypedCitation implements CrossReferenceRule {

    @Override
    public List<Finding> check(Draft draft) {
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
