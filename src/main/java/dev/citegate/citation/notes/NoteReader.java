package dev.citegate.citation.notes;

import dev.citegate.citation.Locator;
import dev.citegate.citation.Pointer.InNote.Length;
import dev.citegate.citation.linking.AuthorIndex;
import dev.citegate.citation.linking.Byline;
import dev.citegate.citation.linking.BylineReader;
import dev.citegate.citation.linking.CitedTitles;
import dev.citegate.citation.linking.CitedTitles.Title;
import dev.citegate.citation.notes.NoteClauses.Clause;
import dev.citegate.citation.syntax.CitedDates;
import dev.citegate.citation.syntax.Locators;
import dev.citegate.citation.syntax.Locators.Located;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Mark;
import dev.citegate.text.Scan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads the works that the clauses of a note name, and passes over its comment. */
record NoteReader(Tokens t, AuthorIndex index) {

    private static final int LONGEST_BYLINE = 20;

    /** One work as a note gives it. */
    record Named(
            int from,
            int to,
            Length length,
            Optional<Byline> byline,
            Optional<Title> title,
            Optional<Locator> locator) {}

    List<Named> read(Clause clause) {
        List<Named> works = new ArrayList<>();
        int from = clause.from();
        while (from < clause.to()) {
            Optional<Named> next = first(from, clause.to());
            next.ifPresent(works::add);
            from = next.map(Named::to).orElse(clause.to());
        }
        return works;
    }

    private Optional<Named> first(int from, int limit) {
        int start = t.pastLeadIn(t.is(from, ".,") ? from + 1 : from, limit - 1);
        int i = start;
        while (i < limit) {
            if (t.isOneOf(i, Lexicon.IBID)
                    && (t.length(i) > 2 ? !t.key(i).equals("idem") || i == start : t.is(i + 1, ".") && i == start)) {
                return Optional.of(withPage(i, t.pastPeriod(i + 1), Length.IBID, Optional.empty(), Optional.empty()));
            }
            Optional<Title> title = isOpCit(i) ? Optional.empty() : CitedTitles.at(t, i, limit);
            Optional<Named> found =
                    title.flatMap(marked -> asJournal(start, marked, limit).or(() -> titled(start, marked, limit)));
            if (found.isPresent()) {
                return found;
            }
            i = title.map(Title::to).orElse(i + 1);
        }
        return unmarked(start, limit);
    }

    /** Italics before a volume are the journal's, so the article's title has lost its quotation marks. */
    private Optional<Named> asJournal(int start, Title title, int limit) {
        return t.has(Mark.ITALIC, title.from()) && t.isNumber(title.to())
                ? unmarked(start, limit).filter(named -> named.length() == Length.FULL)
                : Optional.empty();
    }

    /** A work around a title in italics or quotation marks. A title merely mentioned has no names or facts with it. */
    private Optional<Named> titled(int start, Title title, int limit) {
        Optional<Byline> byline = t.isComma(title.from() - 1) ? byline(start, title.from() - 1) : Optional.empty();
        int from = byline.map(Byline::from).orElse(title.from());
        int end = nextWork(title.to(), limit);
        if (hasFacts(title, end, from == start || byline.isPresent())) {
            boolean oddNames = byline.isEmpty() && title.from() - start < 10 && t.isComma(title.from() - 1);
            return Optional.of(full(oddNames ? start : from, end, byline, Optional.of(title)));
        }
        int after = title.to();
        while (t.isHan(after)) {
            after++;
        }
        Named named = withPage(from, after, Length.SHORT, byline, Optional.of(title));
        boolean alone = from == start && (named.to() >= limit || named.locator().isPresent());
        boolean credited =
                byline.isPresent() && (named.to() >= limit || t.isMark(named.to()) || t.is(title.last(), ","));
        return alone || credited ? Optional.of(named) : Optional.empty();
    }

    /** A work without markup: in full if it has a publisher's bracket, and else "Ito, Short Title, 4" or "Ito, 4". */
    private Optional<Named> unmarked(int start, int limit) {
        Optional<Byline> byline = openingNames(start, limit);
        if (byline.isEmpty()) {
            return Optional.empty();
        }
        int after = byline.get().to();
        int end = Scan.forward(after + 1, limit, i -> !t.isComma(i) && !t.opens(i));
        Optional<Title> title = t.isCapitalised(after + 1) && after + 1 < limit
                ? CitedTitles.plain(t, after + 1, end)
                : Optional.empty();
        if (title.isPresent() && factsBracket(after, limit) != Tokens.NONE) {
            return Optional.of(full(start, limit, byline, title));
        }
        int pageAt = title.isPresent() || isOpCit(after + 1) ? Math.min(end, limit) : after;
        Named named = withPage(start, pageAt, Length.SHORT, byline, title);
        return named.to() >= limit
                        && (named.locator().isPresent() || isOpCit(after + 1))
                        && !CitedDates.isYear(t, named.to() - 1)
                ? Optional.of(named)
                : Optional.empty();
    }

