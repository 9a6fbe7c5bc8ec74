package dev.citegate.citation.authordate;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.authordate.AttributionReader.Attribution;
import dev.citegate.citation.authordate.AttributionReader.Setting;
import dev.citegate.citation.linking.LinkCost;
import dev.citegate.citation.linking.NameLinker;
import dev.citegate.citation.syntax.CitedDates;
import dev.citegate.citation.syntax.CitedDates.Dated;
import dev.citegate.citation.syntax.FoundCite;
import dev.citegate.citation.syntax.Locators;
import dev.citegate.citation.syntax.Locators.Located;
import dev.citegate.citation.syntax.SecondarySources;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.text.Mark;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Finds author-date citations: it looks for dates, and reads the names backwards from each. */
public final class AuthorDateScanner {
    private static final Link UNPUBLISHED = new Link.Exempt("a personal communication");
    /** How many years two works of one author are taken to lie apart at most. */
    private static final int CAREER = 40;

    /** How many tokens of a title or a group's name are looked at after a year in it. */
    private static final int REST_OF_NAME = 12;

    private final Tokens t;
    private final NameLinker linker;
    private final NavigableMap<Integer, List<FoundCite>> byBracket = new TreeMap<>();
    private final List<Citation> citations = new ArrayList<>();
    /** The first token that no cite has taken. */
    private int free;

    private AuthorDateScanner(Tokens t, NameLinker linker) {
        this.t = t;
        this.linker = linker;
    }

    public static List<Citation> scan(Tokens t, NameLinker linker) {
        return new AuthorDateScanner(t, linker).scan();
    }

    private List<Citation> scan() {
        for (int i = t.nextCue(0); i < t.size(); i = t.nextCue(Math.max(i + 1, free))) {
            if (t.isNumber(i) || t.enclosing(i) != Tokens.NONE) {
                readAt(i);
            }
        }
        byBracket.forEach((open, found) -> citations.add(FoundCite.inBracket(Family.AUTHOR_DATE, t, open, found)));
        citations.addAll(UndatedCites.inProse(t, linker, citations));
        citations.sort(Comparator.comparing(Citation::span));
        return SecondarySources.exempt(citations);
    }

    private void readAt(int i) {
        Optional<Dated> dated = CitedDates.at(t, i);
        if (dated.isPresent()) {
            Optional<Attribution> names = AttributionReader.of(t, linker, dated.get(), free);
            if (names.isPresent() && !isInNames(i)) {
                take(t.enclosing(i), works(names.get(), dated.get()));
            }
        } else if (!t.isNumber(i) && (t.opens(i - 1) || t.isSemicolon(i - 1))) {
            UndatedCites.at(t, i, linker).ifPresent(sighting -> take(t.enclosing(i), List.of(sighting)));
        }
    }

    /** Whether a year is part of the title or group before the next date, as in "(*World Report 2020*, 2021)". */
    private boolean isInNames(int year) {
        int next = Scan.forward(year + 1, year + REST_OF_NAME, i -> !t.is(i, ",;()[]"));
        int date = t.isQuote(next + 1) ? next + 2 : next + 1;
        Dated dated = t.is(next, ",(") ? CitedDates.at(t, date).orElse(null) : null;
        if (dated == null) {
            return false;
        }
        if (t.isComma(next) && t.has(Mark.ITALIC, year) && t.has(Mark.ITALIC, next - 1) && !t.has(Mark.ITALIC, date)) {
            return true;
        }
        return AttributionReader.of(t, linker, dated, free)
                .filter(names ->
                        names.from() < year && !names.choice().matches().isEmpty())
                .filter(names -> names.choice().listedName().words().contains(t.key(year)))
                .isPresent();
    }

    private void take(int open, List<FoundCite> sightings) {
        free = sightings.get(sightings.size() - 1).to();
        if (open == Tokens.NONE) {
            Span span = t.span(sightings.get(0).from(), free);
            List<Cite> cites = sightings.stream().map(one -> one.alone(t)).toList();
            citations.add(new Citation(Family.AUTHOR_DATE, Citation.Form.NARRATIVE, t.block(), span, span, cites));
        } else {
            byBracket.computeIfAbsent(open, unused -> new ArrayList<>()).addAll(sightings);
        }
    }

    /** One work for each date that follows the same names. */
    private List<FoundCite> works(Attribution names, Dated first) {
        List<FoundCite> works = new ArrayList<>();
        Optional<Dated> next = Optional.of(first);
        while (next.isPresent()) {
            Dated dated = next.get();
            FoundCite work = work(names, dated, works.isEmpty());
            works.add(work);
            next = CitedDates.after(t, dated.date(), work.to());
        }
        return works;
    }

    private FoundCite work(Attribution names, Dated dated, boolean first) {
        Authors authors = names.authors();
        Optional<Located> page = names.setting() == Setting.BARE || hasNextDate(authors, dated)
                ? Optional.empty()
                : Locators.after(t, dated.to());
        Pointer pointer = new Pointer.AuthorDate(
                authors,
                dated.date(),
                t.span(dated.from(), dated.to()),
                first ? names.abbreviation() : Optional.empty());
        Link link = dated.unpublished()
                ? UNPUBLISHED
                : linker.link(
                        authors,
                        dated.date(),
                        first ? names.choice().matches() : linker.matches(authors, dated.date()));
        return new FoundCite(
                first ? names.from() : dated.from(),
                page.map(Located::to).orElse(dated.to()),
                names.setting() != Setting.IN_BRACKET,
                pointer,
                page.map(Located::locator),
                link);
    }

    /** In "(Ito 2020, 1532)" the second number is a page, unless the list has that year or it could be one. */
    private boolean hasNextDate(Authors authors, Dated last) {
        Dated next = CitedDates.after(t, last.date(), last.to()).orElse(null);
        if (next == null) {
            return false;
        }
        boolean near = !last.date().isDated()
                || !next.date().isDated()
                || Math.abs(next.date().year() - last.date().year()) < CAREER;
        return (near && !(t.isDash(next.to()) && t.isNumber(next.to() + 1)))
                || linker.matches(authors, next.date()).stream().anyMatch(LinkCost::isSure);
    }
}
