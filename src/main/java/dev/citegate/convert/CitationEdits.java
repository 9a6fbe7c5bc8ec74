package dev.citegate.convert;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.csl.Losses;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Hyperlink;
import dev.citegate.manuscript.Locks;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Note;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Sorted;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Rewrites the citations in the text and in the notes. */
final class CitationEdits {
    /** Joining copies the parts, so a line of nothing but citations must not join without end. */
    private static final int MOST_JOINED = 100;

    private final Manuscript manuscript;
    private final ConversionTarget target;
    private final ConvertedList bibliography;
    private final ConversionGaps gaps;
    private final CiteSplitter parts;
    private final CitationRenderer renderer;
    private final CitingPlaceWriter writer;

    private final Set<Integer> dissolved = new HashSet<>();
    private final List<Edit> edits = new ArrayList<>();
    private @Nullable CitingPlace pending;

    CitationEdits(Manuscript manuscript, ConversionTarget target, ConvertedList bibliography, ConversionGaps gaps) {
        this.manuscript = manuscript;
        this.target = target;
        this.bibliography = bibliography;
        this.gaps = gaps;
        this.parts = new CiteSplitter(manuscript, this::source);
        this.renderer = new CitationRenderer(manuscript, target, bibliography);
        this.writer = new CitingPlaceWriter(manuscript, target, renderer, new CitationPlacement(manuscript));
    }

    /** @param citations in the order in which a reader meets them */
    List<Edit> rewrite(List<Citation> citations) {
        for (Citation citation : citations) {
            citation.cites().forEach(cite -> report(citation, cite));

            if (citation.cites().get(0).pointer() instanceof Pointer.InNote pointer) {
                note(pointer.note(), citation);
            } else if (citation.family() == Family.LINKS && citation.form() == Citation.Form.NARRATIVE) {
                linkedWords(citation);
            } else {
                add(citation, citation.block(), withLink(citation), parts.of(citation, citation.bracket()));
            }
        }
        flush();
        edits.addAll(DissolvedNotes.remove(manuscript, dissolved));
        return edits;
    }

    /** A link that holds nothing but the bracket gives way with it. */
    private Span withLink(Citation citation) {
        Span bracket = citation.bracket();
        Passage passage = citation.block().passage();
        return Sorted.floor(manuscript.hyperlinks(), link -> link.span().start(), bracket.start())
                .map(Hyperlink::span)
                .filter(link -> link.contains(bracket) && passage.text(link).equals(passage.text(bracket)))
                .orElse(bracket);
    }

    /** A link whose words are names and a year gives way to a narrative citation. Other words stay, and are cited after. */
    private void linkedWords(Citation link) {
        flush();
        Cite cite = link.cites().get(0);
        if (link.text().equals(String.valueOf(Passage.OBJECT))) {
            return; // a picture that is a link
        }
        boolean named = cite.link()
                .work()
                .filter(work -> work.title().isEmpty() && work.issued().isDated())
                .isPresent();
        Span span = named ? link.span() : Span.at(link.span().end());
        pending = new CitingPlace(
                link,
                link.block(),
                span,
                List.of(new WordedCite(cite, source(cite), "", "", "", "")),
                named ? CitingPlace.Role.NOUN : CitingPlace.Role.APART,
                Span.at(span.start()));
        flush();
    }

    private Optional<ListedWork> source(Cite cite) {
        return bibliography
                .find(cite)
                .filter(source -> source.hasName() || target.family() == Family.NUMERIC)
                .filter(source ->
                        !(cite.pointer() instanceof Pointer.Address link) || keepsAddress(link.url(), source.work()))
                .filter(source -> !(cite.pointer() instanceof Pointer.InNote) || entrySaysAll(cite, source));
    }

    /** A second link to a page may lead to another part of it. */
    private static boolean keepsAddress(String link, Work work) {
        return work.url().contains(Locks.withoutTracking(link)) || (!work.doi().isEmpty() && link.contains("doi.org/"));
    }

    /** A note's cite gives way only if the list will hold what it says. A word or two may differ, as given names do. */
    private boolean entrySaysAll(Cite cite, ListedWork source) {
        if (source.isLink()) {
            return true; // the note is an address and nothing more
        }
        String note =
                manuscript.markup().balanced(manuscript.source(), cite.span()).of(manuscript.source());
        String entry = source.reading().isEmpty() ? "" : OriginalEntry.of(manuscript, source);
        String visible = blockAt(cite.span()).passage().text(cite.span());
        // A last number that is neither a locator nor the entry's is a page in a form that was not understood.
        String last = StringUtils.substringAfterLast(" " + Folding.words(visible), ' ');
        boolean unreadPage = cite.locator().isEmpty()
                && StringUtils.isNumeric(last)
                && !source.passage().text().isEmpty()
                && !(" " + Folding.words(source.passage().text()) + " ").contains(" " + last + " ");
        String afterPage = cite.locator()
                .filter(at -> cite.span().contains(at.span()))
                .map(at -> blockAt(cite.span())
                        .passage()
                        .text(new Span(at.span().end(), cite.span().end())))
                .orElse("");
        return !unreadPage
                && Losses.onlyInNote(afterPage, source.passage().text()).isEmpty()
                && !SourceExcerpts.cutsLink(note)
                && SourceExcerpts.keepsLinks(manuscript.markup(), note, entry)
                && Losses.onlyInNote(
                                        visible,
                                        source.passage().text()
                                                + source.work().creators().stream()
                                                        .map(Name::display)
                                                        .collect(Collectors.joining())
                                                + cite.locator()
                                                        .map(at -> at.span().of(manuscript.source()))
                                                        .orElse(""))
                                .size()
                        <= 2;
    }

