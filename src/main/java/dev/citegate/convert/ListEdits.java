package dev.citegate.convert;

import dev.citegate.citation.Family;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Rewrites the reference lists: each place in a list gets the entry that now belongs there. */
record ListEdits(
        Manuscript manuscript,
        ConversionTarget target,
        ConvertedList bibliography,
        EntryWriter writer,
        ConversionGaps gaps) {

    private static final Pattern LIST_OPENS = Pattern.compile("<[ou]l\\b[^<>]*+>\\s*+\\z");
    private static final Pattern LIST_CLOSES = Pattern.compile("\\s*+</[ou]l>");
    private static final Pattern LIST_NUMBER = Pattern.compile("\\d++[.)] ");
    private static final Pattern ANCHOR = Pattern.compile("<(a|span) (?:id|name)=[^<>\\s]++ ?/?>");
    private static final int LONGEST_TAG = 200;

    /** The edits to the lists that there are. Works without an entry join the last of them. */
    List<Edit> rewrite(RefList references) {
        Map<Integer, Integer> ranks = new HashMap<>();
        bibliography.sources().forEach(source -> ranks.put(source.id(), ranks.size()));
        List<Edit> edits = new ArrayList<>();
        for (RefList.Part part : references.parts()) {
            part.heading().flatMap(this::rename).ifPresent(edits::add);
            if (target.family() == Family.NUMERIC && part.groups().size() > 1) {
                gaps.add(
                        Span.at(part.span().start()),
                        "The list keeps its sub-headings, so its numbers do not run in order.",
                        "Remove the sub-headings, and run fix.");
            }
            for (List<Entry> group :
                    part.groups().stream().filter(entries -> !entries.isEmpty()).toList()) {
                boolean last = group.get(group.size() - 1).index()
                        == references.entries().size();
                List<ListedWork> sources = Stream.concat(
                                group.stream().map(bibliography::of), last ? unlisted() : Stream.empty())
                        .sorted(Comparator.comparing(source -> ranks.getOrDefault(source.id(), 0)))
                        .toList();
                edits.addAll(fill(group, sources));
                edits.addAll(unwrap(group));
            }
        }
        if (references.isEmpty()
                && !references.parts().isEmpty()
                && unlisted().findAny().isPresent()) {
            Span part = references.parts().get(references.parts().size() - 1).span();
            int end = manuscript
                    .lines()
                    .span(manuscript.lines().line(Math.max(0, part.end() - 1)))
                    .end();
            edits.add(Edit.insert(end, newline() + newline() + newEntries()));
        }
        return edits;
    }

    /** A whole list with its heading, at the end of a manuscript that has none; nothing if nothing is cited. */
    Optional<Edit> newList() {
        int level = manuscript.blocks().stream()
                .filter(block -> block.kind() == Block.Kind.HEADING)
                .skip(1) // the first may be the title
                .mapToInt(Block::level)
                .min()
                .orElse(2);
        String blank = newline() + newline();
        String heading = blank + target.markup().heading(level, heading()) + blank;
        return Optional.of(newEntries())
                .filter(entries -> !entries.isEmpty())
                .map(entries -> Edit.insert(manuscript.endOfText(), heading + entries));
    }

    private String newEntries() {
        List<ListedWork> sources = unlisted().toList();
        return IntStream.range(0, sources.size())
                .mapToObj(place -> text(sources, place, ""))
                .collect(Collectors.joining(newline() + newline()));
    }

    private Stream<ListedWork> unlisted() {
        return bibliography.sources().stream().filter(source -> source.entry().isEmpty());
    }

    private List<Edit> fill(List<Entry> places, List<ListedWork> sources) {
        String text = manuscript.source();
        String bullet = target.family() == Family.NUMERIC ? "" : OriginalEntry.bullet(text, places.get(0));
        List<Edit> edits = new ArrayList<>();
        for (int i = 0; i < sources.size(); i++) {
            ListedWork source = sources.get(i);
            String entry = text(sources, i, bullet);
            if (i >= places.size()) {
                Span end = Span.at(places.get(places.size() - 1).extent().end());
                edits.add(new Edit(end, newline() + newline() + entry, source.place()));
                continue;
            }
            Span place = places.get(i).extent();
            // Items of a list may touch; paragraphs that did would run together.
            boolean touches = i + 1 < places.size()
                    && manuscript.lines().line(places.get(i + 1).extent().start())
                            == manuscript.lines().line(place.end()) + 1;
            String spaced =
                    touches && bullet.isEmpty() && !LIST_NUMBER.matcher(entry).lookingAt() ? entry + newline() : entry;
            if (!spaced.equals(place.of(text))) {
                edits.add(new Edit(place, spaced, source.place()));
            }
        }
        return edits;
    }

    /** The new entries are Markdown, which the tags of an HTML list around them would print as it is typed. */
    private List<Edit> unwrap(List<Entry> places) {
        String text = manuscript.source();
        int start = places.get(0).extent().start();
        int end = places.get(places.size() - 1).extent().end();
        Matcher opens = LIST_OPENS.matcher(text).region(Math.max(0, start - LONGEST_TAG), start);
        Matcher closes = LIST_CLOSES.matcher(text).region(end, text.length());
        return opens.find() && closes.lookingAt()
                ? List.of(Edit.delete(new Span(opens.start(), start)), Edit.delete(new Span(end, closes.end())))
                : List.of();
    }

    /** The entry at a place among those that follow one another. */
    private String text(List<ListedWork> sources, int place, String bullet) {
        ListedWork source = sources.get(place);
        EntryWriter.Written written = writer.write(source, place > 0 && hasSameAuthors(sources.get(place - 1), source));
        String above = source.entry()
                .map(entry -> manuscript
                        .source()
                        .substring(entry.extent().start(), entry.span().start()))
                .orElse("");

        String label = !bibliography.keepsLabel(source) || target.family() == Family.NUMERIC
                ? written.label()
                : source.entry()
                        .flatMap(Entry::label)
                        .map(old -> "[" + old.text() + "] ")
                        .orElse("");
        String entry = bullet + label + anchors(source, written.body()) + written.body();
        boolean item = !bullet.isEmpty() || LIST_NUMBER.matcher(label).lookingAt();
        return above + entry + source.entry().map(old -> annotation(old, item)).orElse("");
    }

    /** The targets that links into the list lead to, unless the new entry has them still. */
    private String anchors(ListedWork source, String body) {
        return source.entry().stream()
                .flatMap(entry ->
                        ANCHOR.matcher(entry.span().of(manuscript.source())).results())
                .filter(tag -> !body.contains(tag.group()))
                .map(tag -> tag.group() + (tag.group().endsWith("/>") ? "" : "</" + tag.group(1) + ">"))
                .collect(Collectors.joining());
    }

    /** What the author wrote below an entry. Outside a list, its indent would make it code. */
    private String annotation(Entry entry, boolean item) {
        String text =
                manuscript.source().substring(entry.span().end(), entry.extent().end());
        int indent = text.lines()
                .skip(1)
                .filter(line -> !line.isBlank())
                .mapToInt(line -> Scan.past(line, 0, " \t"))
                .min()
                .orElse(0);
        return item ? text : text.replaceAll("(?<=[\r\n])[ \t]{" + indent + "}", "");
    }

    private static boolean hasSameAuthors(ListedWork above, ListedWork source) {
        Work work = source.work();
        return above.isClean()
                && !work.authors().isEmpty()
                && !work.moreAuthors()
                && !above.work().moreAuthors()
                && work.authors().equals(above.work().authors());
    }

    /** A heading that says more than "References" is the author's. A section number before it stays. */
    private Optional<Edit> rename(Passage heading) {
        String text = heading.text();
        int from = Scan.past(text, 0, c -> !Character.isLetter(c));
        String words = StringUtils.stripEnd(text.substring(from), ":： ");
        String wanted = words.equals(words.toUpperCase(Locale.ROOT)) ? heading().toUpperCase(Locale.ROOT) : heading();
        if (target.isSheetOnly() || words.equals(wanted) || !Lexicon.PLAIN_LIST_HEADING.has(Folding.words(words))) {
            return Optional.empty();
        }
        return Optional.of(Edit.replace(heading.source(from, from + words.length()), wanted));
    }

    private String heading() {
        return target.profile().governing(manuscript.source()).list().heading();
    }

    private String newline() {
        return manuscript.lines().separator();
    }
}
