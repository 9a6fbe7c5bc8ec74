package dev.citegate.referee;

import dev.citegate.citation.Citation;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Hyperlink;
import dev.citegate.manuscript.Lock;
import dev.citegate.manuscript.Locks;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.referee.Objection.Harm;
import dev.citegate.reference.Entry;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** No edit reaches into a lock, or into text that reads both as an entry and as a citation. Either may move whole. */
final class LockedText {
    /** Shorter titles turn up in prose too. */
    private static final int TELLING_TITLE = 15;

    private static final Pattern FILE_ENDING =
            Pattern.compile("\\.(?:pdf|docx?|xlsx?|csv|txt|md|png|jpe?g|svg)\\b|\\\\\\p{L}++\\.");

    private record Stretch(Span span, String description, boolean movable) {}

    private final Snapshot draft;
    private final String source;
    private final Map<Integer, List<Citation>> citationsByBlock;
    private final Map<Integer, List<Stretch>> byBlock = new HashMap<>();
    private final List<Stretch> hidden;
    private final BitSet inHidden = new BitSet();

    LockedText(Snapshot draft) {
        this.draft = draft;
        Manuscript manuscript = draft.manuscript();
        this.source = manuscript.source();
        this.citationsByBlock = draft.citations().citations().stream()
                .collect(Collectors.groupingBy(citation -> citation.block().number()));
        this.hidden = Stream.of(
                        manuscript.locks().stream().map(LockedText::stretch),
                        manuscript.hyperlinks().stream().flatMap(this::target).map(LockedText::stretch),
                        manuscript.files().seams().stream().map(seam -> new Stretch(seam, "the end of a file", false)))
                .flatMap(stretches -> stretches)
                .sorted(Comparator.comparing(Stretch::span))
                .toList();
        hidden.forEach(stretch -> inHidden.set(stretch.span.start(), stretch.span.end()));
    }

    List<Objection> breaches(List<Edit> edits) {
        String written = plain(edits.stream().map(Edit::replacement).collect(Collectors.joining("\n")));
        List<Objection> objections = new ArrayList<>();
        for (Edit edit : edits) {
            Span changed = changedPart(edit);
            near(changed)
                    .filter(stretch -> stretch.span.overlaps(changed) && !survives(stretch, edit, written))
                    .forEach(stretch -> objections.add(new Objection(
                            Harm.LOCKED_TEXT,
                            changed.isEmpty() ? edit.span() : overlap(stretch.span, changed),
                            "it would change " + stretch.description)));
        }
        return objections;
    }

    private static Span overlap(Span one, Span other) {
        return new Span(Math.max(one.start(), other.start()), Math.min(one.end(), other.end()));
    }

    private boolean survives(Stretch stretch, Edit edit, String written) {
        String text = plain(Locks.withoutTracking(stretch.span.of(source)));
        return stretch.movable
                && edit.span().contains(stretch.span)
                && (plain(edit.replacement()).contains(text) || written.contains(text));
    }

    /** Escapes and line breaks are spelling, and a DOI has no letter case. */
    private static String plain(String text) {
        return StringUtils.deleteWhitespace(text.replace("\\", "").replace("&amp;", "&"))
                .toLowerCase(Locale.ROOT);
    }

    private Span changedPart(Edit edit) {
        String old = edit.span().of(source);
        String text = edit.replacement();
        int head = Scan.sharedHead(old, text);
        int tail = Scan.sharedTail(old, text);
        return new Span(edit.span().start() + head, edit.span().end() - tail);
    }

    private Stream<Stretch> near(Span span) {
        boolean meetsHidden = !inHidden.get(span.start(), span.end() + 1).isEmpty();
        return Stream.concat(
                meetsHidden ? hidden.stream() : Stream.empty(),
                Neighbours.touching(draft.manuscript().blocks(), Block::span, span).stream()
                        .flatMap(
                                block -> byBlock.computeIfAbsent(block.number(), number -> visibleIn(block)).stream()));
    }

    private List<Stretch> visibleIn(Block block) {
        List<Citation> citations = citationsByBlock.getOrDefault(block.number(), List.of());
        // In an entry or a citation, quotation marks hold a title.
        Stream<Lock> quotations = Locks.quotations(block).stream()
                .filter(lock -> !draft.references().covers(lock.span().start()))
                .filter(lock -> citations.stream().noneMatch(citation -> holdsTitle(citation, lock.span())));
        return Stream.of(
                        Locks.addresses(block.passage()).stream().map(LockedText::stretch),
                        quotations.map(LockedText::stretch),
                        citations.stream()
                                .filter(this::namesFile)
                                .map(citation -> new Stretch(citation.span(), "the name of a file", true)),
                        citations.stream()
                                .filter(this::mayBeAnEntry)
                                .map(citation ->
                                        new Stretch(citation.span(), "what may be an entry and no citation", true)))
                .flatMap(stretches -> stretches)
                .toList();
    }

    private static boolean holdsTitle(Citation citation, Span quoted) {
        return citation.cites().stream().anyMatch(cite -> cite.span().contains(quoted))
                || (citation.form() != Citation.Form.NOTE && citation.span().contains(quoted));
    }

    /** It lies in the list, or opens a paragraph that goes on with the title of its work. */
    private boolean mayBeAnEntry(Citation citation) {
        Passage passage = citation.block().passage();
        if (citation.form() != Citation.Form.NARRATIVE) {
            return false;
        }
        String rest = passage.text().substring(passage.indexAt(citation.span().end()));
        return draft.references().covers(citation.span().start())
                || (rest.startsWith(".")
                        && citation.entries().stream()
                                .map(Entry::work)
                                .flatMap(work ->
                                        Stream.of(work.title(), work.title() + work.container() + work.publisher()))
                                .map(Folding::key)
                                .anyMatch(title -> title.length() >= TELLING_TITLE
                                        && Folding.key(rest).startsWith(title)));
    }

    /** As in "Ito & Park (2020).pdf". */
    private boolean namesFile(Citation citation) {
        return FILE_ENDING
                .matcher(source)
                .region(citation.span().end(), source.length())
                .lookingAt();
    }

    private Stream<Lock> target(Hyperlink link) {
        int at = link.span().of(source).lastIndexOf(link.target());
        return Optional.of(at).filter(found -> found >= 0).stream()
                .flatMap(found -> Locks.addresses(Passage.of(link.target())).stream())
                .map(lock -> new Lock(lock.span().shifted(link.span().start() + at), lock.kind()));
    }

    private static Stretch stretch(Lock lock) {
        return new Stretch(lock.span(), lock.kind().description(), lock.kind() != Lock.Kind.MANAGED);
    }
}
