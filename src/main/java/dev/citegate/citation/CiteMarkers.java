package dev.citegate.citation;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The hidden markers of one citation, each with the work that it belongs to. They stand either straight after their
 * work, within the brackets, or in a row after the closing bracket.
 *
 * @param inside for each cite, the markers between it and the next cite or the closing bracket
 * @param trailing the source markers after the bracket, or after the period that follows it, in order
 * @param extent the citation with the markers that follow it directly
 */
public record CiteMarkers(List<List<Marker>> inside, List<Tag> trailing, Span extent) {
    private static final String SOURCE = "ref:";
    private static final String LOCATOR = "anchor:";
    private static final int NO_ONE = -1;
    private static final int LONGEST_ROW = 20_000;

    /**
     * A source marker with the locator markers that follow it.
     *
     * @param cite the place of its work among the citation's cites; absent if that cannot be told
     */
    public record Tag(Span span, String key, OptionalInt cite) {}

    public static CiteMarkers of(Manuscript manuscript, Citation citation) {
        List<Cite> cites = citation.cites();
        List<List<Marker>> inside = new ArrayList<>();
        for (int i = 0; i < cites.size(); i++) {
            int from = cites.get(i).span().end();
            int to = i + 1 < cites.size()
                    ? cites.get(i + 1).span().start()
                    : citation.span().end();
            inside.add(from < to ? manuscript.markersIn(new Span(from, to)) : List.of());
        }
        int end = citation.span().end();
        boolean pastPeriod = manuscript.opensMarker(end + 1)
                && ".。".indexOf(manuscript.source().charAt(end)) >= 0;
        List<Tag> tags = tagsAfter(manuscript, pastPeriod ? end + 1 : end);
        if (tags.isEmpty()) {
            return new CiteMarkers(inside, tags, citation.span());
        }
        Span extent = pastPeriod
                ? citation.span()
                : citation.span().cover(tags.get(tags.size() - 1).span());
        return new CiteMarkers(inside, assign(manuscript, cites, inside, tags), extent);
    }

    /**
     * The edits that keep the trailing markers in step with the works, when those are put in a new order.
     *
     * @param order the cites' old places, in their new order
     */
    public List<Edit> reorderTrailing(String source, List<Integer> order) {
        List<Tag> slots = trailing.stream().filter(tag -> tag.cite.isPresent()).toList();
        List<Tag> sorted = slots.stream()
                .sorted(Comparator.comparingInt(tag -> order.indexOf(tag.cite.getAsInt())))
                .toList();
        return IntStream.range(0, slots.size())
                .filter(i -> !slots.get(i).equals(sorted.get(i)))
                .mapToObj(i -> new Edit(slots.get(i).span, sorted.get(i).span.of(source), sorted.get(i).span))
                .toList();
    }

    private static List<Tag> tagsAfter(Manuscript manuscript, int offset) {
        String source = manuscript.source();
        List<Tag> tags = new ArrayList<>();
        int end = offset;
        for (Marker marker : manuscript.markersIn(new Span(offset, Math.min(source.length(), offset + LONGEST_ROW)))) {
            if (!StringUtils.containsOnly(source.substring(end, marker.span().start()), ' ')) {
                break;
            }
            if (marker.content().startsWith(SOURCE)) {
                tags.add(new Tag(marker.span(), key(marker), OptionalInt.empty()));
            } else if (marker.content().startsWith(LOCATOR) && !tags.isEmpty()) {
                Tag last = tags.remove(tags.size() - 1);
                tags.add(new Tag(last.span.cover(marker.span()), last.key, last.cite));
            } else {
                break;
            }
            end = marker.span().end();
        }
        return tags;
    }

    /** The markers go with the works in turn, except where a key says whose it is. */
    private static List<Tag> assign(
            Manuscript manuscript, List<Cite> cites, List<List<Marker>> inside, List<Tag> tags) {
        Map<String, Integer> byKey = bySurname(cites, tags);
        for (int i = 0; i < cites.size(); i++) {
            for (Marker marker : cites.get(i)
                    .link()
                    .entry()
                    .map(entry -> manuscript.markersIn(entry.extent()))
                    .orElse(List.of())) {
                if (marker.content().startsWith(SOURCE)) {
                    byKey.put(key(marker), i);
                }
            }
        }
        Set<Integer> named = tags.stream()
                .filter(tag -> byKey.containsKey(tag.key))
                .map(tag -> byKey.get(tag.key))
                .collect(Collectors.toSet());
        Deque<Integer> unmarked = IntStream.range(0, cites.size())
                .filter(i -> inside.get(i).isEmpty() && !named.contains(i))
                .boxed()
                .collect(Collectors.toCollection(ArrayDeque::new));
        boolean oneEach =
                tags.stream().filter(tag -> !byKey.containsKey(tag.key)).count() == unmarked.size();
        List<Tag> assigned = new ArrayList<>();
        for (Tag tag : tags) {
            Integer cite = byKey.get(tag.key);
            if (cite == null && oneEach) {
                cite = unmarked.remove();
            }
            assigned.add(cite == null ? tag : new Tag(tag.span, tag.key, OptionalInt.of(cite)));
        }
        return assigned;
    }

    /** Keys are opaque, so they count as names only if each is the first author of a different one of the works. */
    private static Map<String, Integer> bySurname(List<Cite> cites, List<Tag> tags) {
        Map<String, Integer> bySurname = new HashMap<>();
        for (int i = 0; i < cites.size(); i++) {
            for (Name first : cites.get(i).link().work().map(Work::authors).orElse(List.of()).stream()
                    .limit(1)
                    .toList()) {
                bySurname.merge(Folding.key(first.family()), i, (one, another) -> NO_ONE);
            }
        }
        Map<String, Integer> byKey = new HashMap<>();
        for (Tag tag : tags) {
            String letters = tag.key.replaceFirst("\\P{L}.*", "");
            byKey.put(tag.key, bySurname.getOrDefault(Folding.key(letters), NO_ONE));
        }
        boolean telling = !byKey.containsValue(NO_ONE) && new HashSet<>(byKey.values()).size() == tags.size();
        return telling ? byKey : new HashMap<>();
    }

    private static String key(Marker marker) {
        return StringUtils.substringBefore(
                marker.content().substring(SOURCE.length()).strip(), ' ');
    }
}
