package dev.citegate.reference.parse;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import dev.citegate.work.ArxivId;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes out of a reference all that tells where to get the work: links, identifiers and retrieval statements. */
final class AccessDetails {
    /**
     * What is left.
     *
     * @param body up to the first link
     * @param trailer whatever else follows it
     */
    record Remainder(EntryTokens body, EntryTokens trailer) {}

    private static final int MAX_STATEMENT = 24;

    private AccessDetails() {}

    static Remainder takeFrom(EntryTokens tokens, ParsedFields fields) {
        List<EntryToken> body = new ArrayList<>(tokens.size());
        List<EntryToken> trailer = new ArrayList<>();
        List<EntryToken> kept = body;
        for (int at = 0; at < tokens.size(); ) {
            if (opensNotice(tokens, at)) {
                fields.doubt(); // the words belong to no field, and must survive every rewriting
                int pmid = tokens.find(at, tokens.size(), token -> token.is("pmid"));
                at = pmid == EntryTokens.NONE ? tokens.size() : pmid;
                kept = trailer;
                continue;
            }
            Optional<EntryPart> link =
                    at == 0 && opensWithSiteName(tokens) ? Optional.empty() : EntryLinks.at(tokens, at);
            Optional<EntryPart> match = link.isPresent() ? link : statement(tokens, at);
            if (match.isEmpty()) {
                kept = opensAfterword(tokens, at) ? trailer : kept;
                kept.add(tokens.at(at++));
                continue;
            }
            int end = match.get().writeTo(fields);
            if (tokens.at(at - 1).isMark("([<") && tokens.at(end).isMark(")]>") && !kept.isEmpty()) {
                kept.remove(kept.size() - 1);
                end++;
            }
            kept = link.isPresent() && !body.isEmpty() ? trailer : kept;
            at = end;
        }
        while (!body.isEmpty() && body.get(body.size() - 1).isMark("([<,;:")) {
            body.remove(body.size() - 1);
        }
        return new Remainder(new EntryTokens(tokens.text(), body), new EntryTokens(tokens.text(), trailer));
    }

    /** In "www.tides.org. (2020). Title" the address stands for the author or the title. */
    private static boolean opensWithSiteName(EntryTokens tokens) {
        return EntryLinks.at(tokens, 0)
                .filter(link -> tokens.at(tokens.skip(link.end(), ".")).is("("))
                .flatMap(link -> EntryOpening.dateAt(tokens, link.end()))
                .filter(date -> tokens.skip(date.end(), ".") < tokens.size())
                .isPresent();
    }

    /** What PubMed adds about another item, whose date and DOI are not those of the work. */
    private static boolean opensNotice(EntryTokens tokens, int at) {
        int end = tokens.at(at - 1).is(".") ? tokens.phraseEnd(at, Lexicon.NOTICE) : EntryTokens.NONE;
        return tokens.at(end).is(":") && tokens.any(0, at, EntryToken::isYear);
    }

    private static boolean opensAfterword(EntryTokens tokens, int at) {
        return at > tokens.size() / 2
                && tokens.at(at - 1).isMark(".[")
                && tokens.at(at).isIn(Lexicon.AFTERWORD)
                && (tokens.at(at - 2).isNumber() || tokens.at(at - 2).isMark(".)]"))
                && !tokens.at(at + 1).isCapitalised()
                && tokens.size() - at < 3 * MAX_STATEMENT;
    }

    private static Optional<EntryPart> statement(EntryTokens tokens, int at) {
        EntryToken token = tokens.at(at);
        if (token.isMark()) {
            return Optional.empty();
        }
        return switch (token.key()) {
            case "pmid", "pmcid", "isbn", "issn", "s2cid" -> identifier(tokens, at);
            case "arxiv" -> arxiv(tokens, at, tokens.skip(at + 1, ":"));
            case "abs" -> arxiv(tokens, at, tokens.over(at + 1, "/"));
            default ->
                opensRetrieval(token)
                                || (token.isDigits()
                                        && ((tokens.at(at - 1).is("(")
                                                        && !tokens.at(at + 1).is(","))
                                                || isNumericDate(tokens, at)))
                        ? retrieval(tokens, at)
                        : Optional.empty();
        };
    }

