package dev.citegate.reference.parse;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.parse.NameForm.Found;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Recognises groups as authors, alone or among people. */
final class GroupAuthors {
    private static final int MAX_TOKENS = 60;
    private static final int MAX_WORDS_BEFORE_DATE = 8;
    private static final int MAX_WORDS = 3;

    private GroupAuthors() {}

    /** "Healthy People 2030. (n.d.).": a year belongs to the name if the entry's date comes right after it. */
    static Optional<NameList> endingInYear(EntryTokens tokens) {
        int year = tokens.find(1, MAX_WORDS_BEFORE_DATE, EntryToken::isYear);
        if (year == EntryTokens.NONE
                || tokens.any(0, year, token -> !token.isWord() || token.isLetter() || token.italic())
                || !SentenceEnds.isCapitalised(tokens, 0, year)) {
            return Optional.empty();
        }
        int next = tokens.skip(year + 1, ".");
        // After one word, as in "Orwell 1949. 1984.", a second bare year is rather the title.
        boolean bare = year > 1 && next > year + 1;
        return EntryOpening.dateAt(tokens, year + 1)
                .filter(date -> tokens.at(next).is("(")
                        || (bare
                                && (tokens.at(date.end()).is(".")
                                        || tokens.at(date.end() - 1).is("."))))
                .map(date -> NameList.of(Found.whole(tokens, 0, year + 1)));
    }

    /** A group that opens the entry, with any further groups or people. */
    static Optional<NameList> opening(EntryTokens tokens) {
        if (tokens.at(0).italic() || tokens.at(0).isMark("“\"‘'«(")) {
            return Optional.empty();
        }
        int end = end(tokens, 0);
        return beforePeople(tokens, end)
                .or(() -> inNote(tokens))
                .or(() -> isAuthor(tokens, end) ? Optional.of(parted(tokens, 0, end)) : Optional.empty())
                .or(() -> beforePlainTitle(tokens, end));
    }

    /** Only a comma or a colon may part a body from its title: "Sleep Council: Naps at work. London: Harbour". */
    private static Optional<NameList> beforePlainTitle(EntryTokens tokens, int end) {
        int mark = tokens.find(2, end == 0 ? MAX_TOKENS : end, token -> token.isMark(",:"));
        int last = tokens.at(mark - 1).is(")") ? tokens.previous(mark - 1) : mark - 1;
        return tokens.at(last).isIn(Lexicon.BODY) && SentenceEnds.isCapitalised(tokens, 0, mark)
                ? Optional.of(parted(tokens, 0, mark))
                : Optional.empty();
    }

    /** Past the parts of a government that stand between its name and the title: "PERU. Ministerio de Salud. Title". */
    static int subdivisionsEnd(EntryTokens tokens, int start) {
        int at = start;
        while (at < start + MAX_TOKENS
                && tokens.at(at).isIn(Lexicon.SUBDIVISION)
                && !tokens.at(at).italic()) {
            int period = SentenceEnds.sentenceEnd(tokens, at);
            boolean titleFollows = tokens.at(period + 1).isWord() && !Imprint.isCertain(tokens, period + 1);
            if (!SentenceEnds.isCapitalised(tokens, at, period)
                    || !(titleFollows || EntryOpening.dateAt(tokens, period).isPresent())) {
                break;
            }
            at = period + 1;
        }
        return at;
    }

    /** The people with a group after them: "Ito, K., & the Sleep Study Group", "Ito K; Sleep Study Group". */
    static NameList after(EntryTokens tokens, NameList people) {
        int start = NameListReader.separatorEnd(tokens, people.end());
        boolean separated = start > people.end() || tokens.at(start).is("for");
        int end = separated ? end(tokens, start) : start;
        if (end <= start || ContributorRoles.endsName(tokens, people.end())) {
            return people;
        }
        if (tokens.any(start, end, EntryToken::isYear)
                && !(tokens.at(end).is("(") && tokens.at(end - 1).isWord())) {
            return people;
        }
        boolean ellipsis = tokens.any(people.end(), start, token -> token.is("…"));
        boolean organisation = tokens.any(start, end, Lexicon.ORGANISATION) && isNameLike(tokens, start, end);
        boolean announced = ellipsis
                || tokens.any(people.end(), start, NameListReader::isConjunction)
                || tokens.at(start - 1).is(";");
        boolean dated = EntryOpening.dateAt(tokens, end)
                .filter(date -> opensTitle(tokens, date.end()))
                .isPresent();
        boolean belongs = dated
                ? announced || (organisation && people.form() != NameForm.LEADING_INITIALS)
                : organisation
                        && people.form() == NameForm.TRAILING_INITIALS
                        && tokens.at(end).is(".");
        return belongs
                ? people.followedBy(new NameList(parted(tokens, start, end).members(), ellipsis, end))
                : people;
    }