    /** The names up to the first comma, or on to ", and" and a last name if there are three. */
    private Optional<Byline> openingNames(int start, int limit) {
        Optional<Byline> shortest = Optional.empty();
        for (int end = start + 1;
                end <= Math.min(limit, start + LONGEST_BYLINE)
                        && shortest.filter(Byline::isPlural).isEmpty();
                end++) {
            Optional<Byline> names = end == limit || t.isComma(end)
                    ? byline(start, end).filter(found -> found.from() == start)
                    : Optional.empty();
            if (shortest.isEmpty()
                    || names.filter(found -> found.isPlural()
                                    && t.text(start, found.to()).contains(", and "))
                            .isPresent()) {
                shortest = names;
            }
        }
        return shortest;
    }

    private boolean isOpCit(int i) {
        return (t.key(i).equals("op") || t.key(i).equals("loc"))
                && t.key(t.pastPeriod(i + 1)).equals("cit");
    }

    /** The names before a comma, past a role or an alias in brackets. */
    private Optional<Byline> byline(int start, int comma) {
        int role = t.is(comma - 1, ".") && t.isOneOf(comma - 2, Lexicon.EDITOR, Lexicon.TRANSLATOR) ? comma - 2 : comma;
        int end = role < comma && t.isComma(role - 1) ? role - 1 : role;
        end = t.closes(end - 1) && !CitedDates.isYear(t, end - 2) ? t.partner(end - 1) : end;
        return BylineReader.before(t, end, index, false).stream()
                .filter(reading -> reading.from() >= start && (reading.likely() || reading.from() == start))
                .min(Comparator.comparingInt(Byline::from).thenComparing(reading -> !reading.likely()));
    }

    /** Where a second work starts within one clause, as after "…, 4, and" or "…, quoted in"; or else its end. */
    private int nextWork(int from, int limit) {
        for (int i = from; i < limit; i = t.opens(i) ? t.partner(i) + 1 : i + 1) {
            boolean joins = (t.key(i).equals("and") && t.isCapitalised(i + 1))
                    || t.key(i).equals("see")
                    || t.key(i).equals("which")
                    || t.key(i).equals("who")
                    || t.key(i).equals("where")
                    || t.phraseEnd(i, Lexicon.CITED_IN) > i;
            int last = t.isComma(i - 1) ? i - 2 : i - 1;
            if (joins
                    && last >= from - 1
                    && (t.isNumber(last)
                            || t.closes(last)
                            || (last == from - 1 && !t.key(i).equals("and")))) {
                return last + 1;
            }
        }
        return limit;
    }

    /** Whether a date or an address follows a title, as in a full note. */
    private boolean hasFacts(Title title, int limit, boolean standsAsWork) {
        int bracket = factsBracket(title.to(), limit);
        if (!standsAsWork) {
            return bracket != Tokens.NONE
                    && IntStream.range(bracket, t.partner(bracket)).anyMatch(i -> t.is(i, ":"))
                    && bracket - title.to() < 30;
        }
        boolean onlyPage =
                pageAfter(title.to()).filter(page -> page.to() >= limit).isPresent();
        boolean setOff = t.isMark(title.to()) || t.isHan(title.to()) || title.last() < title.to() - 1;
        return bracket != Tokens.NONE
                || (!onlyPage
                        && setOff
                        && IntStream.range(title.to(), limit)
                                .anyMatch(i -> CitedDates.isYear(t, i)
                                        || t.key(i).startsWith("http")
                                        || t.key(i).equals("www")
                                        || t.phraseEnd(i, Lexicon.IN_PRESS) > i));
    }

    /** The round bracket that ends in the date of publication. */
    private int factsBracket(int from, int limit) {
        for (int i = from; i < limit; i++) {
            int last = t.is(t.partner(i) - 1, ".") ? t.partner(i) - 4 : t.partner(i) - 1;
            if (t.opens(i)
                    && last > i
                    && CitedDates.at(t, last).isPresent()
                    && !(t.isDash(last - 1) && last - i <= 4)) {
                return i;
            }
        }
        return Tokens.NONE;
    }

    private Named full(int from, int to, Optional<Byline> byline, Optional<Title> title) {
        int bracket = factsBracket(title.map(Title::to).orElse(from), to);
        Optional<Located> page = bracket == Tokens.NONE
                ? Optional.empty()
                : Locators.after(t, t.partner(bracket) + 1).filter(found -> found.to() <= to);
        return new Named(from, to, Length.FULL, byline, title, page.map(Located::locator));
    }

    private Named withPage(int from, int end, Length length, Optional<Byline> byline, Optional<Title> title) {
        Optional<Located> page = pageAfter(end);
        return new Named(from, page.map(Located::to).orElse(end), length, byline, title, page.map(Located::locator));
    }

    private Optional<Located> pageAfter(int end) {
        return Locators.after(t, end).or(() -> Locators.at(t, end));
    }
}
