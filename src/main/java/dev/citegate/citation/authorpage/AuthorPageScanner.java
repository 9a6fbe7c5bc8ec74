package dev.citegate.citation.authorpage;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Locator;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.authorpage.LastNamedWork.Subject;
import dev.citegate.citation.linking.Byline;
import dev.citegate.citation.linking.BylineReader;
import dev.citegate.citation.linking.CitedTitles;
import dev.citegate.citation.linking.CitedTitles.Title;
import dev.citegate.citation.linking.NameLinker;
import dev.citegate.citation.linking.NamePlausibility;
import dev.citegate.citation.linking.TitleLinker;
import dev.citegate.citation.syntax.CitedDates;
import dev.citegate.citation.syntax.FoundCite;
import dev.citegate.citation.syntax.Locators;
import dev.citegate.citation.syntax.Locators.Located;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.text.Mark;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds MLA citations. Blocks are given in order, since a bare page belongs to the work last named. */
public final class AuthorPageScanner {

    private static final int LONGEST_BYLINE = 12;

    private final NameLinker names;
    private final TitleLinker titles;
    private final boolean readsProse;
    private final LastNamedWork subjects;

    /** @param readsProse whether names in the prose are followed, to give bare pages their work */
    public AuthorPageScanner(NameLinker names, TitleLinker titles, boolean readsProse) {
        this.readsProse = readsProse;
        this.names = names;
        this.titles = titles;
        this.subjects = new LastNamedWork(names, titles);
    }

    public List<Citation> scan(Tokens t) {
        subjects.enter(t.block());
        List<Citation> citations = new ArrayList<>();
        int read = 0;
        for (int i = t.nextCue(0); i < t.size(); i = t.nextCue(i + 1)) {
            if (t.opens(i) && i >= read && t.is(i, "(（") && t.enclosing(t.enclosing(i)) == Tokens.NONE) {
                follow(t, read, i);
                List<FoundCite> sightings = parenthesis(t, i);
                if (!sightings.isEmpty()) {
                    citations.add(FoundCite.inBracket(Family.AUTHOR_PAGE, t, i, sightings));
                }
                read = sightings.isEmpty() ? i : t.partner(i) + 1;
            }
        }
        follow(t, read, t.size());
        return citations;
    }

    private void follow(Tokens t, int from, int to) {
        if (readsProse) {
            subjects.follow(t, from, to);
        }
    }

    private List<FoundCite> parenthesis(Tokens t, int open) {
        List<FoundCite> sightings = new ArrayList<>();
        int from = open + 1;
        for (int i = from; i <= t.partner(open); i++) {
            if (i == t.partner(open)
                    || (t.isSemicolon(i)
                            && t.enclosing(i) == open
                            && !t.has(Mark.ITALIC, i)
                            && !joinsAuthors(t, from, i))) {
                addParts(t, open, from, i, sightings);
                from = i + 1;
            }
        }
        return sightings;
    }

    /** The work between two semicolons, and any that a comma wrongly parts from it. */
    private void addParts(Tokens t, int open, int start, int limit, List<FoundCite> sightings) {
        Optional<FoundCite> found = start < limit ? part(t, open, start, limit) : Optional.empty();
        while (found.isPresent()) {
            FoundCite sighting = found.get();
            sightings.add(sighting);
            subjects.cite(sighting.link());
            found = t.isComma(sighting.to()) && sighting.to() + 1 < limit
                    ? part(t, open, sighting.to() + 1, limit)
                    : Optional.empty();
        }
    }

    /** Some houses write "(Ito; Park 4)" for one work by both. */
    private boolean joinsAuthors(Tokens t, int from, int semicolon) {
        return readsProse
                && semicolon == from + 1
                && !t.isWord(semicolon + 2)
                && names.choose(BylineReader.before(t, semicolon + 2, names.index(), false), WorkDate.ABSENT)
                        .filter(choice ->
                                choice.isLetterPerfect() && choice.byline().from() == from)
                        .isPresent();
    }

    /** One work's part of a parenthesis: names, a title and a page, of which any may be missing. */
    private Optional<FoundCite> part(Tokens t, int open, int start, int limit) {
        if (!readsProse && (!t.isNumber(limit - 1) || CitedDates.isYear(t, limit - 1))) {
            return Optional.empty();
        }
        int from = t.pastLeadIn(start, limit - 1);
        if (!readsProse && !names.index().hasFirstAuthor(t.key(from))) {
            return Optional.empty();
        }
        int end = from;
        Optional<Located> page = Optional.empty();
        while (end < limit && page.isEmpty()) {
            page = Locators.at(t, end)
                    .filter(found -> found.to() == limit || (t.is(found.to(), ",;") && t.isWord(found.to() + 1)));
            end = page.isPresent()
                    ? end
                    : CitedTitles.at(t, end, limit).map(Title::to).orElse(end + 1);
        }
        Optional<Locator> locator = page.map(Located::locator);
        int to = page.map(Located::to).orElse(limit);
        if (end == from) {
            return from == open + 1 && locator.isPresent() ? barePage(t, open, to, locator.get()) : Optional.empty();
        }
        int first = from;
        boolean year = CitedDates.isYear(t, end) && page.isPresent();
        int printed = t.number(end);
        return named(t, from, t.is(end - 1, ",:") ? end - 1 : end, locator.isPresent())
                .filter(cite -> !year
                        || cite.link()
                                .work()
                                .filter(work -> work.issued().year() != printed)
                                .isPresent())
                .map(cite -> new FoundCite(first, to, false, cite.pointer(), locator, cite.link()));
    }

