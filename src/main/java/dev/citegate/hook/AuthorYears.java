package dev.citegate.hook;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.authordate.CorpusCitations;
import dev.citegate.lexicon.Vocabulary;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.verify.match.AuthorMatch;
import dev.citegate.verify.match.TitleMatch;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Matches citations by author and year, in the text and in a reference list, with the sources' front matter. */
final class AuthorYears {
    private static final int LONGEST_VERB = 16;

    private AuthorYears() {}

    /** Scans twice: first for the names, which tell what few sources are worth parsing, and then to link to those. */
    static List<Mention> in(Manuscript manuscript, RefList references, Corpus corpus) {
        List<CorpusSource> candidates = CorpusCitations.in(manuscript, references, List.of()).stream()
                .flatMap(citation -> citation.cites().stream())
                .flatMap(cite -> dated(cite).stream())
                .map(pointer -> Map.entry(firstName(pointer), pointer.date()))
                .distinct()
                .flatMap(cited -> corpus.perhapsBy(cited.getKey(), cited.getValue()))
                .distinct()
                .toList();
        List<Mention> found = new ArrayList<>();
        for (Citation citation : CorpusCitations.in(
                manuscript,
                references,
                candidates.stream().map(CorpusSource::work).toList())) {
            Passage passage = citation.block().passage();
            for (Cite cite : citation.cites()) {
                dated(cite)
                        .filter(pointer -> cite.isExact() || !isLabel(pointer, citation))
                        .ifPresent(pointer -> standing(cite.link(), pointer, candidates, corpus)
                                .map(standing -> cite.link() instanceof Link.Orphan
                                                && standing instanceof Mention.Unknown
                                                && mayBeThing(pointer, citation)
                                        ? new Mention.Doubtful()
                                        : standing)
                                .map(standing -> new Mention(
                                        Mention.Kind.AUTHOR_YEAR,
                                        passage.text(pointer.authors().span()) + " ("
                                                + pointer.date().label() + ")",
                                        cite.span(),
                                        standing))
                                .ifPresent(found::add));
            }
        }
        return found;
    }

    /** An entry without an author or a year, such as a bare link, is no such citation. */
    static Optional<Mention> of(Entry entry, Corpus corpus) {
        Work work = entry.work();
        if (work.authors().isEmpty() || !work.issued().isDated()) {
            return Optional.empty();
        }
        Name first = work.authors().get(0);
        Mention.Standing standing = corpus.perhapsBy(first, work.issued())
                .filter(source -> !source.work().authors().isEmpty() && !contradicts(work, source.work()))
                .findFirst()
                .<Mention.Standing>map(Mention.Known::new)
                .orElseGet(() -> missing(first, work.issued(), corpus));
        return Optional.of(new Mention(
                Mention.Kind.AUTHOR_YEAR, first.family() + " (" + work.issued().label() + ")", entry.span(), standing));
    }

    /** Whether two descriptions cannot be of one work. What either leaves out does not count. */
    static boolean contradicts(Work cited, Work source) {
        boolean dated = cited.issued().isDated() && source.issued().isDated();
        return (dated && cited.issued().year() != source.issued().year())
                || AuthorMatch.of(cited, source) == AuthorMatch.DIFFERENT
                || TitleMatch.of(cited.title(), CatalogRecord.of(source, Provider.SOURCES)) == TitleMatch.DIFFERENT;
    }

    private static Optional<Mention.Standing> standing(
            Link link, Pointer.AuthorDate pointer, List<CorpusSource> candidates, Corpus corpus) {
        if (link instanceof Link.Listed listed) {
            CorpusSource source = candidates.get(listed.target().index() - 1);
            boolean agrees = switch (listed.agreement()) {
                case EXACT, LETTER_DIFFERS -> true;
                case NAME_DIFFERS, YEAR_DIFFERS -> false;
            };
            if (agrees) {
                return Optional.of(new Mention.Known(source));
            }
            Mention.Standing missing = missing(firstName(pointer), pointer.date(), corpus);
            return Optional.of(missing instanceof Mention.Wanted ? missing : Mention.disagreement(source));
        }
        if (link instanceof Link.Ambiguous several) {
            // It names a source in any case, and is held to no more than the best of them allows.
            return several.candidates().stream()
                    .map(entry -> candidates.get(entry.index() - 1))
                    .max(Comparator.comparing(source -> corpus.gradeOf(source).orElse(Grade.VERY_LOW)))
                    .map(Mention.Known::new);
        }
        return link instanceof Link.Orphan
                ? Optional.of(missing(firstName(pointer), pointer.date(), corpus))
                : Optional.empty();
    }

    /** Documentation is full of "Roadmap (2025)" and "(Updated 2024)", and a block must be certain. */
    private static boolean isLabel(Pointer.AuthorDate pointer, Citation citation) {
        return isBareName(pointer, citation)
                && (citation.block().kind() == Block.Kind.HEADING
                        || Vocabulary.kind(firstName(pointer).family()) == Vocabulary.Kind.COMMON);
    }

    /** Only the words around it tell "Zhang (2022)" from "Fortran (1957)". */
    private static boolean mayBeThing(Pointer.AuthorDate pointer, Citation citation) {
        Block block = citation.block();
        int start = block.passage().indexAt(citation.span().start());
        String before = " " + Folding.words(block.text().substring(Math.max(0, start - LONGEST_VERB), start));
        return citation.form() == Citation.Form.NARRATIVE
                && isBareName(pointer, citation)
                && StrengthWords.BEFORE_AUTHOR.stream().noneMatch(cue -> before.endsWith(" " + cue));
    }

    /** One name and a year, with no comma between them and no word of reporting after them. */
    private static boolean isBareName(Pointer.AuthorDate pointer, Citation citation) {
        Block block = citation.block();
        int after = block.passage().indexAt(citation.span().end());
        String[] next = StringUtils.split(StringUtils.mid(block.text(), after, 2 * LONGEST_VERB), " ,");
        boolean setOff = block.passage()
                .text(pointer.authors().span().cover(pointer.dateSpan()))
                .contains(",");
        return pointer.authors().names().size() == 1
                && pointer.authors().etAl().isEmpty()
                && !setOff
                && Stream.of(next).dropWhile(StrengthWords::isFiller).limit(1).noneMatch(StrengthWords::followsAuthor);
    }

    private static Mention.Standing missing(Name author, WorkDate date, Corpus corpus) {
        String family = " " + Folding.words(author.family()) + " ";
        return corpus.missing(line ->
                line.contains(String.valueOf(date.year())) && (" " + Folding.words(line) + " ").contains(family));
    }

    private static Optional<Pointer.AuthorDate> dated(Cite cite) {
        return cite.authorDate().filter(pointer -> pointer.date().isDated());
    }

    private static Name firstName(Pointer.AuthorDate pointer) {
        return pointer.authors().names().get(0).name();
    }
}
