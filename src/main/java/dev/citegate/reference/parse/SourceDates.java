package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.work.WorkDate;
import java.util.Optional;

/** Recognises the date within a source, where a number such as 1999 may also be a volume or a page. */
final class SourceDates {
    private final EntryTokens tokens;
    private final ParsedFields read;
    private final int lastYear;
    private final boolean datedBefore;

    SourceDates(EntryTokens tokens, int start, ParsedFields read) {
        this.tokens = tokens;
        this.read = read;
        datedBefore = read.has(Field.DATE);
        int at = tokens.size() - 1;
        while (at >= start && !standsAlone(at)) {
            at--;
        }
        lastYear = at < start ? NONE : at;
    }

    Optional<EntryPart> at(int start) {
        if (isOriginalYear(start)) {
            WorkDate original = WorkDate.of(tokens.at(start + 1).value());
            return Optional.of(new EntryPart(start + 3, fields -> fields.work().originalDate(original)));
        }
        Optional<EntryDates.Found> found =
                EntryDates.at(tokens, start).filter(date -> !date.isBareYear() || isYear(start));
        if (found.isPresent()) {
            return Optional.of(new EntryPart(found.get().end(), fields -> write(found.get(), fields)));
        }
        int day = EntryDates.dayEnd(tokens, start);
        return day != NONE && tokens.at(day).isEdgeOr(".,;:)")
                ? Optional.of(EntryPart.skipping(day))
                : Optional.empty();
    }

    /** In "Title. 1950. London: Harbour, 2020" the first year is the original's. Any other second year is a puzzle. */
    private void write(EntryDates.Found found, ParsedFields fields) {
        WorkDate first = fields.date();
        if (!first.isDated()
                || !found.date().isDated()
                || first.year() == found.date().year()) {
            found.writeTo(tokens, fields);
        } else if (!datedBefore
                && first.year() < found.date().year()
                && fields.has(Field.PUBLISHER)
                && !fields.has(Field.CONTAINER)
                && found.isBareYear()
                && tokens.at(found.start() - 1).is(",")) {
            fields.work().originalDate(first);
            fields.date(tokens.span(found.start(), found.end()), found.date());
        } else if (found.isBareYear()) {
            fields.doubt();
        }
    }

    private boolean standsAlone(int at) {
        return tokens.at(at).isYear()
                && !tokens.at(at - 1).is("-")
                && !(tokens.at(at + 1).is("-") && tokens.at(at + 2).isNumber());
    }

    /** "[1950]" where another year is given. */
    private boolean isOriginalYear(int open) {
        return tokens.at(open).is("[")
                && tokens.at(open + 1).isYear()
                && tokens.at(open + 2).is("]")
                && (lastYear > open + 1 || read.has(Field.DATE));
    }

    private boolean isYear(int at) {
        EntryToken next = tokens.at(at + 1);
        if (tokens.at(at - 1).isMark("([") && next.isMark(")]")) {
            return true;
        }
        if (read.has(Field.DATE)) {
            boolean ofJournal = read.has(Field.CONTAINER)
                    && !read.has(Field.IN)
                    && !read.has(Field.PUBLISHER)
                    && !read.has(Field.PAGES);
            boolean repeated = tokens.at(at).value() == read.date().year() && next.is(".");
            return repeated || (!ofJournal && !next.is("-"));
        }
        if (next.is("-")) {
            return lastYear == NONE && !read.has(Field.VOLUME);
        }
        return at >= lastYear || !yieldsToLaterYear(at);
    }

    /** As in "1863:57, 2016", "12, 1863 (2016)" and "12:1863, 2016". */
    private boolean yieldsToLaterYear(int at) {
        return tokens.at(at + 1).isMark(":(")
                || tokens.at(lastYear - 1).is("(")
                || (read.has(Field.VOLUME) && !read.has(Field.PAGES) && lastYear == at + 2);
    }
}
