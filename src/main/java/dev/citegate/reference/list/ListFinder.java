package dev.citegate.reference.list;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Headings;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Reading;
import dev.citegate.reference.parse.EntryStart;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds the stretches of a manuscript that are reference lists. */
final class ListFinder {
    /** A list before its entries are numbered. */
    record Found(Optional<ListRow> heading, Span span, List<ListGroup> groups) {}

    private static final int BARE_LEVEL = 7;
    /** A list is over after so many rows without an entry. */
    private static final int FARTHEST_GROUP = 30;

    private static final int FEWEST_WITHOUT_HEADING = 3;

    private final List<ListRow> rows;
    private final String source;
    private final Function<Passage, Reading> parser;
    /** Whether a typesetter prints the list from a library, so that what stands in its place is likely other text. */
    private final boolean typeset;

    ListFinder(Manuscript manuscript, Function<Passage, Reading> parser) {
        this.rows = ListRow.of(manuscript.blocks());
        this.source = manuscript.source();
        this.parser = parser;
        this.typeset = manuscript.project().hasLibrary()
                && (!manuscript.has(Capability.CONVERSION)
                        || manuscript.blocks().stream()
                                .anyMatch(block -> block.text().contains("[@")));
    }

    List<Found> find() {
        List<Found> lists = new ArrayList<>();
        List<Found> empty = new ArrayList<>();
        int at = 0;
        while (at < rows.size()) {
            Headings.Topic topic = topicAt(at);
            at = topic == Headings.Topic.REFERENCES || topic == Headings.Topic.SOURCES
                    ? readList(at, topic, lists, empty)
                    : at + 1;
        }
        if (!lists.isEmpty() || (typeset && empty.isEmpty())) {
            return lists;
        }
        return empty.isEmpty() ? withoutHeading() : List.of(empty.get(empty.size() - 1));
    }

    /** Returns the row at which to look for the next list. */
    private int readList(int start, Headings.Topic topic, List<Found> lists, List<Found> empty) {
        ListRow heading = rows.get(start);
        boolean certain = topic == Headings.Topic.REFERENCES
                && (heading.is(Block.Kind.HEADING)
                        || heading.isAll(Mark.BOLD)
                        || (heading.isWholeBlock() && !heading.opensItem()));
        List<ListGroup> groups = new ArrayList<>();
        int next = start + 1;
        int at = start;
        do {
            int end = endOfGroup(at + 1);
            ListGroup group = ListGroup.of(rows.subList(at + 1, end), source, parser);
            boolean vouchedFor = certain && (at == start || topicAt(at) == Headings.Topic.GROUP);
            if (!group.members().isEmpty()
                    && ((vouchedFor
                                    && (!typeset
                                            || group.members()
                                                    .get(0)
                                                    .candidate()
                                                    .isLabelled()))
                            || group.isConvincing()
                            || (group.isOfNumberedLinks() && !hasListHeading()))) {
                groups.add(group);
                next = end;
            } else if (at > start && end > at + 1 && !vouchedFor) {
                break;
            }
            at = end;
        } while (at < rows.size() && at - next < FARTHEST_GROUP && isSubheading(at, heading));
        if (!groups.isEmpty()) {
            List<ListGroup.Member> last = groups.get(groups.size() - 1).members();
            lists.add(new Found(
                    Optional.of(heading),
                    new Span(heading.span().start(), last.get(last.size() - 1).end()),
                    groups));
        } else if (certain) {
            empty.add(new Found(Optional.of(heading), withPlaceholder(start), List.of()));
        }
        return next;
    }

    private boolean hasListHeading() {
        return IntStream.range(0, rows.size()).anyMatch(at -> topicAt(at) == Headings.Topic.REFERENCES);
    }

    private Span withPlaceholder(int heading) {
        Span span = rows.get(heading).span();
        boolean follows = heading + 1 < rows.size()
                && !rows.get(heading + 1).is(Block.Kind.HEADING)
                && LineShape.isPlaceholder(rows.get(heading + 1).block().text());
        return follows ? span.cover(rows.get(heading + 1).block().span()) : span;
    }

    private int endOfGroup(int from) {
        return Scan.forward(from, rows.size(), i -> !rows.get(i).is(Block.Kind.TABLE_CELL) && !isHeading(i));
    }

    private boolean isSubheading(int at, ListRow heading) {
        ListRow row = rows.get(at);
        boolean deeper = level(row) > level(heading) || level(row) == BARE_LEVEL;
        return !row.is(Block.Kind.TABLE_CELL)
                && switch (topicAt(at)) {
                    case GROUP -> true;
                    case SOURCES, OTHER -> deeper;
                    case REFERENCES -> level(row) > level(heading);
                    case NOTES, BACK_MATTER, BODY -> false;
                };
    }

    private static int level(ListRow row) {
        return row.is(Block.Kind.HEADING) ? row.block().level() : BARE_LEVEL;
    }

