package dev.citegate.report.html;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Hyperlink;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Note;
import dev.citegate.manuscript.TextBetweenBlocks;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** Lays out the draft as it came, with its citations linked, and in the margin what the other sections say of it. */
final class HtmlManuscript {
    private static final int LONGEST_TITLE = 200;
    private static final int DEEPEST_LEVEL = 4;

    private final Draft draft;
    private final Anchors anchors;
    private final List<Part> parts = new ArrayList<>();
    /** The part that each stretch of the source belongs to. */
    private final NavigableMap<Integer, Part> owners = new TreeMap<>();

    /** One of a paragraph, a table, a display of code or maths and the name of the file that follows, with its margin. */
    record Row(
            Optional<Prose> prose,
            List<List<List<MarkedText.Segment>>> table,
            String display,
            String file,
            Margin margin) {
        public boolean isTable() {
            return !table.isEmpty();
        }
    }

    /** {@code citedAt} leads from an entry or a note back into the text. */
    record Prose(
            String tag,
            String kind,
            int level,
            String label,
            List<MarkedText.Segment> segments,
            Anchors.PlaceList citedAt) {
        public boolean isCited() {
            return !citedAt.shown().isEmpty();
        }
    }

    record Margin(Set<Remark> remarks, Set<Corrected> corrections) {
        Margin() {
            this(new LinkedHashSet<>(), new LinkedHashSet<>());
        }

        public boolean isUsed() {
            return !remarks.isEmpty() || !corrections.isEmpty();
        }
    }

    /** A link to a correction's row. */
    record Corrected(String target, List<Phrase> basis) {}

    record Remark(MarkedText.Flag flag, List<Phrase> message) {}

    /** The cells of a table share one margin. */
    private record Part(
            ShownParagraph paragraph, TextBetweenBlocks before, MarkedText markup, Margin margin, List<Span> citedAt) {}

    HtmlManuscript(Draft draft, List<Finding> findings, Anchors anchors) {
        this.draft = draft;
        this.anchors = anchors;
        ShownParagraph.of(draft, findings).forEach(this::add);
        draft.citations().citations().forEach(this::link);
        draft.manuscript().notes().forEach(this::link);
        for (Hyperlink link : draft.manuscript().hyperlinks()) {
            MarkedText.Href.external(link.target()).ifPresent(href -> link(link.span(), href));
        }
    }

    void mark(Finding finding, MarkedText.Flag flag) {
        Part part = owner(finding.span().start());
        part.markup()
                .tint(finding.span(), MarkedText.Tint.valueOf(finding.severity().name()));
        part.markup().flag(finding.span(), flag);
        part.margin().remarks().add(new Remark(flag, Phrase.of(finding.message())));
    }

    void flag(Span span, MarkedText.Flag flag) {
        owner(span.start()).markup().flag(span, flag);
    }

    void markCorrection(Span words, Corrected row) {
        Part part = owner(words.start());
        part.markup().tint(words, MarkedText.Tint.CORRECTION);
        part.margin().corrections().add(row);
    }

