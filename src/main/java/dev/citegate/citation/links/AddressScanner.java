package dev.citegate.citation.links;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.linking.AuthorIndex;
import dev.citegate.citation.linking.Byline;
import dev.citegate.citation.linking.BylineReader;
import dev.citegate.citation.syntax.CitedDates;
import dev.citegate.citation.syntax.FoundCite;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.manuscript.Hyperlink;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Note;
import dev.citegate.reference.Reading;
import dev.citegate.reference.RefList;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the citations that are web addresses: links, addresses in brackets, and notes that hold nothing else. */
public final class AddressScanner {
    private static final Pattern ADDRESS = Pattern.compile("https?://\\S++");
    /** Words that say nothing of a work: a number, a host, or "source". */
    private static final Pattern NO_TITLE =
            Pattern.compile("(?i)[\\W\\d]*+|\\S+\\.\\p{L}{2,}(?:[/+]\\S*+)?|source|link|here");

    private static final Pattern BEFORE_SITE = Pattern.compile(" [-–—|] (?!.* [-–—|] )");
    private static final Work UNKNOWN = Work.builder().build();

    private final NavigableMap<Integer, Hyperlink> links = new TreeMap<>();
    private final AddressLinker linker;
    private final AuthorIndex index;

    public AddressScanner(Manuscript manuscript, RefList references, AuthorIndex index) {
        this.linker = new AddressLinker(references);
        this.index = index;
        for (Hyperlink link : manuscript.hyperlinks()) {
            if (ADDRESS.matcher(link.target()).matches()) {
                links.put(link.span().start(), link);
            }
        }
    }

    /** The citations in a block of the text. */
    public List<Citation> scan(Tokens t) {
        Span block = t.block().span();
        if (links.subMap(block.start(), block.end()).isEmpty()
                && !t.block().text().contains("://")) {
            return List.of();
        }
        List<Citation> citations = new ArrayList<>();
        NavigableMap<Integer, List<FoundCite>> byBracket = new TreeMap<>();
        for (int i = 0; i < t.size(); ) {
            FoundCite found = at(t, i).orElse(null);
            int open = t.opens(i) ? t.enclosing(i - 1) : t.enclosing(i);
            if (found != null && open != Tokens.NONE && found.to() <= t.partner(open)) {
                byBracket.computeIfAbsent(open, unused -> new ArrayList<>()).add(found);
            } else if (found != null && linkAt(t, i).isPresent()) {
                Span span = linkAt(t, i).orElseThrow().span().cover(t.span(i, found.to()));
                Citation.Form form =
                        standsApart(t, i, found.to()) ? Citation.Form.PARENTHETICAL : Citation.Form.NARRATIVE;
                citations.add(new Citation(Family.LINKS, form, t.block(), span, span, List.of(found.alone(t))));
            }
            i = found == null ? i + 1 : found.to();
        }
        byBracket.forEach((open, found) -> citations.add(FoundCite.inBracket(Family.LINKS, t, open, found)));
        return citations;
    }

    /** The citation that a paragraph of a note makes if it is only a link or an address. */
    public Optional<Citation> scan(Note note, Tokens t) {
        return at(t, 0).filter(found -> t.pastPeriod(found.to()) == t.size()).map(found -> {
            Span span = t.block().passage().span();
            Reading reading =
                    new Reading(found.link().work().orElseThrow(), Map.of(), List.of(), Reading.Quality.DOUBTFUL);
            Pointer pointer = new Pointer.InNote(note, Pointer.InNote.Length.FULL, reading);
            Cite cite = new Cite(span, pointer, Optional.empty(), Optional.empty(), Optional.empty(), found.link());
            return new Citation(Family.LINKS, Citation.Form.NOTE, t.block(), span, span, List.of(cite));
        });
    }