    /** Up to the end of the sentence, a date, or a marked title; the start itself if none comes. */
    static int end(EntryTokens tokens, int start) {
        for (int at = start; at < tokens.size() && at < start + MAX_TOKENS; at = tokens.next(at)) {
            if (endsAt(tokens, at)) {
                boolean shortened = tokens.at(at).is(".")
                        && at > start + 1
                        && tokens.at(at - 1).isLetter();
                return shortened ? at + 1 : tokens.trim(start, at, ",:;-");
            }
        }
        return start;
    }

    private static boolean endsAt(EntryTokens tokens, int at) {
        EntryToken token = tokens.at(at);
        if (token.is(".")
                && (SentenceEnds.endsSentence(tokens, at) || tokens.at(at + 1).italic())) {
            return true;
        }
        boolean beforeDate =
                token.isMark("(,.") || (token.isYear() && (tokens.at(at + 1).is(".") || endsBareName(tokens, at)));
        return token.italic()
                || (token.isMark("“\"‘") && token.spaced())
                || (beforeDate && EntryOpening.dateAt(tokens, at).isPresent())
                || (token.isMark() && ContributorRoles.endsName(tokens, at));
    }

    /** "Rest Initiative 2020 Naps at work": nothing but the entry's only year parts name from title. */
    private static boolean endsBareName(EntryTokens tokens, int year) {
        return tokens.at(year - 1).isCapitalised()
                && tokens.at(year + 1).isCapitalised()
                && (year == 1 || tokens.at(year - 1).isIn(Lexicon.ORGANISATION))
                && tokens.count(0, tokens.size(), EntryToken::isYear) == 1;
    }

    private static Optional<NameList> beforePeople(EntryTokens tokens, int end) {
        int separator = tokens.find(1, end, token -> token.isMark(",;&"));
        if (separator == EntryTokens.NONE || !isNameLike(tokens, 0, separator) || areAcronyms(tokens, 0, end)) {
            return Optional.empty();
        }
        return NameList.at(tokens, NameListReader.separatorEnd(tokens, separator))
                .filter(people ->
                        people.form() == NameForm.INVERTED_INITIALS || people.form() == NameForm.TRAILING_INITIALS)
                .filter(people -> people.members().size() > 1
                        || EntryOpening.dateAt(tokens, people.end()).isPresent())
                .map(people -> NameList.of(Found.whole(tokens, 0, separator)).followedBy(after(tokens, people)));
    }

    /** In a note only a comma parts the group from a plain title: "Sleep Council, Naps (London: Harbour, 2020)". */
    private static Optional<NameList> inNote(EntryTokens tokens) {
        int comma = tokens.find(1, MAX_WORDS_BEFORE_DATE + MAX_WORDS, token -> token.is(","));
        int close = tokens.find(comma + 1, MAX_TOKENS, token -> token.is(")"));
        boolean imprint = comma != EntryTokens.NONE
                && tokens.partner(close) > comma
                && tokens.at(close - 1).isYear()
                && tokens.at(close - 2).is(",");
        return imprint
                        && SentenceEnds.isCapitalised(tokens, 0, comma)
                        && (tokens.any(0, comma, Lexicon.ORGANISATION) || GroupSigns.isInCommonWords(tokens, comma))
                        && !tokens.any(comma, close, EntryToken::italic)
                ? Optional.of(parted(tokens, 0, comma))
                : Optional.empty();
    }