    private Block blockAt(Span span) {
        return manuscript.blockAt(span.start()).orElseThrow();
    }

    private void note(Note note, Citation citation) {
        List<WordedCite> only =
                target.family() == Family.NOTES ? List.of() : DissolvedNotes.dissolve(note, citation, parts);
        if (only.isEmpty()) {
            flush();
            citation.cites().forEach(cite -> source(cite).ifPresent(source -> inCommentary(cite, source)));
            return;
        }
        dissolved.add(citation.block().number());
        for (Span call : note.calls()) {
            add(citation, blockAt(call), call, only);
        }
    }

    /** In a note that stays, a work is a noun of the author's sentence: "For the contrary, see Ito (2020)." */
    private void inCommentary(Cite cite, ListedWork source) {
        String text = manuscript.source();
        Span span = manuscript.markup().balanced(text, cite.span());
        WordedCite part = new WordedCite(
                cite, Optional.of(source), "", "", "", SourceExcerpts.join(manuscript, manuscript.markersIn(span)));
        boolean enclosed = text.startsWith("(", span.start() - 1) && text.startsWith(")", span.end());
        String cited = switch (target.family()) {
            case NOTES -> renderer.inNote(part) + part.markers();
            case NUMERIC -> renderer.narrative(part, false);
            default -> enclosed ? renderer.byName(List.of(part), false, false) : renderer.narrative(part, false);
        };

        String old = manuscript.markup().withoutClosers(span.of(text)).replace('"', '”');
        boolean tookStop = old.endsWith(".”")
                || (old.endsWith(".")
                        && !text.startsWith(".", span.end())
                        && !text.startsWith(",", span.end())
                        && !text.startsWith(";", span.end()));
        String stop = tookStop
                ? "."
                : old.endsWith(",”") || old.endsWith(",") ? "," : old.endsWith(";") || old.endsWith(";”") ? ";" : "";
        edits.add(Edit.replace(span, renderer.closed(cited, stop)));
    }

    /** Citations that touch, such as "[1] [2]" or two calls, become one. */
    private void add(Citation citation, Block block, Span span, List<WordedCite> cited) {
        CitingPlace last = pending;
        if (last != null
                && last.parts().size() < MOST_JOINED
                && last.block().number() == block.number()
                && last.origin().family() == citation.family()
                && last.span().end() <= span.start()
                && citation.form() != Citation.Form.NARRATIVE
                && touch(last, manuscript.source().substring(last.span().end(), span.start()))) {
            pending = SentenceRoles.site(
                    joined(last.origin(), citation),
                    block,
                    last.span().cover(span),
                    Stream.concat(last.parts().stream(), cited.stream()).toList());
            return;
        }
        flush();
        pending = SentenceRoles.site(citation, block, span, cited);
    }

    /** Between numbers or calls, a comma is theirs and not the sentence's. */
    private static boolean touch(CitingPlace last, String between) {
        return StringUtils.containsOnly(
                between,
                last.origin().family() == Family.NUMERIC || last.origin().family() == Family.LINKS || last.isRaised()
                        ? " ,\r\n"
                        : " ");
    }

    private static Citation joined(Citation first, Citation second) {
        List<Cite> cites =
                Stream.concat(first.cites().stream(), second.cites().stream()).toList();
        return new Citation(
                first.family(),
                first.form(),
                first.block(),
                first.span().cover(second.span()),
                first.bracket().cover(second.bracket()),
                cites);
    }

    private void flush() {
        if (pending != null
                && pending.parts().stream().anyMatch(part -> part.source().isPresent())) {
            edits.addAll(writer.write(pending));
        }
        pending = null;
    }

    private void report(Citation citation, Cite cite) {
        String text = "“" + StringUtils.abbreviate(citation.block().passage().text(cite.span()), "…", 60) + "”";
        Link link = cite.link();
        if (link instanceof Link.Orphan) {
            gaps.add(
                    cite.span(),
                    text + " was kept as written, because no entry fits it.",
                    "Add the entry, then convert again.");
        } else if (link instanceof Link.Ambiguous several) {
            String names = several.candidates().stream()
                    .map(entry -> entry.work().shortName())
                    .collect(Collectors.joining("; "));
            gaps.add(
                    cite.span(),
                    text + " was kept as written, because it fits several entries: " + names + ".",
                    "Say which one is meant, then convert again.");
        } else if (link instanceof Link.Listed listed && listed.agreement() != Link.Agreement.EXACT) {
            gaps.add(
                    cite.span(),
                    text + " was taken to mean " + listed.target().work().shortName() + ", although the two differ.",
                    "Check that this is the work meant.");
        } else if (link.work().isPresent() && source(cite).isEmpty()) {
            String reason = cite.pointer() instanceof Pointer.InNote
                    ? "an entry might not hold all that this note says"
                    : cite.pointer() instanceof Pointer.Address
                            ? "its entry has another form of the address"
                            : "its entry shows no author or title";
            gaps.add(
                    cite.span(),
                    text + " was kept as written, because " + reason + ".",
                    "Put it into " + target.title() + " by hand.");
        }
        if (target.family() == Family.AUTHOR_PAGE && cite.locator().isEmpty()) {
            source(cite)
                    .filter(source -> source.work().type() != WorkType.WEB_PAGE)
                    .ifPresent(source -> gaps.group(
                            cite.span(),
                            source.shortName(),
                            target.title() + " cites a page, and the draft gives none for citations of",
                            "Add the page wherever a passage is meant, not the whole work."));
        }
    }
}
