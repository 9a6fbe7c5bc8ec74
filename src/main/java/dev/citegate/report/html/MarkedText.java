package dev.citegate.report.html;

import com.google.common.collect.Lists;
import dev.citegate.text.Ids;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One passage, and what is laid over it: links, tints, flags and link targets. Every span given is a source span. */
final class MarkedText {
    private static final Pattern ADDRESS = Pattern.compile("https?://[^\\s<>\"\uFFFC]*[^\\s<>\"\uFFFC.,;:)\\]]");

    private final Passage passage;
    private final String source;
    private final NavigableMap<Integer, Linked> links = new TreeMap<>();
    private final NavigableMap<Integer, List<String>> targets = new TreeMap<>();
    private final NavigableMap<Integer, Set<Flag>> flags = new TreeMap<>();
    private final Map<Tint, BitSet> tints = new EnumMap<>(Tint.class);

    /** The ids of the words that links lead to, where they start and where they end. */
    private final NavigableMap<Integer, List<String>> wordEdges = new TreeMap<>();

    /** The ids of those words that the text has reached while it is laid out. */
    private final Set<String> within = new LinkedHashSet<>();

    /** Where several meet, the first one shows. */
    enum Tint {
        ERROR,
        WARNING,
        CORRECTION,
        NOTE
    }

    /** A link; {@code label} stands in for the text that it covers, unless it is empty. */
    record Href(String kind, String address, String title, String label) {
        /** Only web addresses are live. */
        static Optional<Href> external(String address) {
            return address.regionMatches(true, 0, "https://", 0, 8) || address.regionMatches(true, 0, "http://", 0, 7)
                    ? Optional.of(new Href("external", address, "", ""))
                    : Optional.empty();
        }
    }

    /** A small badge after some text, which leads to what is said of it. */
    record Flag(String symbol, String kind, String title, String target) {}

    /** Text that is one link or none, with the link targets before it and the flags after it. */
    record Segment(List<String> targets, Optional<Href> link, List<Piece> pieces, List<Flag> flags) {}

    /** Text that is set alike, within these tags; {@code words} holds the ids of the links that highlight it. */
    record Piece(String text, List<String> tags, String tint, String words) {
        public List<String> closingTags() {
            return Lists.reverse(tags);
        }
    }

    private record Linked(int end, Href href) {}

    MarkedText(Passage passage, String source) {
        this.passage = passage;
        this.source = source;
    }

    /** Of links that overlap, the first one given stands. */
    void link(Span span, Href href) {
        link(passage.indexAt(span.start()), endOf(span), href);
    }

    void target(Span words, String id) {
        targets.computeIfAbsent(passage.indexAt(words.start()), index -> new ArrayList<>())
                .add(id);
        if (!words.isEmpty()) {
            Span shown = visible(words);
            Stream.of(shown.start(), shown.end())
                    .forEach(edge -> wordEdges
                            .computeIfAbsent(edge, index -> new ArrayList<>())
                            .add(id));
        }
    }

    void flag(Span span, Flag flag) {
        flags.computeIfAbsent(endOf(span), index -> new LinkedHashSet<>()).add(flag);
    }

    void tint(Span span, Tint tint) {
        Span shown = visible(span);
        tints.computeIfAbsent(tint, key -> new BitSet()).set(shown.start(), shown.end());
    }

    List<Segment> segments() {
        ADDRESS.matcher(passage.text())
                .results()
                .forEach(found ->
                        Href.external(found.group()).ifPresent(href -> link(found.start(), found.end(), href)));
        NavigableSet<Integer> cuts = cuts();
        List<Segment> segments = new ArrayList<>();
        int from = 0;
        do {
            Optional<Linked> linked = Optional.ofNullable(links.get(from));
            int to = linked.isPresent() ? linked.get().end() : nextStop(from);
            Optional<Href> href = linked.map(Linked::href);
            String label = href.map(Href::label).orElse("");
            segments.add(new Segment(
                    flat(targets.subMap(from, true, to, to == passage.length())),
                    href,
                    label.isEmpty() ? pieces(from, to, cuts) : List.of(new Piece(label, List.of("sup"), "", "")),
                    flat(flags.subMap(from, from == 0, to, true))));
            from = to;
        } while (from < passage.length());
        return segments;
    }

