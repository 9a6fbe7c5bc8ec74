package dev.citegate.report.html;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Span;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * The element ids of one document. It remembers each place in the manuscript that something links to, so that the
 * manuscript, which is laid out last, has a target for every one.
 */
final class Anchors {
    private static final int PREFIX_BYTES = 5;
    private static final int MOST_LINKS = 100;
    private static final Pattern DETAIL = Pattern.compile(" under “|, at “");

    private final Manuscript manuscript;
    private final String prefix;
    private final NavigableSet<Span> wanted = new TreeSet<>();

    /** A link into the manuscript: "line 12". A {@code detail} tells how to find a place that has no line number. */
    record Place(String name, String detail, String target) {}

    /** Links to the first of some places, and how many are left out. */
    record PlaceList(List<Place> shown, int more) {
        public Optional<Place> first() {
            return shown.stream().findFirst();
        }

        public boolean isCut() {
            return more > 0;
        }
    }

    Anchors(Manuscript manuscript) {
        this.manuscript = manuscript;
        this.prefix = "d" + HexFormat.of().formatHex(HtmlTemplates.sha256(manuscript.name()), 0, PREFIX_BYTES);
    }

    String prefix() {
        return prefix;
    }

    String id(String kind, int number) {
        return prefix + "-" + kind + number;
    }

    /** The id of a source offset. */
    String at(int offset) {
        return over(Span.at(offset));
    }

    /** The id of some words, which a link to them highlights. */
    String over(Span words) {
        wanted.add(words);
        return id("at", words.start()) + (words.isEmpty() ? "" : "-" + words.end());
    }

    Place place(Span words) {
        String whole = manuscript.place(words.start());
        String name = brief(whole);
        return new Place(name, name.equals(whole) ? "" : whole, over(words));
    }

    /** A link needs neither the heading nor the words by which an author would search a Word file. */
    private static String brief(String place) {
        return DETAIL.split(place, 2)[0];
    }

    /** One link for each line, page or paragraph. */
    PlaceList places(List<Span> spans) {
        Map<String, Span> firsts = new LinkedHashMap<>();
        spans.forEach(span -> firsts.putIfAbsent(brief(manuscript.place(span.start())), span));
        return new PlaceList(
                firsts.values().stream().limit(MOST_LINKS).map(this::place).toList(),
                Math.max(0, firsts.size() - MOST_LINKS));
    }

    List<Span> wanted() {
        return List.copyOf(wanted);
    }
}