    /** The first words of an entry may as well be its title, or the name of a journal. */
    private static boolean isAuthor(EntryTokens tokens, int end) {
        if (end == 0 || (tokens.at(end - 1).is("]") && Imprint.isCertain(tokens, end + 1))) {
            return false;
        }
        Optional<EntryPart> date = EntryOpening.dateAt(tokens, end);
        int next = tokens.skip(date.map(EntryPart::end).orElse(end), ".");
        boolean untitled =
                date.isPresent() && next >= tokens.size() && tokens.at(end - 1).isIn(Lexicon.BODY);
        if (!(untitled || opensTitle(tokens, next))
                || (date.isEmpty() && SentenceEnds.isAbbreviation(tokens.at(end - 1)))) {
            return false;
        }
        boolean marked = NameListReader.opensNextPart(tokens, end);
        boolean organisation = tokens.any(0, end, Lexicon.ORGANISATION);
        int words = tokens.count(0, end, EntryToken::isWord);
        if (SentenceEnds.isCapitalised(tokens, 0, end)) {
            return organisation || words <= (marked ? MAX_WORDS_BEFORE_DATE : MAX_WORDS);
        }
        return marked
                && (words < MAX_WORDS
                        || tokens.at(end - 1).isIn(Lexicon.ORGANISATION)
                        || (namesBodyInLowerCase(tokens, end) && !tokens.at(0).is("the"))
                        || tokens.at(next).isMark("“\""));
    }

    /** "Ministry of health", but not a title that opens with such a word as "Working" or "Global". */
    private static boolean namesBodyInLowerCase(EntryTokens tokens, int end) {
        return tokens.at(0).isIn(Lexicon.BODY) || tokens.any(1, end, Lexicon.ORGANISATION);
    }

    /** Groups are parted by a semicolon, by "&" where each side names one, or by a comma where each has its acronym. */
    private static NameList parted(EntryTokens tokens, int from, int to) {
        List<Found> groups = new ArrayList<>();
        int start = from;
        for (int at = from + 1; at < to - 1; at = tokens.next(at)) {
            int end = tokens.trim(start, at, ",");
            boolean joined = tokens.at(at).is("&") && namesGroup(tokens, start, end) && namesGroup(tokens, at + 1, to);
            boolean afterAcronym = tokens.at(at).is(",")
                    && tokens.at(at - 1).is(")")
                    && tokens.at(at - 2).isCapitals()
                    && tokens.any(at, to, token -> token.is("("));
            if (end > start
                    && (joined
                            || (tokens.at(at).is(",") && areAcronyms(tokens, from, to))
                            || afterAcronym
                            || tokens.at(at).is(";"))) {
                groups.add(Found.whole(tokens, start, end));
                start = at + 1;
            }
        }
        groups.add(Found.whole(tokens, start, to));
        return new NameList(groups, false, to);
    }

    /** "FAO, IFAD, WFP". */
    static boolean areAcronyms(EntryTokens tokens, int from, int to) {
        int acronyms = tokens.count(
                from, to, token -> token.isCapitals() && token.text().length() > 2);
        return acronyms > 2
                && acronyms * 2 - 1 == to - from
                && tokens.count(from, to, token -> token.is(",")) == acronyms - 1;
    }

    private static boolean namesGroup(EntryTokens tokens, int from, int to) {
        return to == from + 1 ? tokens.at(from).isCapitals() : tokens.any(from, to, Lexicon.ORGANISATION);
    }

    private static boolean isNameLike(EntryTokens tokens, int from, int to) {
        return SentenceEnds.isCapitalised(tokens, from, to) || tokens.at(to - 1).isIn(Lexicon.ORGANISATION);
    }

    /** Whether words follow that can be a title, as opposed to nothing or a source. */
    private static boolean opensTitle(EntryTokens tokens, int after) {
        int start = tokens.skip(after, ".,:;");
        boolean container = tokens.at(start).is("in")
                && !tokens.at(start).italic()
                && tokens.at(start + 1).italic();
        return start < tokens.size()
                && !container
                && Numbering.labelled(tokens, start).isEmpty()
                && JournalNumbers.start(tokens, start) != start;
    }
}
