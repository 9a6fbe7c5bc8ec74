package dev.citegate.citation.finder;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.InTextList;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Block;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.RefList;
import dev.citegate.text.Passage;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Decides which family a draft cites in, and keeps from the others only what is plainly a citation. */
final class FamilyChooser {
    private static final int LINKED = 4;

    private final boolean listed;
    private final boolean numberedList;
    private final boolean yearFirstList;

    FamilyChooser(RefList references, boolean numberedList) {
        this.listed = !references.isEmpty();
        this.numberedList = numberedList;
        this.yearFirstList = references.entries().stream()
                                .filter(FamilyChooser::hasYearFirst)
                                .count()
                        * 2
                > references.entries().size();
    }

    /** Whether the list could be a Works Cited, in which a name in the prose and a bare page make a citation. */
    boolean suitsAuthorPage() {
        return !numberedList && !yearFirstList;
    }

    /** @param lost the calls of notes that are missing, which count only in a draft that cites in notes or not at all */
    InTextList settle(List<Citation> found, List<Citation> lost) {
        Map<Family, Integer> weights = new EnumMap<>(Family.class);
        found.forEach(citation -> weights.merge(citation.family(), weight(citation), Integer::sum));
        return weights.entrySet().stream()
                .filter(weight -> weight.getValue() > 0)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .or(() -> lost.stream().map(Citation::family).findFirst())
                .map(usual -> new InTextList(keep(found, lost, usual), Optional.of(usual)))
                .orElseGet(() -> new InTextList(List.of(), Optional.empty()));
    }

    /** Where two families claim the same words, the draft's own has them. */
    private List<Citation> keep(List<Citation> found, List<Citation> lost, Family usual) {
        NavigableMap<Integer, Citation> own = new TreeMap<>();
        found.stream()
                .filter(citation -> citation.family() == usual)
                .forEach(citation -> own.putIfAbsent(citation.span().start(), citation));
        if (usual == Family.NOTES || usual == Family.LINKS) {
            lost.forEach(call -> own.put(
                    call.span().start(),
                    new Citation(usual, call.form(), call.block(), call.span(), call.bracket(), call.cites())));
        }
        for (Citation citation : found) {
            if (citation.family() != usual && isPlain(citation, usual)) {
                Map.Entry<Integer, Citation> before =
                        own.lowerEntry(citation.span().end());
                if (before == null || !before.getValue().span().overlaps(citation.span())) {
                    own.put(citation.span().start(), citation);
                }
            }
        }
        return List.copyOf(own.values());
    }

    /** How strongly a citation speaks for its family. "(Ito)" and "(Ito, p. 4)" speak for the one that the list suits. */
    private int weight(Citation citation) {
        Cite cite = citation.cites().get(0);
        boolean linked = citation.cites().stream()
                .anyMatch(one -> one.link().work().isPresent() || one.link() instanceof Link.Ambiguous);
        return switch (citation.family()) {
            case AUTHOR_DATE -> {
                if (!isDated(cite)) {
                    yield yearFirstList && citation.form() != Citation.Form.NARRATIVE ? LINKED : 0;
                }
                boolean weak = citation.block().kind() == Block.Kind.NOTE
                        || (citation.form() == Citation.Form.NARRATIVE && !yearFirstList);
                yield weak ? 1 : linked ? LINKED : 2;
            }
            case AUTHOR_PAGE -> {
                if (!linked) {
                    yield isNamedPage(cite) && !yearFirstList && (closesClause(citation) || followsQuotation(citation))
                            ? 1
                            : 0;
                }
                yield yearFirstList ? (isNamedPage(cite) ? 2 : 0) : LINKED;
            }
            case NUMERIC ->
                linked
                        ? LINKED
                        : closesClause(citation) || numberedList || citation.form() == Citation.Form.SUPERSCRIPT
                                ? 2
                                : 1;
            case NOTES, KEYS -> linked ? LINKED : 2;
            case LINKS -> {
                // Beside a list, most links are mere links, and one round a citation adds nothing to it.
                if (listed) {
                    yield cite.link().entry().isPresent() ? 1 : 0;
                }
                yield citation.form() == Citation.Form.NARRATIVE
                                && cite.link()
                                        .work()
                                        .filter(work -> work.issued().isDated())
                                        .isEmpty()
                        ? 1
                        : LINKED - 1;
            }
        };
    }

    /** Whether a citation of another family than the draft's could be nothing else. */
    private boolean isPlain(Citation citation, Family usual) {
        return switch (citation.family()) {
            case AUTHOR_DATE ->
                citation.cites().stream()
                        .anyMatch(cite -> isDated(cite)
                                && switch (citation.form()) {
                                    case PARENTHETICAL -> cite.isExact() || namesSeveral(cite) || usual == Family.LINKS;
                                    default -> cite.isExact() && usual == Family.KEYS;
                                });
            case AUTHOR_PAGE -> citation.cites().stream().anyMatch(cite -> cite.isExact() && isNamedPage(cite));
            case NUMERIC ->
                citation.form() == Citation.Form.PARENTHETICAL
                        && !citation.text().startsWith("(")
                        && (numberedList || closesClause(citation));
            case NOTES ->
                citation.cites().stream().anyMatch(cite -> cite.link().entry().isPresent());
            case KEYS ->
                citation.cites().stream().anyMatch(cite -> cite.link().work().isPresent())
                        || citation.text().contains("[@")
                        || citation.text().startsWith("\\");
            case LINKS -> false;
        };
    }

    private static boolean hasYearFirst(Entry entry) {
        return entry.span(Field.DATE)
                .flatMap(date -> entry.span(Field.TITLE).map(title -> date.start() < title.start()))
                .orElse(false);
    }

    private static boolean isDated(Cite cite) {
        return cite.pointer() instanceof Pointer.AuthorDate pointer
                && !pointer.dateSpan().isEmpty();
    }

    private static boolean namesSeveral(Cite cite) {
        return cite.pointer() instanceof Pointer.AuthorDate pointer
                && (pointer.authors().etAl().isPresent()
                        || pointer.authors().conjunction().isPresent());
    }

    /** As "(Ito 4)" is, which only MLA writes. */
    private static boolean isNamedPage(Cite cite) {
        return cite.pointer() instanceof Pointer.AuthorPage pointer
                && pointer.authors()
                        .filter(authors -> cite.span().contains(authors.span()))
                        .isPresent()
                && cite.locator()
                        .filter(page -> page.label().isEmpty()
                                && page.value().length() != 4
                                && page.span().end() == cite.span().end())
                        .isPresent();
    }

    /** As "… was shown [3]." does, in running text. */
    private static boolean closesClause(Citation citation) {
        Passage passage = citation.block().passage();
        String text = passage.text();
        int start = passage.indexAt(citation.span().start());
        int end = passage.indexAt(citation.span().end());
        return citation.block().kind() == Block.Kind.PARAGRAPH
                && start > 1
                && Character.isLetter(text.charAt(start - 2))
                && end < text.length()
                && ".,;。，".indexOf(text.charAt(end)) >= 0;
    }

    private static boolean followsQuotation(Citation citation) {
        Passage passage = citation.block().passage();
        int start = passage.indexAt(citation.span().start());
        return start > 1 && "”\"’".indexOf(passage.text().charAt(start - 2)) >= 0;
    }
}
