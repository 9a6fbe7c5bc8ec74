package dev.citegate.citation.authordate;

import dev.citegate.citation.Authors;
import dev.citegate.citation.linking.Byline;
import dev.citegate.citation.linking.BylineReader;
import dev.citegate.citation.linking.CitedTitles;
import dev.citegate.citation.linking.NameKey;
import dev.citegate.citation.linking.NameLinker;
import dev.citegate.citation.linking.NameLinker.Choice;
import dev.citegate.citation.linking.NamePlausibility;
import dev.citegate.citation.syntax.CitedDates.Dated;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;

/** Finds the names that a date belongs to: just before it, or in the sentence before its bracket. */
record AttributionReader(Tokens t, NameLinker linker, Dated dated, int free) {
    /** How many words may stand between a possessive and its year, as in "Ito's early study (2020)". */
    private static final int POSSESSED = 5;

    private static final int LONGEST_ABBREVIATION = 8;
    private static final int LONGEST_TITLE = 40;

    /** Where the names of a date stand. */
    enum Setting {
        /** "(Ito, 2020)" */
        IN_BRACKET,
        /** "Ito (2020)" */
        BEFORE_BRACKET,
        /** "as Ito 2020 shows" */
        BARE
    }

    /** @param from the first token of the names, or the quotation mark before a title */
    record Attribution(Choice choice, Setting setting, int from, Optional<Span> abbreviation) {
        Authors authors() {
            return choice.byline().authors();
        }

        boolean isSure() {
            return choice.isSure();
        }
    }

    /** @param free the first token that no earlier cite has taken */
    static Optional<Attribution> of(Tokens t, NameLinker linker, Dated dated, int free) {
        return new AttributionReader(t, linker, dated, free).find();
    }

    private Optional<Attribution> find() {
        int date = dated.from();
        int open = t.enclosing(date);
        if (open == Tokens.NONE) {
            return read(namesEnd(), Setting.BARE);
        }
        if (date == open + 1) {
            return beforeBracket(open);
        }
        if (t.pastLeadIn(open + 1, date) == date) {
            return beforeBracket(open).filter(Attribution::isSure).or(() -> read(namesEnd(), Setting.IN_BRACKET));
        }
        Optional<Attribution> introduced =
                namesEnd() == open + 2 && isAbbreviation(open + 1) ? introduced(open) : Optional.empty();
        return introduced.or(() -> titled(open)).or(() -> read(namesEnd(), Setting.IN_BRACKET));
    }

    /** Word tells an author's works apart by their titles: "(Ito, Night Songs 2018)". */
    private Optional<Attribution> titled(int open) {
        int end = namesEnd();
        int start = Scan.back(end, Math.max(Math.max(free, open + 1), end - LONGEST_TITLE), i -> !t.isSemicolon(i));
        int from = t.pastLeadIn(start, end);
        if (!linker.index().hasFirstAuthor(t.key(from))
                || linker.index().endsName(t.text(end - 1))
                || BylineReader.etAlStart(t, end) < end) {
            return Optional.empty();
        }
        for (int comma = from + 1; comma < end - 1; comma++) {
            if (t.isComma(comma)) {
                String title = t.text(comma + 1, end);
                Optional<Choice> choice = linker.choose(
                                BylineReader.before(t, comma, linker.index(), false), dated.date())
                        .filter(found -> found.isSure() && found.byline().from() == from)
                        .map(found -> new Choice(
                                found.byline(),
                                CitedTitles.best(
                                        title,
                                        found.matches(),
                                        match -> match.entry().work())))
                        .filter(Choice::isSure);
                if (choice.isPresent()) {
                    return Optional.of(new Attribution(choice.get(), Setting.IN_BRACKET, from, Optional.empty()));
                }
            }
        }
        return Optional.empty();
    }

    /** Before the comma that parts names from their date, or what a slip has put in its place. */
    private int namesEnd() {
        int comma = dated.from() - 1;
        if (!t.isComma(comma)) {
            return t.isSemicolon(comma) && BylineReader.etAlStart(t, comma) < comma ? comma : dated.from();
        }
        // ABNT cuts a title short after its first word: "(TIDES…, 2018)".
        int dots =
                t.is(comma - 1, "…") ? 1 : t.text(Math.max(0, comma - 3), comma).equals("...") ? 3 : 0;
        if (dots > 0) {
            return comma - dots;
        }
        boolean strayPeriod = t.is(comma - 1, ".")
                && t.length(comma - 2) > 2
                && linker.index().endsName(t.text(comma - 2));
        return strayPeriod ? comma - 1 : comma;
    }

