package dev.citegate.citation.notes;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.Pointer.InNote.Length;
import dev.citegate.citation.linking.AuthorIndex;
import dev.citegate.citation.linking.CitedTitles;
import dev.citegate.citation.linking.NameKey;
import dev.citegate.citation.linking.TitleLinker;
import dev.citegate.citation.notes.NoteReader.Named;
import dev.citegate.citation.syntax.CitedDates;
import dev.citegate.citation.syntax.FoundCite;
import dev.citegate.citation.syntax.SecondarySources;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.manuscript.Note;
import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import dev.citegate.work.Names;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the works that notes cite. Notes are given in the order of their calls, since "ibid." and short notes look back. */
public final class NoteScanner {
    private static final Link NOWHERE = new Link.Orphan(Optional.empty());

    /** Chicago asks for no bibliography entry for these. */
    private static final Set<WorkType> NOTE_ONLY = Set.of(WorkType.NEWS_ARTICLE, WorkType.WEB_PAGE);

    private final AuthorIndex index;
    private final TitleLinker bibliography;
    private final boolean hasBibliography;
    /** The works given in full so far, under each word of the first name and the first word of the title. */
    private final Map<String, List<Work>> given = new HashMap<>();

    private Link previous = NOWHERE;

    public NoteScanner(AuthorIndex index, TitleLinker bibliography, boolean hasBibliography) {
        this.index = index;
        this.bibliography = bibliography;
        this.hasBibliography = hasBibliography;
    }

    /** The citation that one paragraph of a note makes, unless it is only comment. */
    public Optional<Citation> scan(Note note, Tokens t) {
        NoteReader reader = new NoteReader(t, index);
        List<Cite> cites = new ArrayList<>();
        for (NoteClauses.Clause clause : NoteClauses.of(t)) {
            int free = clause.from();
            List<Named> works = reader.read(clause);
            for (Named named : works) {
                Reading reading = reading(t, named);
                Link link = link(t, named, reading.work());
                if (!(link instanceof Link.Orphan) || isPlain(named, clause)) {
                    boolean last = named.equals(works.get(works.size() - 1));
                    cites.add(new Cite(
                            t.span(named.from(), named.to()),
                            new Pointer.InNote(note, named.length(), reading),
                            named.locator(),
                            FoundCite.words(t, free, named.from()),
                            last ? FoundCite.words(t, named.to(), clause.to()) : Optional.empty(),
                            link));
                    previous = link;
                    free = named.to();
                }
            }
        }
        if (cites.isEmpty() && t.size() > 0) {
            wholeEntry(note, t).ifPresent(cites::add);
        }
        if (cites.isEmpty()) {
            // An "ibid." after a letter or a record that was not read means that source, and no earlier one.
            if (IntStream.range(0, t.size()).anyMatch(i -> t.isNumber(i) || t.has(Mark.ITALIC, i))) {
                previous = new Link.Exempt("the source of a note that was not read");
            }
            return Optional.empty();
        }
        Span span = t.block().passage().span();
        return Optional.of(new Citation(
                Family.NOTES, Citation.Form.NOTE, t.block(), span, span, SecondarySources.exempt(t.block(), cites)));
    }

    /** A note that is written as a list entry would be, as drafts with footnotes for a list have it. */
    private Optional<Cite> wholeEntry(Note note, Tokens t) {
        if (hasBibliography || IntStream.range(0, t.size()).noneMatch(i -> CitedDates.isYear(t, i))) {
            return Optional.empty();
        }
        Reading reading = EntryParser.parse(t.block().passage());
        Work work = reading.work();
        if (reading.quality() != Reading.Quality.CLEAN
                || work.creators().isEmpty()
                || work.title().isEmpty()
                || !work.issued().isDated()) {
            return Optional.empty();
        }
        previous = remember(NameKey.of(work.creators().get(0)).words(), work.title(), work);
        Pointer pointer = new Pointer.InNote(note, Length.FULL, reading);
        return Optional.of(new FoundCite(0, t.size(), false, pointer, Optional.empty(), previous).alone(t));
    }

