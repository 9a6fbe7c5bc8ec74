package dev.citegate.citation.keys;

import dev.citegate.citation.Link;
import dev.citegate.citation.linking.LabelIndex;
import dev.citegate.citation.linking.TitleLinker;
import dev.citegate.work.Work;
import java.util.Optional;
import java.util.function.Function;

/** Links citation keys: to the entry with that label, or else to the library's work, in the list if it is there. */
public final class KeyLinker {
    private final LabelIndex labels;
    private final TitleLinker titles;
    private final Function<String, Optional<Work>> library;
    private final boolean forPandoc;

    public KeyLinker(
            LabelIndex labels, TitleLinker titles, Function<String, Optional<Work>> library, boolean forPandoc) {
        this.labels = labels;
        this.titles = titles;
        this.library = library;
        this.forPandoc = forPandoc;
    }

    /** Whether the draft brings its library for pandoc or Typst, to which any word after an at sign is a key. */
    boolean isForPandoc() {
        return forPandoc;
    }

    /** Whether entries have labels such as [Ito20]. */
    boolean hasKeyedList() {
        return labels.isKeyed();
    }

    Link link(String key, int offset) {
        Link labelled = labels.link(key, offset);
        return labelled instanceof Link.Orphan
                ? library.apply(key).map(this::linkTo).orElse(labelled)
                : labelled;
    }

    private Link linkTo(Work work) {
        return titles.withTitle(work.title())
                .<Link>map(entry -> new Link.Listed(entry, Link.Agreement.EXACT))
                .orElseGet(() -> new Link.Unlisted(work));
    }
}