    private void link(int from, int to, Href href) {
        Map.Entry<Integer, Linked> before = links.lowerEntry(to);
        if (from < to && (before == null || before.getValue().end() <= from)) {
            links.put(from, new Linked(to, href));
        }
    }

    /** A span within code, maths or an entity takes the whole of it. */
    private int endOf(Span span) {
        int end = passage.indexAt(span.end());
        return end < passage.length() && passage.source(end, end + 1).start() < span.end() ? end + 1 : end;
    }

    /** The characters of a span; of one that holds only markup, the one before it. */
    private Span visible(Span span) {
        int end = endOf(span);
        int start = passage.indexAt(span.start());
        return new Span(start < end ? start : Math.max(0, end - 1), end);
    }

    private int nextStop(int from) {
        int stop = passage.length();
        for (NavigableMap<Integer, ?> layer : List.of(links, targets, flags)) {
            stop = Math.min(stop, Objects.requireNonNullElse(layer.higherKey(from), stop));
        }
        return stop;
    }

    /** Where the setting of the text changes. */
    private NavigableSet<Integer> cuts() {
        NavigableSet<Integer> cuts = new TreeSet<>(wordEdges.keySet());
        for (Mark mark : Mark.FONT) {
            passage.stretches(mark).forEach(stretch -> Collections.addAll(cuts, stretch.start(), stretch.end()));
        }
        for (BitSet tinted : tints.values()) {
            for (int at = tinted.nextSetBit(0); at >= 0; at = tinted.nextSetBit(tinted.nextClearBit(at))) {
                Collections.addAll(cuts, at, tinted.nextClearBit(at));
            }
        }
        String text = passage.text();
        for (int at = text.indexOf(Passage.OBJECT); at >= 0; at = text.indexOf(Passage.OBJECT, at + 1)) {
            Collections.addAll(cuts, at, at + 1);
        }
        return cuts;
    }

    private List<Piece> pieces(int from, int to, NavigableSet<Integer> cuts) {
        List<Piece> pieces = new ArrayList<>();
        int start = from;
        while (start < to) {
            int end = Math.min(to, Objects.requireNonNullElse(cuts.higher(start), to));
            pieces.add(
                    passage.text().charAt(start) == Passage.OBJECT
                            ? new Piece(
                                    passage.source(start, end).of(source),
                                    List.of("code"),
                                    tintAt(start),
                                    wordsAt(start))
                            : new Piece(text(start, end), tagsAt(start), tintAt(start), wordsAt(start)));
            start = end;
        }
        return pieces;
    }

    /** A line break is a space, but not in a script that has none. */
    private String text(int from, int to) {
        String all = passage.text();
        StringBuilder text = new StringBuilder();
        for (int i = from; i < to; i++) {
            boolean joins = all.charAt(i) == ' '
                    && i > 0
                    && i + 1 < all.length()
                    && passage.has(Mark.LINE_BREAK, i)
                    && Scripts.join(all.charAt(i - 1), all.charAt(i + 1));
            if (!joins) {
                text.append(all.charAt(i));
            }
        }
        return text.toString();
    }

    /** Call it with rising indexes: each edge that it passes opens its words or closes them. */
    private String wordsAt(int index) {
        Map<Integer, List<String>> passed = wordEdges.headMap(index, true);
        for (String id : flat(passed)) {
            if (!within.add(id)) {
                within.remove(id);
            }
        }
        passed.clear();
        return String.join(" ", within);
    }

    private List<String> tagsAt(int index) {
        return tags(mark -> passage.has(mark, index));
    }

    static List<String> tags(Predicate<Mark> set) {
        return Stream.of(Mark.values())
                .filter(set)
                .map(mark -> switch (mark) {
                    case ITALIC -> "i";
                    case BOLD -> "b";
                    case SUPERSCRIPT -> "sup";
                    case SUBSCRIPT -> "sub";
                    case LINK, LINE_BREAK, NOTE_CALL -> "";
                })
                .filter(tag -> !tag.isEmpty())
                .toList();
    }

    private String tintAt(int index) {
        return tints.entrySet().stream()
                .filter(tint -> tint.getValue().get(index))
                .map(tint -> Ids.of(tint.getKey()))
                .findFirst()
                .orElse("");
    }

    private static <T> List<T> flat(Map<Integer, ? extends Collection<T>> layer) {
        List<T> all = new ArrayList<>();
        layer.values().forEach(all::addAll);
        return all;
    }
}