    /** The calls that are left as text, "[^9]", because the draft has no such note. */
    public static List<Citation> lostNotes(Tokens t) {
        List<Citation> citations = new ArrayList<>();
        for (int i = t.nextMark(0, "^"); i < t.size(); i = t.nextMark(i + 1, "^")) {
            int close = t.partner(i - 1);
            if (t.is(i - 1, "[") && close > i + 1 && !t.text(i, close).contains(" ")) {
                Pointer pointer = new Pointer.LostNote(t.text(i + 1, close));
                Cite cite = new FoundCite(
                                i - 1, close + 1, false, pointer, Optional.empty(), new Link.Orphan(Optional.empty()))
                        .alone(t);
                citations.add(new Citation(
                        Family.NOTES, Citation.Form.SUPERSCRIPT, t.block(), cite.span(), cite.span(), List.of(cite)));
            }
        }
        return citations;
    }

    private Optional<FoundCite> at(Tokens t, int from) {
        Hyperlink link = linkAt(t, from).orElse(null);
        int to = from + 1;
        if (link != null) {
            while (linkAt(t, to).filter(link::equals).isPresent()) {
                to++;
            }
            return Optional.of(sighting(from, to, link.target(), described(t, from, to, link.title())));
        }
        if (!t.key(from).startsWith("http")) {
            return Optional.empty();
        }
        while (t.isJoined(to) && !(t.closes(to) && t.partner(to) < from)) {
            to++;
        }
        while (t.is(to - 1, ".,;")) {
            to--;
        }
        String url = t.text(from, to);
        return ADDRESS.matcher(url).matches() ? Optional.of(sighting(from, to, url, UNKNOWN)) : Optional.empty();
    }

    private Optional<Hyperlink> linkAt(Tokens t, int i) {
        if (!t.has(Mark.LINK, i)) {
            return Optional.empty();
        }
        int start = t.span(i, i + 1).start();
        // The span of an HTML link is just its opening tag, so words also belong to a link that they follow unbroken.
        return Optional.ofNullable(links.floorEntry(start))
                .map(Map.Entry::getValue)
                .filter(link -> link.span().contains(start) || followsTag(t, link, start));
    }

    private static boolean followsTag(Tokens t, Hyperlink link, int start) {
        Passage passage = t.block().passage();
        int first = passage.indexAt(link.span().start());
        return t.block().span().contains(link.span())
                && first == passage.indexAt(link.span().end())
                && IntStream.range(first, passage.indexAt(start)).allMatch(at -> passage.has(Mark.LINK, at));
    }

    private FoundCite sighting(int from, int to, String url, Work described) {
        return new FoundCite(from, to, false, new Pointer.Address(url), Optional.empty(), linker.link(url, described));
    }

    /** What a link's words say: "Okoro, 2021" or "Title - Site". If the link has a title, they name the site. */
    private Work described(Tokens t, int from, int to, String title) {
        int year = t.closes(to - 1) ? to - 2 : to - 1;
        int namesEnd = t.isComma(year - 1) || t.opens(year - 1) ? year - 1 : year;
        Optional<Authors> authors = BylineReader.before(t, namesEnd, index, false).stream()
                .filter(byline ->
                        byline.from() == from && CitedDates.isYear(t, year) && (namesEnd < year || byline.isPlural()))
                .map(Byline::authors)
                .findFirst();
        if (authors.isPresent()) {
            return Work.builder()
                    .authors(authors.get().names().stream()
                            .map(Authors.Mention::name)
                            .toList())
                    .moreAuthors(authors.get().etAl().isPresent())
                    .issued(WorkDate.of(t.number(year)))
                    .build();
        }
        String words = t.text(from, to);
        boolean telling = !NO_TITLE.matcher(words).matches() && (standsApart(t, from, to) || t.isCapitalised(from));
        String name = telling ? words : "";
        String[] parts = BEFORE_SITE.split(title.isEmpty() ? name : title, 2);
        String site = title.isEmpty() || title.equals(name) ? "" : name;
        return Work.builder()
                .title(parts[0])
                .container(parts.length > 1 ? parts[1] : site)
                .build();
    }

    /** Whether a link is no part of its sentence: in brackets, raised, or after the stop. */
    private static boolean standsApart(Tokens t, int from, int to) {
        boolean afterSentence = t.is(from - 1, ".!?。") && (to == t.size() || t.isCapitalised(to));
        return t.enclosing(from) != Tokens.NONE || t.opens(from) || t.isRaised(from) || afterSentence;
    }
}