    /** Called once, when everything else that links into the manuscript has been made. */
    List<Row> rows() {
        List<Anchors.PlaceList> backLinks =
                parts.stream().map(part -> anchors.places(part.citedAt())).toList();
        anchors.wanted().forEach(words -> owner(words.start()).markup().target(words, anchors.over(words)));
        boolean severalFiles = draft.manuscript().files().all().size() > 1;
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            if (i > 0 && continuesTable(parts.get(i - 1), part.paragraph(), part.before())) {
                addCell(part, rows.get(rows.size() - 1).table());
                continue;
            }
            display(part.before()).ifPresent(rows::add);
            if (severalFiles && (i == 0 || !fileOf(part).equals(fileOf(parts.get(i - 1))))) {
                rows.add(new Row(Optional.empty(), List.of(), "", fileOf(part), new Margin()));
            }
            if (part.paragraph().is(Block.Kind.TABLE_CELL)) {
                rows.add(new Row(Optional.empty(), new ArrayList<>(), "", "", part.margin()));
                addCell(part, rows.get(rows.size() - 1).table());
            } else {
                rows.add(new Row(Optional.of(prose(part, backLinks.get(i))), List.of(), "", "", part.margin()));
            }
        }
        display(gapBefore(draft.manuscript().endOfText())).ifPresent(rows::add);
        return rows;
    }

    private void add(ShownParagraph paragraph) {
        Span span = paragraph.span();
        TextBetweenBlocks gap =
                gapBefore(Math.min(span.start(), draft.manuscript().endOfText()));
        Optional<Part> previous = Optional.ofNullable(owners.lastEntry()).map(Map.Entry::getValue);
        Margin margin = previous.filter(part -> continuesTable(part, paragraph, gap))
                .map(Part::margin)
                .orElseGet(Margin::new);
        Part part = new Part(
                paragraph, gap, new MarkedText(paragraph.passage(), draft.source()), margin, new ArrayList<>());
        parts.add(part);
        owners.put(previous.isEmpty() ? 0 : span.start(), part);
        // A LaTeX footnote stands within its paragraph, which goes on after it.
        previous.filter(outer -> outer.paragraph().span().end() > span.end())
                .ifPresent(outer -> owners.put(span.end(), outer));
    }

    private String fileOf(Part part) {
        return draft.manuscript()
                .files()
                .fileAt(part.paragraph().span().start())
                .path();
    }

    /** Front matter and a preamble are not shown. */
    private TextBetweenBlocks gapBefore(int offset) {
        Manuscript manuscript = draft.manuscript();
        if (!owners.isEmpty()) {
            return TextBetweenBlocks.of(
                    manuscript, owner(Integer.MAX_VALUE).paragraph().span().end(), offset);
        }
        return TextBetweenBlocks.opening(manuscript, offset);
    }

    private Part owner(int offset) {
        return Objects.requireNonNull(owners.floorEntry(offset)).getValue();
    }

    /** A narrative citation of one work is a link as a whole, to its closing bracket. */
    private void link(Citation citation) {
        boolean whole =
                citation.form() == Citation.Form.NARRATIVE && citation.cites().size() == 1;
        citation.cites().forEach(cite -> link(cite, whole ? citation.span() : cite.span()));
    }

    private void link(Cite cite, Span span) {
        List<Entry> reached = cite.link() instanceof Link.Ambiguous doubt
                ? doubt.candidates()
                : cite.link().entry().stream().toList();
        reached.forEach(entry -> owner(entry.span().start()).citedAt().add(cite.span()));
        link(
                span,
                reached.stream()
                        .findFirst()
                        .map(entry -> new MarkedText.Href(
                                "cite",
                                "#" + anchors.at(entry.span().start()),
                                StringUtils.abbreviate(entry.text(), "…", LONGEST_TITLE),
                                ""))
                        .orElse(new MarkedText.Href("cite", "", "", "")));
    }

    private void link(Note note) {
        if (note.blocks().isEmpty()) {
            return;
        }
        int start = note.blocks().get(0).span().start();
        for (Span call : note.calls()) {
            owner(start).citedAt().add(call);
            link(call, new MarkedText.Href("call", "#" + anchors.at(start), "", note.label()));
        }
    }

    private void link(Span span, MarkedText.Href href) {
        owner(span.start()).markup().link(span, href);
    }

    private static boolean continuesTable(Part previous, ShownParagraph next, TextBetweenBlocks between) {
        return previous.paragraph().is(Block.Kind.TABLE_CELL) && next.is(Block.Kind.TABLE_CELL) && !between.endsTable();
    }

    private static void addCell(Part cell, List<List<List<MarkedText.Segment>>> table) {
        boolean opensRow = table.isEmpty() || cell.before().endsRow();
        if (opensRow) {
            table.add(new ArrayList<>());
        }
        List<List<MarkedText.Segment>> row = table.get(table.size() - 1);
        row.addAll(Collections.nCopies(cell.before().emptyCells(opensRow), List.of()));
        row.add(cell.markup().segments());
    }

    private static Optional<Row> display(TextBetweenBlocks gap) {
        return Optional.of(gap.display())
                .filter(source -> !source.isEmpty())
                .map(source -> new Row(Optional.empty(), List.of(), source, "", new Margin()));
    }

    /** The page's own headings take the first two levels. */
    private static Prose prose(Part part, Anchors.PlaceList citedAt) {
        ShownParagraph paragraph = part.paragraph();
        int level = Math.min(paragraph.level(), DEEPEST_LEVEL);
        String tag = paragraph.is(Block.Kind.HEADING)
                ? "h" + (level + 2)
                : paragraph.is(Block.Kind.QUOTATION) ? "blockquote" : "p";
        return new Prose(
                tag, paragraph.kind(), level, paragraph.label(), part.markup().segments(), citedAt);
    }
}
