package dev.citegate.rule.crossref;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Pointer;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.text.Passage;
import dev.citegate.work.Work;
import org.apache.commons.lang3.StringUtils;

/** How messages name a cite and an entry. */
final class CiteNames {
    private static final int LONGEST = 80;

    private CiteNames() {}

    /** The work as the text points to it, the same wherever it is cited, so that reports can group repeats. */
    static String of(Citation citation, Cite cite) {
        Passage passage = citation.block().passage();
        if (cite.pointer() instanceof Pointer.AuthorDate pointer) {
            String names = passage.text(pointer.authors().span());
            return quoted(
                    pointer.date().isAbsent()
                            ? names
                            : names + " (" + pointer.date().label() + ")");
        }
        if (cite.pointer() instanceof Pointer.Numeric pointer) {
            return "Reference " + pointer.number();
        }
        if (cite.pointer() instanceof Pointer.Key pointer) {
            return "The key " + quoted(pointer.key());
        }
        return quoted(passage.text(cite.span()));
    }

    /** An entry and where to find it: "Ito (2020), line 88". */
    static String of(Draft draft, Entry entry) {
        return name(entry) + ", " + draft.manuscript().place(entry.span().start());
    }

    static String name(Entry entry) {
        Work work = entry.work();
        return work.isNameless() ? quoted(entry.text()) : work.shortName();
    }

    static String quoted(String text) {
        return "“" + StringUtils.abbreviate(text, "…", LONGEST) + "”";
    }
}