    private boolean isHeading(int at) {
        ListRow row = rows.get(at);
        if (row.is(Block.Kind.HEADING) || topicAt(at) != Headings.Topic.OTHER) {
            return true;
        }
        boolean aboveItsItems = row.opensItem()
                && at + 1 < rows.size()
                && rows.get(at + 1).opensItem()
                && rows.get(at + 1).block().level() > row.block().level();
        return row.opensBlock()
                && couldBeHeading(at)
                && !LineShape.hasDate(row.text())
                && !EntryStart.isName(row.text())
                && (row.isAll(Mark.BOLD) || aboveItsItems || (row.isWholeBlock() && row.length() == 1));
    }

    private Headings.Topic topicAt(int at) {
        ListRow row = rows.get(at);
        if (row.is(Block.Kind.HEADING)) {
            return Headings.topic(row.text());
        }
        if (!couldBeHeading(at)) {
            return Headings.Topic.OTHER;
        }
        Headings.Topic topic = Headings.topic(row.text());
        // Within a paragraph, or as one of its bullets, a short line is more likely a part of an entry.
        boolean setOff =
                (row.opensBlock() && !row.opensItem() && (row.isWholeBlock() || row.length() < Headings.LONGEST / 2))
                        || row.isAll(Mark.BOLD);
        boolean plain = !row.text().endsWith(".") && !row.text().contains(", ");
        return topic == Headings.Topic.REFERENCES
                        || (plain && (setOff || (topic != Headings.Topic.GROUP && row.length() < Headings.LONGEST / 4)))
                ? topic
                : Headings.Topic.OTHER;
    }

    private boolean couldBeHeading(int at) {
        ListRow row = rows.get(at);
        return row.length() <= Headings.LONGEST
                && !row.is(Block.Kind.TABLE_CELL)
                && !row.isAll(Mark.LINK)
                && (row.opensBlock()
                        || (row.length() < Headings.LONGEST / 2
                                && LineShape.isClosed(rows.get(at - 1).text())))
                && (row.isWholeBlock() || !Character.isLowerCase(row.text().charAt(0)));
    }

    /** The last run of blocks that are references on their own evidence. */
    private List<Found> withoutHeading() {
        int end = Scan.back(rows.size(), 0, i -> !opensEntry(i));
        int start = end - 1;
        for (int at = start - 1;
                at >= 0
                        && !isHeading(at)
                        && rows.get(start).block().number()
                                        - rows.get(at).block().number()
                                <= FEWEST_WITHOUT_HEADING;
                at--) {
            start = opensEntry(at) || isNumberedBefore(at, start) ? at : start;
        }
        if (end == 0 || isSetAside(rows.get(start).block())) {
            return List.of();
        }
        int limit = endOfGroup(end);
        ListGroup group = ListGroup.of(rows.subList(start, limit), source, parser);
        List<ListGroup.Member> members = group.members();
        if (members.isEmpty() || !group.isConvincing()) {
            return List.of();
        }
        Span span = new Span(
                members.get(0).candidate().item().span().start(),
                members.get(members.size() - 1).end());
        boolean endsText = span.end() >= rows.get(rows.size() - 1).span().end();
        boolean readable =
                members.stream().allMatch(member -> member.candidate().reading().quality() != Reading.Quality.UNPARSED);
        return members.size() >= FEWEST_WITHOUT_HEADING || (endsText && readable)
                ? List.of(new Found(Optional.empty(), span, List.of(group)))
                : List.of();
    }

    private boolean isNumberedBefore(int at, int next) {
        int number = ListLabel.of(rows.get(at), source).map(ListLabel::number).orElse(-1);
        return number > 0
                && ListLabel.of(rows.get(next), source)
                        .filter(label -> label.number() == number + 1)
                        .isPresent();
    }

    private static boolean isSetAside(Block block) {
        Headings.Topic topic = Headings.topic(block.section().title());
        return topic == Headings.Topic.NOTES
                || Folding.words(block.section().title()).endsWith("reading")
                || Folding.words(block.section().title()).endsWith("publications");
    }

    private boolean opensEntry(int at) {
        ListRow row = rows.get(at);
        if (row.is(Block.Kind.HEADING) || row.is(Block.Kind.TABLE_CELL)) {
            return false;
        }
        Optional<ListLabel> label = ListLabel.of(row, source);
        if (!row.opensBlock() && label.isEmpty()) {
            return false;
        }
        int from = row.from() + label.map(ListLabel::length).orElse(0);
        String text =
                row.block().text().substring(from, Math.min(row.block().text().length(), from + 1000));
        boolean bracketed =
                label.filter(own -> own.form() == ListLabel.Form.BRACKETED).isPresent();
        return LineShape.hasDate(text)
                && !LineShape.opensLikeProse(text)
                && (bracketed || EntryStart.isName(text) || LineShape.opensWithDate(text));
    }
}