    private static Optional<EntryPart> identifier(EntryTokens tokens, int label) {
        boolean sized =
                tokens.at(label + 1).is("-") && tokens.at(label + 2).text().length() == 2;
        int start = tokens.skip(label + (sized ? 3 : 1), ":");
        int end = start;
        while (tokens.at(end).isNumber()
                || tokens.at(end).is("-")
                || tokens.at(end).is("x")) {
            end++;
        }
        String value = tokens.text(start, end);
        return end == start
                ? Optional.empty()
                : Optional.of(new EntryPart(end, fields -> {
                    if (tokens.at(label).is("pmid")) {
                        fields.work().pmid(value);
                    } else if (tokens.at(label).is("isbn")) {
                        fields.work().isbn(value);
                    }
                }));
    }

    /** "arXiv:2101.01234v2 [cs.CL]" or "abs/2101.01234". */
    private static Optional<EntryPart> arxiv(EntryTokens tokens, int label, int start) {
        int end = Scan.forward(
                start + 1,
                start + 8,
                i -> !tokens.at(i).spaced() && !tokens.at(i).isMark(",;)]"));
        end = tokens.trim(start, end, ".");
        String id = ArxivId.in(tokens.text(label, end));
        if (id.isEmpty()) {
            return Optional.empty();
        }
        boolean classified = tokens.at(end).is("[") && tokens.at(end + 1).isLowerCase();
        return Optional.of(new EntryPart(
                classified ? tokens.next(end) : end, fields -> fields.work().arxivId(id)));
    }

    /** A run of retrieval words and at most one date. It counts if a link follows, or if it dates an access. */
    private static Optional<EntryPart> retrieval(EntryTokens tokens, int start) {
        WorkDate date = WorkDate.ABSENT;
        boolean access = false;
        int end = start;
        int at = start;
        while (at < start + MAX_STATEMENT && EntryLinks.at(tokens, at).isEmpty()) {
            EntryToken token = tokens.at(at);
            Optional<EntryDates.Found> found = date.isAbsent() ? accessDate(tokens, at) : Optional.empty();
            if (found.isPresent()) {
                date = found.get().date();
                at = found.get().end();
                end = at;
            } else if (opensRetrieval(token) || token.isIn(Lexicon.RETRIEVAL_FILLER)) {
                access |= token.isIn(Lexicon.ACCESSED);
                end = ++at;
            } else if (token.isMark(":,<")) {
                end = token.is(":") ? at + 1 : end;
                at++;
            } else {
                break;
            }
        }
        boolean beforeLink =
                EntryLinks.at(tokens, at).isPresent() && (!tokens.at(start).isNumber() || isNumericDate(tokens, start));
        boolean standsAlone = tokens.at(start - 1).isMark()
                || tokens.at(start).isCapitalised()
                || tokens.at(start).isHan();
        if (!standsAlone || !(date.isAbsent() ? beforeLink : access || beforeLink)) {
            return Optional.empty();
        }
        Span span = tokens.span(start, end);
        WorkDate accessed = date;
        return Optional.of(new EntryPart(end, fields -> {
            fields.put(Field.RETRIEVAL, span);
            if (!accessed.isAbsent()) {
                fields.work().accessed(accessed);
            }
        }));
    }

    static boolean isNumericDate(EntryTokens tokens, int at) {
        return tokens.at(at + 4).isYear()
                && !tokens.at(at + 4).spaced()
                && tokens.at(at).isDigits()
                && tokens.at(at + 1).isMark("/.-")
                && tokens.at(at + 3).is(tokens.at(at + 1).key());
    }

    /** Also 27/04/2019, of which only the year is certain. */
    private static Optional<EntryDates.Found> accessDate(EntryTokens tokens, int at) {
        return isNumericDate(tokens, at)
                ? Optional.of(new EntryDates.Found(
                        at, at + 5, WorkDate.of(tokens.at(at + 4).value()), WorkDate.ABSENT))
                : EntryDates.at(tokens, at);
    }

    /** Whether such a detail starts here, even if its address or date is on the next line. */
    static boolean opens(EntryTokens tokens, int start) {
        EntryToken next = tokens.at(start + 1);
        boolean leadsOn = next.isIn(Lexicon.RETRIEVAL_FILLER) || next.isMark(":]") || opensRetrieval(next);
        return statement(tokens, start).isPresent()
                || (opensRetrieval(tokens.at(start))
                        && leadsOn
                        && !tokens.at(start).is("access"));
    }

    private static boolean opensRetrieval(EntryToken token) {
        return token.isIn(Lexicon.ACCESSED) || token.isIn(Lexicon.AVAILABLE);
    }
}
