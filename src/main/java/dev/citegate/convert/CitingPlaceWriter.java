package dev.citegate.convert;

import dev.citegate.citation.Cite;
import dev.citegate.citation.CiteMarkers;
import dev.citegate.citation.Family;
import dev.citegate.citation.Pointer;
import dev.citegate.csl.SheetTraits;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Turns one site into edits. Sites must come in the order in which a reader meets them. */
record CitingPlaceWriter(
        Manuscript manuscript, ConversionTarget target, CitationRenderer renderer, CitationPlacement placement) {
    private static final String CALL = String.valueOf(Passage.OBJECT);

    List<Edit> write(CitingPlace found) {
        boolean sameFamily = found.origin().family() == target.family() && found.role() != CitingPlace.Role.NOUN;
        List<WordedCite> staying = found.parts().stream()
                .filter(part -> part.source().isEmpty() && !sameFamily)
                .toList();
        List<WordedCite> moving = found.parts().stream()
                .filter(part -> part.source().isPresent() || sameFamily)
                .toList();
        boolean keepOrder = found.role() == CitingPlace.Role.NAMED && target.family() != Family.NUMERIC;
        CitingPlace site = found.with(keepOrder ? moving : renderer.sorted(moving));
        String kept = abbreviation(site) + kept(found, staying);
        if (isNoteWithinNote(site)) {
            return List.of(Edit.replace(
                    site.names().cover(site.span()),
                    renderer.inNote(moving.get(0)) + moving.get(0).markers()));
        }
        List<Edit> edits = new ArrayList<>(rename(site));
        edits.addAll(site.role() == CitingPlace.Role.NOUN ? noun(site, kept) : cite(site, kept));
        edits.addAll(reorderMarkers(site));
        return edits;
    }

    /** A note cannot call another. Where a narrative citation ends a clause of one, the note's form takes its place. */
    private boolean isNoteWithinNote(CitingPlace site) {
        return target.family() == Family.NOTES
                && site.block().kind() == Block.Kind.NOTE
                && site.role() == CitingPlace.Role.NAMED
                && site.origin().cites().size() == 1
                && !site.parts().get(0).hasWords()
                && Strings.CS.startsWithAny(
                        manuscript
                                .source()
                                .substring(
                                        site.span().end(), site.block().span().end()),
                        ".",
                        ";");
    }

    /** The short form of a group's name that a narrative citation introduces, which the prose may go on to use. */
    private String abbreviation(CitingPlace site) {
        return site.role() == CitingPlace.Role.NAMED
                        && site.parts().get(0).cite().pointer() instanceof Pointer.AuthorDate pointer
                        && !target.profile().citations().abbreviatesGroups()
                ? pointer.abbreviation()
                        .filter(site.span()::contains)
                        .map(span -> span.of(manuscript.source()))
                        .filter(letters -> !letters.equals(site.names().of(manuscript.source())))
                        .map(letters -> " (" + letters + ")")
                        .orElse("")
                : "";
    }

    private List<Edit> cite(CitingPlace site, String kept) {
        List<WordedCite> parts = site.parts();
        boolean words = parts.stream().anyMatch(WordedCite::hasWords);
        if (target.family() == Family.NOTES && site.block().kind() != Block.Kind.NOTE) {
            return withNote(placement.raised(site, kept, CALL), withOriginalAuthor(site));
        }
        if (target.family() == Family.NUMERIC && !words) {
            String numbers = renderer.numbers(parts);
            if (renderer.raisesNumbers() && !site.isRaised() && placement.wouldBePower(site)) {
                return placement.bracketed(site, (kept + " (ref. " + numbers + ")").strip());
            }
            return renderer.raisesNumbers()
                    ? placement.raised(site, kept, numbers)
                    : placement.bracketed(site, (kept + " " + numbers).strip());
        }
        boolean chinese = isChinese(site);
        SheetTraits.Frame frame = renderer.frame(chinese);
        String text = switch (target.family()) {
            case NUMERIC -> renderer.numbersWithWords(parts);
            case NOTES ->
                parts.stream()
                        .map(part -> part.around(renderer.inNote(part)) + part.markers())
                        .collect(Collectors.joining("; "));
            default -> renderer.byName(parts, site.role() == CitingPlace.Role.NAMED, chinese);
        };
        if (site.role() == CitingPlace.Role.APART && kept.isEmpty() && CitationPlacement.closesParenthesis(site)) {
            return placement.bare(site, text);
        }
        boolean round = target.family() == Family.NUMERIC || target.family() == Family.NOTES;
        return placement.bracketed(
                site, (kept + " " + (round ? "(" + text + ")" : frame.open() + text + frame.close())).strip());
    }

    /** @param edits of which the first holds the call */
    private List<Edit> withNote(List<Edit> edits, List<WordedCite> cited) {
        return Stream.concat(
                        Stream.of(edits.get(0).withNote(renderer.note(cited))),
                        edits.stream().skip(1))
                .toList();
    }

    /** In a note, the year of "Kant (1790, as cited in …)" is too far from its author to stand alone. */
    private List<WordedCite> withOriginalAuthor(CitingPlace site) {
        List<WordedCite> parts = new ArrayList<>(site.parts());
        WordedCite first = parts.get(0);
        if (site.role() == CitingPlace.Role.NAMED
                && CitationRenderer.isSecondary(first)
                && Character.isDigit(first.before().charAt(0))) {
            parts.set(0, first.withBefore(SourceExcerpts.words(manuscript, site.names()) + ", " + first.before()));
        }
        return parts;
    }

    /** A number in brackets can be a noun; anything else needs the names. */
    private List<Edit> noun(CitingPlace site, String kept) {
        List<WordedCite> parts = site.parts();
        boolean chinese = isChinese(site);
        Span span = site.names().cover(site.span());
        String space = site.isRaised()
                        && site.names().isEmpty()
                        && span.start() > site.block().passage().span().start()
                        && Character.isLetter(manuscript.source().charAt(span.start() - 1))
                ? " "
                : "";
        if (target.family() == Family.NUMERIC
                && site.origin().family() == Family.NUMERIC
                && !renderer.raisesNumbers()) {
            return List.of(Edit.replace(site.span(), space + renderer.numbersWithWords(parts) + kept));
        }
        if (site.origin().family() == Family.NUMERIC && site.isRaised() && renderer.raisesNumbers()) {
            return List.of(Edit.replace(site.span(), renderer.numbers(parts) + kept));
        }
        boolean call = target.family() == Family.NOTES && site.block().kind() != Block.Kind.NOTE;
        if (call || (parts.stream().noneMatch(WordedCite::hasWords) && renderer.raisesNumbers())) {
            String names = space
                    + renderer.series(
                            parts.stream().map(renderer::names).distinct().toList());
            List<Edit> edits = new ArrayList<>(placement.raised(site, kept, call ? CALL : renderer.numbers(parts)));
            String mark = edits.get(0).replacement();
            edits.set(0, Edit.replace(span, (mark.startsWith(".") ? Strings.CS.removeEnd(names, ".") : names) + mark));
            return call ? withNote(edits, parts) : edits;
        }
        boolean byName = target.family() == Family.AUTHOR_DATE || target.family() == Family.AUTHOR_PAGE;
        if (byName && kept.isEmpty() && CitationPlacement.closesParenthesis(site)) {
            return placement.bare(site, renderer.byName(parts, false, chinese));
        }
        List<String> nouns = parts.stream()
                .map(part -> part.around(
                        target.family() == Family.NOTES
                                ? renderer.inNote(part) + part.markers()
                                : renderer.narrative(part, chinese)))
                .toList();
        return List.of(Edit.replace(span, space + renderer.series(nouns) + kept));
    }

    /** The names in the sentence, with the target's "and" and "et al.". A name that stands alone is the author's choice. */
    private List<Edit> rename(CitingPlace site) {
        WordedCite first = site.parts().get(0);
        if (site.role() != CitingPlace.Role.NAMED
                || first.source().filter(ListedWork::hasName).isEmpty()
                || CitationRenderer.isSecondary(first)) {
            return List.of();
        }
        String old = site.names().of(manuscript.source());
        String names = renderer.names(first);
        boolean linksByName = target.family() == Family.AUTHOR_DATE || target.family() == Family.AUTHOR_PAGE;
        List<String> surnames = first.source().get().surnames();
        boolean alone = surnames.size() < 2
                && !first.source().get().work().moreAuthors()
                && (!linksByName
                        || (target.profile().citations().abbreviatesGroups()
                                && first.group().isPresent())
                        || surnames.isEmpty()
                        || old.contains(surnames.get(0)));
        boolean prose = Lexicon.COLLEAGUES.matches(StringUtils.substringAfterLast(old, ' ')) && !linksByName;
        boolean marked = !target.markup().escaped(old).equals(old) || old.contains("[");
        boolean same = StringUtils.normalizeSpace(old.replace('\u00A0', ' ')).equals(names);
        boolean chinese = Folding.hasHan(old) && !(target.inScript(true).isChinese() && Folding.hasHan(names));
        String article = old.startsWith("The ") && !names.startsWith("The ") ? "The " : "";
        return alone || prose || chinese || marked || same
                ? List.of()
                : List.of(Edit.replace(site.names(), article + names));
    }

    /** The cites that lead nowhere, in brackets like their old ones. */
    private static String kept(CitingPlace site, List<WordedCite> staying) {
        if (staying.isEmpty()) {
            return "";
        }
        Family family = site.origin().family();
        String text = staying.stream()
                .map(part -> part.around(part.own()) + part.markers())
                .collect(Collectors.joining(family == Family.NUMERIC ? ", " : "; "));
        return family == Family.NUMERIC || family == Family.KEYS ? " [" + text + "]" : " (" + text + ")";
    }

    /** Markers in a row after the bracket follow their works into the new order. */
    private List<Edit> reorderMarkers(CitingPlace site) {
        List<Cite> cites = site.origin().cites();
        if (cites.size() < 2
                || cites.size() != site.parts().size()
                || !site.origin().bracket().equals(site.span())) {
            return List.of();
        }
        List<Integer> order =
                site.parts().stream().map(part -> cites.indexOf(part.cite())).toList();
        return CiteMarkers.of(manuscript, site.origin()).reorderTrailing(manuscript.source(), order);
    }

    private boolean isChinese(CitingPlace site) {
        return (target.profile().isChinese() && Folding.hasHan(site.block().text()))
                || site.parts().stream()
                        .flatMap(part -> part.source().stream())
                        .anyMatch(source -> target.profileFor(source.work()).isChinese());
    }
}
