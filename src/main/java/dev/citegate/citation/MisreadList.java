package dev.citegate.citation;

import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The signs that a reference list was not read whole from its pages. They are too many to be an author's slips.
 *
 * @param missing how many of the cited works reach no entry
 * @param fragments the entries that look like a piece of another
 */
public record MisreadList(int cited, int missing, int entries, List<Entry> fragments) {
    private static final int FEWEST_SIGNS = 8;

    /** One in so many works or entries must be affected. */
    private static final int ONE_IN = 4;

    /** Finds no sign in a text file. A Word file may hold a list that was pasted from a PDF, line by line. */
    public static MisreadList of(Manuscript manuscript, RefList list, InTextList citations) {
        if (!manuscript.format().isExtracted() || list.isEmpty()) {
            return new MisreadList(0, 0, 0, List.of());
        }
        Set<Integer> reached = citations
                .cites()
                .flatMap(cite -> cite.link().entry().stream())
                .map(Entry::index)
                .collect(Collectors.toSet());
        boolean paged = manuscript.has(Capability.PAGES);
        int missing = (int) citations.citations().stream()
                .flatMap(citation -> citation.cites().stream()
                        .filter(cite -> cite.link() instanceof Link.Orphan)
                        .map(cite -> cite.pointer() instanceof Pointer.Numeric numeric
                                ? Integer.toString(numeric.number())
                                : citation.block().passage().text(cite.span())))
                .distinct()
                .count();
        List<Entry> fragments = list.entries().stream()
                .filter(entry ->
                        !reached.contains(entry.index()) && entry.label().isEmpty())
                .filter(entry -> entry.work().creators().isEmpty()
                        || entry.work().issued().isAbsent())
                .filter(entry ->
                        paged || (entry.index() > 1 && breaksOff(list.entries().get(entry.index() - 2))))
                .toList();
        return new MisreadList(
                reached.size() + missing, paged ? missing : 0, list.entries().size(), fragments);
    }

    /** Why the list cannot have been read whole, as a clause; empty if it may have been. */
    public Optional<String> reason() {
        if (isMany(missing, cited)) {
            return Optional.of(missing + " of the " + cited + " cited works have no entry in it");
        }
        return isMany(fragments.size(), entries)
                ? Optional.of(fragments.size() + " of its " + entries + " entries are fragments")
                : Optional.empty();
    }

    /** Whether sorting the list could part an entry from its other half. */
    public boolean hasLoosePieces() {
        return !fragments.isEmpty() || reason().isPresent();
    }

    private static boolean breaksOff(Entry entry) {
        String text = entry.text();
        return !text.endsWith(".") && !text.substring(text.lastIndexOf(' ') + 1).contains("/");
    }

    private static boolean isMany(int signs, int all) {
        return signs >= FEWEST_SIGNS && signs * ONE_IN >= all;
    }
}
