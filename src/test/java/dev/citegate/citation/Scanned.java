package dev.citegate.citation;

import dev.citegate.citation.finder.Citations;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.reference.RefList;
import dev.citegate.reference.list.RefLists;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A small draft with its citations, told in a form that tests can compare. */
record Scanned(String source, InTextList list) {
    static Scanned of(String text, String... entries) {
        return withLibrary(Map.of(), text, entries);
    }

    static Scanned withLibrary(Map<String, Work> library, String text, String... entries) {
        String source =
                text + (entries.length == 0 ? "" : "\n\n## References\n\n" + String.join("\n\n", entries)) + "\n";
        Manuscript manuscript = Manuscripts.markdown(source);
        RefList references = RefLists.find(manuscript, EntryParser::parse);
        return new Scanned(
                source, Citations.index(manuscript, references, key -> Optional.ofNullable(library.get(key))));
    }

    /** Only the citations from an offset on. */
    Scanned from(int offset) {
        return new Scanned(
                source,
                new InTextList(
                        list.citations().stream()
                                .filter(citation -> citation.span().start() >= offset)
                                .toList(),
                        list.family()));
    }

    /** Where each cite leads, parted by spaces: an entry's index, with any disagreement, or the kind of link. */
    String links() {
        return list.cites().map(cite -> describe(cite.link())).collect(Collectors.joining(" "));
    }

    List<String> citations() {
        return list.citations().stream().map(citation -> at(citation.span())).toList();
    }

    List<String> cites() {
        return list.cites().map(cite -> at(cite.span())).toList();
    }

    Cite cite(int index) {
        return list.cites().toList().get(index);
    }

    String at(Span span) {
        return span.of(source);
    }

    private static String describe(Link link) {
        if (link instanceof Link.Listed listed) {
            return listed.target().index()
                    + (listed.agreement() == Link.Agreement.EXACT ? "" : ":" + listed.agreement());
        }
        return link.getClass().getSimpleName();
    }
}