    private Optional<FoundCite> barePage(Tokens t, int open, int to, Locator page) {
        Subject about = readsProse && page.isPage() && isPage(t, open, to)
                ? subjects.current().orElse(null)
                : null;
        if (about == null) {
            return Optional.empty();
        }
        Pointer pointer = new Pointer.AuthorPage(about.byline().map(Byline::authors), Optional.empty());
        Optional<Byline> adjacent = about.byline().filter(byline -> byline.to() == open);
        boolean quoted =
                t.isQuote(open - 1) || t.block().kind() == Block.Kind.QUOTATION || t.is(t.partner(open) + 1, ".,;");
        if (adjacent.isEmpty() && (!quoted || (about.byline().isEmpty() && about.link() instanceof Link.Orphan))) {
            return Optional.empty();
        }
        int from = adjacent.map(Byline::from).orElse(open + 1);
        return Optional.of(new FoundCite(from, to, adjacent.isPresent(), pointer, Optional.of(page), about.link()));
    }

    private static boolean isPage(Tokens t, int open, int to) {
        boolean figure = IntStream.range(open, to)
                .anyMatch(i -> CitedDates.isYear(t, i) || t.text(i).equals("0"));
        return !figure
                && to == t.partner(open)
                && !t.isNumber(open - 1)
                && !t.isOneOf(open - 1, Lexicon.NUMBER_LABEL)
                && (t.isQuote(open - 1) || !t.isWord(open + 1) || t.length(open + 1) > 1 || to > open + 2);
    }

    private record Target(Pointer pointer, Link link) {}

    private Optional<Target> named(Tokens t, int from, int to, boolean paged) {
        Optional<Title> title = CitedTitles.at(t, from, to).filter(found -> found.to() >= to);
        if (title.isPresent()) {
            return titled(t, title.get(), paged);
        }
        Optional<Target> unmarked = Optional.empty();
        for (int split = from + 1; split < Math.min(to, from + LONGEST_BYLINE); split++) {
            int start = t.isComma(split) ? split + 1 : split;
            Optional<Title> marked = CitedTitles.at(t, start, to)
                    .filter(found -> found.to() >= to && !t.key(start).equals("et"));
            if (marked.isPresent()) {
                return authored(t, from, split, marked, paged);
            }
            if (unmarked.isEmpty() && start > split && start < to && t.isCapitalised(start)) {
                unmarked = authored(t, from, split, CitedTitles.plain(t, start, to), paged)
                        .filter(found -> found.link().entry().isPresent());
            }
        }
        return unmarked.or(() -> authored(t, from, to, Optional.empty(), paged));
    }

    private Optional<Target> titled(Tokens t, Title title, boolean paged) {
        Optional<Authors> authors = subjects.current().flatMap(Subject::byline).map(Byline::authors);
        Optional<Link> own = authors.map(those -> titles.link(those, title.text(t)))
                .filter(link -> link.entry().isPresent());
        Link link = own.orElseGet(() -> titles.link(title.text(t)));
        boolean cites = !(link instanceof Link.Orphan) || (paged && t.isCapitalised(title.first()));
        return cites
                ? Optional.of(new Target(
                        new Pointer.AuthorPage(
                                own.isPresent() ? authors : Optional.empty(), Optional.of(title.span(t))),
                        link))
                : Optional.empty();
    }

    private Optional<Target> authored(Tokens t, int from, int to, Optional<Title> title, boolean paged) {
        List<Byline> readings = BylineReader.before(t, to, names.index(), false);
        readings.removeIf(reading -> reading.from() != from);
        boolean detailed = paged || title.isPresent();
        return names.choose(readings, WorkDate.ABSENT)
                .filter(choice -> choice.isSure()
                        ? detailed || NamePlausibility.namesSource(t, choice)
                        : (detailed
                                        || choice.byline().authors().etAl().isPresent()
                                        || (t.isSemicolon(to)
                                                && !choice.matches().isEmpty()))
                                && NamePlausibility.withPage(t, choice))
                .map(choice -> choice.byline().authors())
                .map(authors -> new Target(
                        new Pointer.AuthorPage(Optional.of(authors), title.map(found -> found.span(t))),
                        titles.link(authors, title.map(found -> found.text(t)).orElse(""))));
    }
}