    /** "World Health Organization (WHO, 2024)", unless the abbreviation is another author's. */
    private Optional<Attribution> introduced(int open) {
        String key = t.key(open + 1);
        return read(open, Setting.BEFORE_BRACKET)
                .filter(group -> group.choice().isSurely(NameKey.Kind.GROUP))
                .filter(group -> !linker.index().hasFirstAuthor(key)
                        || group.choice().listedName().aliases().contains(key))
                .map(group -> abbreviated(group, open + 1, open + 2));
    }

    private Optional<Attribution> beforeBracket(int open) {
        int end = t.isComma(open - 1) ? open - 1 : open;
        Optional<Attribution> adjacent = read(withoutPossessive(end), Setting.BEFORE_BRACKET);
        return adjacent.filter(Attribution::isSure).isPresent()
                ? adjacent
                : owner(end).or(() -> adjacent);
    }

    /** The listed names a few words back, as in "Ito's early study (2020)" and "Lin et al. found (2021)". */
    private Optional<Attribution> owner(int end) {
        for (int i = end - 1; i > Math.max(free, end - POSSESSED - 1) && !t.is(i, ".;:"); i--) {
            if (withoutPossessive(i) < i || BylineReader.etAlStart(t, i) < i) {
                return read(withoutPossessive(i), Setting.BEFORE_BRACKET)
                        .filter(found -> found.choice().matches().stream()
                                .anyMatch(match -> match.entry().work().issued().year()
                                        == dated.date().year()));
            }
        }
        return Optional.empty();
    }

    private int withoutPossessive(int end) {
        if (t.is(end - 1, "s") && t.is(end - 2, "'’ʼ´′")) {
            return end - 2;
        }
        boolean takesNoS = t.key(end - 2).endsWith("s") || t.is(end - 2, ".");
        return t.is(end - 1, "'’ʼ") && t.isJoined(end - 1) && takesNoS ? end - 1 : end;
    }

    /** The names that end before a token, with any abbreviation in brackets after them. */
    private Optional<Attribution> read(int end, Setting setting) {
        int open = t.partner(end - 1);
        boolean abbreviated = t.closes(end - 1)
                && end - open <= LONGEST_ABBREVIATION + 2
                && (isAbbreviation(open + 1) || (t.isHan(open + 1) && t.is(open, "〔[")));
        List<Byline> readings =
                BylineReader.before(t, abbreviated ? open : end, linker.index(), setting != Setting.IN_BRACKET);
        if (readings.isEmpty()) {
            return Optional.empty();
        }
        readings.removeIf(reading -> reading.from() < free);
        Choice choice = linker.choose(readings, dated.date()).orElse(null);
        if (choice == null || !isCitation(choice, setting)) {
            return Optional.empty();
        }
        Attribution found = new Attribution(choice, setting, withQuote(choice.byline()), Optional.empty());
        return Optional.of(abbreviated ? abbreviated(found, open + 1, end - 1) : found);
    }

    private boolean isCitation(Choice choice, Setting setting) {
        if (setting == Setting.BARE) {
            return NamePlausibility.withoutBrackets(t, choice, dated);
        }
        return choice.isSure() || NamePlausibility.withDate(t, choice, dated, setting == Setting.BEFORE_BRACKET);
    }

    private int withQuote(Byline byline) {
        boolean quoted = t.isQuote(byline.from() - 1) && (t.isQuote(byline.to()) || t.isQuote(byline.to() + 1));
        return quoted ? byline.from() - 1 : byline.from();
    }

    private boolean isAbbreviation(int i) {
        return t.isCapitalised(i)
                && t.text(i).chars().filter(Character::isUpperCase).count() > 1;
    }

    private Attribution abbreviated(Attribution found, int from, int to) {
        found.choice().matches().stream()
                .findFirst()
                .ifPresent(match -> linker.abbreviate(t.text(from, to), match.listing()));
        return new Attribution(found.choice(), found.setting(), found.from(), t.spanIfAny(from, to));
    }
}