    /** Whether words that reach no work are a citation all the same, and not a remark that happens to name a title. */
    private static boolean isPlain(Named named, NoteClauses.Clause clause) {
        return named.length() != Length.SHORT
                || (named.byline().isPresent() && (named.locator().isPresent() || named.to() >= clause.to()));
    }

    private static Reading reading(Tokens t, Named named) {
        boolean full = named.length() == Length.FULL;
        if (full) {
            Reading parsed = EntryParser.parse(t.slice(named.from(), named.to()));
            if (named.title()
                    .filter(title ->
                            CitedTitles.fit(title.text(t), parsed.work().title()) < CitedTitles.SAME_START)
                    .isEmpty()) {
                return parsed;
            }
        }
        Map<Field, Span> spans = new EnumMap<>(Field.class);
        List<Authors.Mention> names =
                named.byline().map(byline -> byline.authors().names()).orElse(List.of());
        named.byline()
                .ifPresent(byline -> spans.put(Field.AUTHORS, byline.authors().span()));
        named.title().ifPresent(title -> spans.put(Field.TITLE, title.span(t)));
        Work work = Work.builder()
                .authors(names.stream()
                        .map(Authors.Mention::name)
                        .map(name -> full && !name.literal() ? Names.parse(name.display()) : name)
                        .toList())
                .moreAuthors(named.byline()
                        .flatMap(byline -> byline.authors().etAl())
                        .isPresent())
                .title(named.title().map(title -> title.text(t)).orElse(""))
                .build();
        List<Span> places = names.stream().map(Authors.Mention::span).toList();
        return new Reading(work, spans, places, full ? Reading.Quality.DOUBTFUL : Reading.Quality.CLEAN);
    }

    private Link link(Tokens t, Named named, Work work) {
        if (named.length() == Length.IBID) {
            return previous instanceof Link.Listed listed
                    ? new Link.Listed(listed.target(), Link.Agreement.EXACT)
                    : previous;
        }
        String title = named.title().map(found -> found.text(t)).orElse("");
        if (hasBibliography) {
            Link link = named.byline()
                    .map(byline -> bibliography.link(byline.authors(), title))
                    .orElseGet(() -> bibliography.link(title));
            if (link instanceof Link.Ambiguous ambiguous
                    && previous.entry().filter(ambiguous.candidates()::contains).isPresent()) {
                return previous;
            }
            return link instanceof Link.Orphan && named.length() == Length.FULL && NOTE_ONLY.contains(work.type())
                    ? new Link.Exempt("a source that Chicago cites in notes alone")
                    : link;
        }
        List<String> handles = named.byline()
                .map(byline -> NameKey.of(byline.first()).words())
                .orElseGet(() -> List.of(CitedTitles.handle(title)));
        if (named.length() == Length.FULL) {
            return remember(handles, title, work);
        }
        List<Work> earlier = givenUnder(handles);
        List<Work> fitting = title.isEmpty() ? earlier : CitedTitles.best(title, earlier, other -> other);
        if (fitting.isEmpty()) {
            fitting = CitedTitles.best(title, given.getOrDefault(CitedTitles.handle(title), List.of()), other -> other);
        }
        return fitting.isEmpty() ? NOWHERE : new Link.Unlisted(fitting.get(fitting.size() - 1));
    }

    /** Files a work given in full. One given in full twice stays one work. */
    private Link remember(List<String> handles, String title, Work work) {
        Optional<Work> same = givenUnder(handles).stream()
                .filter(other ->
                        other.title().equals(work.title()) && other.creators().equals(work.creators()))
                .findFirst();
        if (same.isEmpty()) {
            Stream.concat(handles.stream(), Stream.of(CitedTitles.handle(title)))
                    .distinct()
                    .forEach(handle -> given.computeIfAbsent(handle, unused -> new ArrayList<>())
                            .add(work));
        }
        return new Link.Unlisted(same.orElse(work));
    }

    private List<Work> givenUnder(List<String> handles) {
        return handles.stream()
                .flatMap(handle -> given.getOrDefault(handle, List.of()).stream())
                .toList();
    }
}
