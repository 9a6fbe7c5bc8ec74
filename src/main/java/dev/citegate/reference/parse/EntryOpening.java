package dev.citegate.reference.parse;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.work.Name;
import java.util.List;
import java.util.Optional;

/** Reads what opens an entry: its authors or a repeat dash, and the date if it comes next. */
final class EntryOpening {
    private EntryOpening() {}

    /** Returns where the title starts. */
    static int read(EntryTokens tokens, ParsedFields fields) {
        int end = creators(tokens, fields);
        if (end > 0 && tokens.at(end).is(".") && !tokens.any(0, end, token -> token.is(","))) {
            int subdivisions = GroupAuthors.subdivisionsEnd(tokens, end + 1);
            if (subdivisions > end + 1) {
                fields.doubt();
                end = subdivisions - 1;
            }
        }
        if (end > 0
                || tokens.at(0).is("(")
                || (tokens.at(0).isYear() && tokens.at(1).is("."))) {
            end = date(tokens, end, fields);
        }
        int title =
                tokens.skip(end, fields.has(Field.DATE) && tokens.at(end + 1).spaced() ? ".,:;-" : ".,:;");
        if (tokens.at(title - 1).is(",")) {
            fields.note(ParsedFields.Sign.COMMA_STYLE);
        }
        return title;
    }

    /** A date set off as the second element of an entry: "(2020).", "2020." or ", 2020,". */
    static Optional<EntryPart> dateAt(EntryTokens tokens, int after) {
        int start = tokens.skip(after, tokens.at(after - 1).isNumber() ? ".,:;-" : ".,:;");
        int close = tokens.partner(start);
        boolean bracketed = close > start
                && !(tokens.at(close + 1).isYear() && tokens.at(close + 2).is("."));
        int first = bracketed ? start + 1 : start;
        boolean approximate = tokens.at(first).is("ca") || tokens.at(first).is("c");
        return EntryDates.at(tokens, approximate ? tokens.over(first + 1, ".") : first)
                .map(date -> date.within(first, openRangeEnd(tokens, date.end())))
                .filter(date -> bracketed || isSetOff(tokens, date))
                .map(date -> new EntryPart(bracketed ? close + 1 : date.end(), fields -> {
                    date.writeTo(tokens, fields);
                    if (bracketed && tokens.skip(date.end(), ".") != close) {
                        fields.doubt();
                    }
                }));
    }

    /** "2002–", "2002–2005" or "2002–present". */
    private static int openRangeEnd(EntryTokens tokens, int end) {
        if (!tokens.at(end).is("-")) {
            return end;
        }
        EntryToken last = tokens.at(end + 1);
        return last.isDigits() || last.is("present") ? end + 2 : last.isMark(".)") ? end + 1 : end;
    }

    /** A year may also open a title, as in "2020 Conference on" or "2020 in review". */
    private static boolean isSetOff(EntryTokens tokens, EntryDates.Found date) {
        int end = date.end();
        EntryToken next = tokens.at(end);
        if (tokens.at(date.start()).italic()) {
            return false;
        }
        boolean onlyYear =
                !tokens.any(end, tokens.size(), EntryToken::isYear) || JournalNumbers.start(tokens, end) > end;
        boolean words = onlyYear ? Character.isLetter(next.initial()) : next.isCapitalised() && !next.isCapitals();
        boolean titleFollows = (next.italic()
                        || (words
                                && !tokens.any(
                                        end,
                                        Math.min(end + 3, SentenceEnds.sentenceEnd(tokens, end)),
                                        Lexicon.MEETING)))
                && !isDatedLater(tokens, end);
        return next.isEdgeOr(".,:;“\"‘)")
                || tokens.at(end - 1).is(".")
                || titleFollows
                || (next.is("-") && next.spaced() && !tokens.at(end + 1).isNumber() && !isDatedLater(tokens, end));
    }

    /** By a year as Vancouver places it, or in the brackets that close the entry. */
    private static boolean isDatedLater(EntryTokens tokens, int from) {
        int last = tokens.trim(from, tokens.size(), ".") - 1;
        return NameList.hasVancouverDate(tokens, from)
                || (tokens.at(last).isYear()
                        && tokens.at(last - 1).isMark(".,")
                        && tokens.at(last).value() > tokens.at(from - 1).value()
                        && JournalNumbers.start(tokens, from) == EntryTokens.NONE)
                || (tokens.at(last).is(")")
                        && tokens.at(last - 1).isYear()
                        && tokens.at(last - 2).isMark("(,"));
    }

    /** Brackets may stand between names and date, as in "Ito, K. (Director)." or "Ito, K. [@kito].". */
    private static int date(EntryTokens tokens, int names, ParsedFields fields) {
        int open = tokens.skip(names, ".");
        return dateAt(tokens, names)
                .or(() -> tokens.partner(open) > open ? dateAt(tokens, tokens.next(open)) : Optional.empty())
                .map(date -> date.writeTo(fields))
                .orElse(names);
    }

    /** Past the dash that stands for the names above, which one short dash does not; or 0. */
    static int dashEnd(EntryTokens tokens) {
        int end = tokens.skip(0, "-");
        return tokens.text(0, end).equals("-") ? 0 : end;
    }

    private static int creators(EntryTokens tokens, ParsedFields fields) {
        int dash = dashEnd(tokens);
        if (dash > 0) {
            fields.put(Field.AUTHORS, tokens.span(0, dash));
            return role(tokens, dash, List.of(), fields);
        }
        return GroupAuthors.endingInYear(tokens)
                .or(() -> NameList.at(tokens, 0)
                        .filter(people -> !GroupSigns.explains(tokens, people)
                                && !GroupSigns.isFirm(tokens, people, fields.has(Field.URL)))
                        .map(people -> GroupAuthors.after(tokens, people)))
                .or(() -> GroupAuthors.opening(tokens))
                .map(list -> write(tokens, list, fields))
                .orElse(0);
    }

    private static int write(EntryTokens tokens, NameList list, ParsedFields fields) {
        fields.put(Field.AUTHORS, tokens.span(0, list.end()));
        fields.work().moreAuthors(list.shortened());
        for (NameForm.Found member : list.members()) {
            fields.addName(tokens.span(member.start(), member.end()));
            boolean garbled = member.name().literal()
                    && list.form() != NameForm.ALONE
                    && !tokens.any(member.start(), member.end(), Lexicon.ORGANISATION);
            if (garbled) {
                fields.doubt();
            }
        }
        return role(tokens, list.end(), list.names(), fields);
    }

    private static int role(EntryTokens tokens, int end, List<Name> names, ParsedFields fields) {
        ContributorRoles.Role role = ContributorRoles.after(tokens, end).orElse(null);
        if (role == null || role.translator()) {
            fields.work().authors(names);
        } else {
            fields.work().editors(names);
            fields.note(ParsedFields.Sign.EDITED);
            fields.put(Field.EDITOR_ROLE, tokens.span(role.word(), role.wordEnd()));
        }
        return role == null ? end : role.end();
    }
}
