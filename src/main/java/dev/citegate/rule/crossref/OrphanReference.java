package dev.citegate.rule.crossref;

import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.text.Folding;
import dev.citegate.work.Work;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** An entry that nothing cites. */
final class OrphanReference implements CrossReferenceRule {
    private static final int TITLE_WORDS = 3;

    @Override
    public List<Finding> check(Draft draft) {
        if (draft.citations().isEmpty() || !CrossReferenceRules.canCrossCheck(draft)) {
            return List.of();
        }
        return Stream.concat(uncitedEntries(draft).stream(), uncalledNotes(draft))
                .toList();
    }

    private Stream<Finding> uncalledNotes(Draft draft) {
        return draft.citations().citations().stream()
                .flatMap(citation -> citation.cites().get(0).pointer() instanceof Pointer.InNote pointer
                                && pointer.note().calls().isEmpty()
                        ? Stream.of(warning(
                                        citation.span(),
                                        "Note " + pointer.note().label() + " gives a source but is never cited.")
                                .suggesting("Call it where the source is used, or remove the note."))
                        : Stream.empty());
    }

    private List<Finding> uncitedEntries(Draft draft) {
        BitSet cited = new BitSet();
        draft.citations().cites().forEach(cite -> {
            cite.link().entry().ifPresent(entry -> cited.set(entry.index()));
            if (cite.link() instanceof Link.Ambiguous ambiguous) {
                ambiguous.candidates().forEach(entry -> cited.set(entry.index()));
            }
        });
        List<Entry> uncited = draft.entries().stream()
                .filter(entry -> !cited.get(entry.index()) && !isInMetaAnalysis(entry))
                .toList();
        if (uncited.isEmpty()) {
            return List.of();
        }
        Set<Integer> copies = DuplicateEntry.copies(draft).keySet();
        Set<String> prose = draft.citations().isOf(Family.AUTHOR_PAGE) ? capitalisedWords(draft) : Set.of();
        // A reference manager's field cites its works even where its words were not read as a citation.
        Set<String> managed = draft.manuscript().layout().managed().stream()
                .flatMap(field -> field.works().stream())
                .map(work -> Folding.key(work.title()))
                .filter(title -> !title.isEmpty())
                .collect(Collectors.toSet());
        return uncited.stream()
                .filter(entry -> !managed.contains(Folding.key(entry.work().title())))
                .filter(entry -> !copies.contains(entry.index()) && !isNamedIn(prose, entry.work()))
                .map(entry -> warning(
                                entry.span(),
                                CiteNames.name(entry)
                                        + entry.label()
                                                .map(label -> ", entry " + label.text() + ",")
                                                .orElse("") + " is in the reference list but is never cited.")
                        .suggesting("Cite it where it is used, or remove the entry."))
                .toList();
    }

    /** APA marks these with an asterisk, and asks for no citation of them. */
    private static boolean isInMetaAnalysis(Entry entry) {
        return entry.text().startsWith("*");
    }

    /** MLA cites a whole work by naming its author, or else its title, in the sentence. */
    private static boolean isNamedIn(Set<String> prose, Work work) {
        String name = work.creators().isEmpty()
                ? work.title()
                : work.creators().get(0).family();
        List<String> words = capitalised(name).limit(TITLE_WORDS).toList();
        return !words.isEmpty() && prose.containsAll(words);
    }

    private static Set<String> capitalisedWords(Draft draft) {
        return draft.references()
                .outside(draft.manuscript())
                .flatMap(block -> capitalised(block.text()))
                .collect(Collectors.toSet());
    }

    private static Stream<String> capitalised(String text) {
        return Arrays.stream(StringUtils.splitByCharacterTypeCamelCase(text))
                .filter(word -> Character.isUpperCase(word.charAt(0)));
    }
}
