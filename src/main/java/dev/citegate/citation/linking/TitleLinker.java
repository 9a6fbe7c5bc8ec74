package dev.citegate.citation.linking;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Link;
import dev.citegate.citation.Link.Agreement;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Links names and a title, either of which may be missing, to entries, as MLA and notes cite them. */
public final class TitleLinker {
    /** Two works may well share a title of fewer characters. */
    private static final int DISTINCTIVE = 25;

    private final NameLinker names;
    private final List<Entry> entries;
    private final Map<String, List<Entry>> byTitle = new HashMap<>();

    public TitleLinker(NameLinker names, RefList references) {
        this.names = names;
        this.entries = references.entries();
    }

    public Link link(Authors authors, String title) {
        List<LinkCost> matches = names.matches(authors, WorkDate.ABSENT);
        if (title.isEmpty()) {
            return names.link(authors, WorkDate.ABSENT, matches);
        }
        List<LinkCost> fitting =
                CitedTitles.best(title, matches, match -> match.listing().work());
        if (fitting.isEmpty()) {
            // A long title that the list has under other names is the same work, wrongly credited.
            Optional<Entry> same = withTitle(title).filter(entry -> title.length() > DISTINCTIVE);
            if (same.isPresent()) {
                return new Link.Listed(
                        same.get(), same.get().work().creators().isEmpty() ? Agreement.EXACT : Agreement.NAME_DIFFERS);
            }
        }
        return names.link(authors, WorkDate.ABSENT, fitting);
    }

    public Link link(String title) {
        List<Entry> fitting = titled(title);
        return switch (fitting.size()) {
            case 0 -> new Link.Orphan(Optional.empty());
            case 1 -> new Link.Listed(fitting.get(0), Agreement.EXACT);
            default -> new Link.Ambiguous(fitting);
        };
    }

    /** The one entry with just this title. */
    public Optional<Entry> withTitle(String title) {
        return link(title)
                .entry()
                .filter(entry -> CitedTitles.fit(title, entry.work().title()) == 1);
    }

    private List<Entry> titled(String title) {
        if (byTitle.isEmpty()) {
            entries.forEach(entry -> byTitle.computeIfAbsent(
                            CitedTitles.handle(entry.work().title()), unused -> new ArrayList<>())
                    .add(entry));
        }
        return CitedTitles.best(title, byTitle.getOrDefault(CitedTitles.handle(title), List.of()), Entry::work);
    }
}
