package dev.citegate.citation.keys;

import com.google.common.base.Suppliers;
import dev.citegate.citation.Link;
import dev.citegate.citation.linking.LabelIndex;
import dev.citegate.citation.linking.TitleLinker;
import dev.citegate.manuscript.Project;
import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.work.Work;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Links citation keys: to the entry with that label, or else to the library's work, in the list if it is there. */
public final class KeyLinker {
    /** Where a figure, a chunk of code or one of pandoc's numbered examples gets its name. */
    private static final Pattern LABEL =
            Pattern.compile("(?m)(?:\\{#|\\| *+label: *+|^\\(@(?=[\\w-]++\\) ))([\\w:-]++)");

    private final LabelIndex labels;
    private final TitleLinker titles;
    private final Function<String, Optional<Work>> library;
    private final Project project;
    private final Supplier<Set<String>> ownLabels;

    public KeyLinker(LabelIndex labels, TitleLinker titles, Function<String, Optional<Work>> library, Project project) {
        this.labels = labels;
        this.titles = titles;
        this.library = library;
        this.project = project;
        this.ownLabels = Suppliers.memoize(() -> LABEL.matcher(project.files().source())
                .results()
                .map(label -> label.group(1))
                .collect(Collectors.toSet()));
    }

    /** Whether the draft brings its library for pandoc or Typst, to which any word after an at sign is a key. */
    boolean isForPandoc() {
        return project.isForPandoc();
    }

    /** Whether BibTeX or Biber will look its keys up, to which an at sign is a mere sign. */
    boolean isForLatex() {
        return project.usage().processor() == BibUsage.Processor.BIBTEX
                || project.usage().processor() == BibUsage.Processor.BIBLATEX;
    }

    /** Whether a word after an at sign refers to a part of the draft itself. */
    boolean isLabel(String key) {
        return isForPandoc() && ownLabels.get().contains(key);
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
