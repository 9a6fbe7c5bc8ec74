package dev.citegate.reference.list;

import dev.citegate.manuscript.Hyperlink;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.reference.RefList;
import dev.citegate.reference.parse.EntryStart;
import dev.citegate.text.Edit;
import dev.citegate.text.Lines;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Doi;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the reference list of a manuscript and splits it into entries. */
public final class RefLists {
    private final Manuscript manuscript;
    private final NavigableMap<Integer, Hyperlink> hyperlinks = new TreeMap<>();
    private final Set<String> closedMarkers = new HashSet<>();
    private int count;
    private @Nullable Work previous;

    private RefLists(Manuscript manuscript) {
        this.manuscript = manuscript;
        manuscript.hyperlinks().forEach(link -> hyperlinks.put(link.span().start(), link));
        for (Marker marker : manuscript.markers()) {
            if (marker.content().startsWith("/")) {
                closedMarkers.add(marker.content().substring(1));
            }
        }
    }

    /** The list, or the lists if each chapter has one; {@link RefList#NONE} if there is not even a heading. */
    public static RefList find(Manuscript manuscript, Function<Passage, Reading> parser) {
        RefLists lists = new RefLists(manuscript);
        List<RefList.Part> parts = new ArrayList<>();
        for (ListFinder.Found found : new ListFinder(manuscript, parser).find()) {
            List<List<Entry>> groups = new ArrayList<>();
            found.groups().forEach(group -> groups.add(lists.entries(group.members())));
            parts.add(new RefList.Part(found.heading().map(ListRow::passage), found.span(), List.copyOf(groups)));
        }
        return RefList.of(List.copyOf(parts));
    }

    private List<Entry> entries(List<ListGroup.Member> members) {
        boolean counted = isCountedByMarkdown(members);
        List<Entry> entries = new ArrayList<>();
        for (ListGroup.Member member : members) {
            ListCandidate candidate = member.candidate();
            Span span = candidate.item().span();
            Optional<Entry.Label> label = candidate.item().label().map(ListLabel::label);
            if (counted) {
                label = label.map(typed -> new Entry.Label(Integer.toString(entries.size() + 1), typed.span()));
            }
            // A comment above the first entry belongs to the whole list, unless the next entry has one too.
            boolean ownsComments = !entries.isEmpty() || (members.size() > 1 && hasComments(members.get(1)));
            Span extent = new Span(ownsComments ? startOfComments(span.start()) : span.start(), member.end());
            entries.add(new Entry(++count, span, extent, label, candidate.passage(), completed(candidate, span)));
        }
        return List.copyOf(entries);
    }

    /** A list whose items are all typed "1." is printed 1, 2, 3. */
    private static boolean isCountedByMarkdown(List<ListGroup.Member> members) {
        return members.stream()
                .map(member -> member.candidate().item().first())
                .allMatch(row -> row.opensItem() && row.block().label().equals("1."));
    }

    private boolean hasComments(ListGroup.Member member) {
        int start = member.candidate().item().span().start();
        return startOfComments(start) < start;
    }

    private int startOfComments(int entryStart) {
        Lines lines = manuscript.lines();
        int start = entryStart;
        for (int line = lines.line(entryStart) - 1; line >= 1; line--) {
            Span above = lines.span(line);
            List<Marker> markers = manuscript.markersIn(above);
            if (markers.isEmpty()
                    || !isOnlyComments(above, markers)
                    || markers.stream().anyMatch(this::belongsElsewhere)
                    || endsEntry(line, markers)) {
                break;
            }
            start = markers.get(0).span().start();
        }
        return start;
    }

    private boolean isOnlyComments(Span line, List<Marker> markers) {
        return Edit.apply(
                        line.of(manuscript.source()),
                        markers.stream()
                                .map(marker -> Edit.delete(new Span(
                                        marker.span().start() - line.start(),
                                        marker.span().end() - line.start())))
                                .toList())
                .isBlank();
    }

    /** One of a pair that encloses a stretch of the draft. */
    private boolean belongsElsewhere(Marker marker) {
        return marker.content().startsWith("/") || closedMarkers.contains(marker.content());
    }

    /** A source marker directly below a line of text was wrapped from it. */
    private boolean endsEntry(int line, List<Marker> markers) {
        String content = markers.get(0).content();
        return (content.startsWith("ref:") || content.startsWith("anchor:"))
                && line > 1
                && !manuscript.lines().span(line - 1).of(manuscript.source()).isBlank();
    }

    /** Adds what an entry leaves unsaid: the names that a dash stands for, and the address behind a linked title. */
    private Reading completed(ListCandidate candidate, Span span) {
        Reading reading = candidate.reading();
        Work work = reading.work();
        if (previous != null && EntryStart.isDash(candidate.text())) {
            work = withNamesOf(previous, reading);
        }
        for (Hyperlink link : hyperlinks.subMap(span.start(), span.end()).values()) {
            work = withAddress(work, link.target());
        }
        previous = work;
        return new Reading(work, reading.spans(), reading.names(), reading.quality());
    }

    private static Work withNamesOf(Work above, Reading reading) {
        boolean edited = reading.spans().containsKey(Field.EDITOR_ROLE)
                && !reading.spans().containsKey(Field.EDITORS);
        List<Name> names = above.creators();

        Work.Builder builder = reading.work().toBuilder().moreAuthors(above.moreAuthors());
        return (edited ? builder.editors(names) : builder.authors(names)).build();
    }

    private static Work withAddress(Work work, String target) {
        String doi = Doi.in(target.replace("%2F", "/").replace("%2f", "/"));
        if (!doi.isEmpty() && (target.contains("doi.org/") || target.startsWith("doi:"))) {
            return work.doi().isEmpty() ? work.toBuilder().doi(doi).build() : work;
        }
        return work.url().isEmpty() && work.doi().isEmpty() && target.startsWith("http")
                ? work.toBuilder().url(target).build()
                : work;
    }
}
