package dev.citegate.reference.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.work.ArxivId;
import dev.citegate.work.Doi;
import java.net.URLDecoder;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises a DOI or a URL, with the label or host that it is written with. */
final class EntryLinks {
    private static final String STOPS = "\"“”，。；）、\uFFFC";
    private static final String DOI_HOST = "doi.org/";
    private static final Pattern ESCAPED = Pattern.compile("(?:[^%]|%\\p{XDigit}{2})*+");

    /** The address of a publisher or a proxy that ends in the whole DOI. */
    private static final Pattern LANDING_PAGE = Pattern.compile(
            "(?:/(?:doi(?:/[a-z]{3,5})?|articles?|chapter|book|/[^/]++)/|\\?(?:id|doi)=)(10\\.\\d{4,9}/[^/?#]++)(?:/full|/abstract)?/?$");

    private EntryLinks() {}

    static Optional<EntryPart> at(EntryTokens tokens, int start) {
        EntryToken first = tokens.at(start);
        if (first.isMark()) {
            return Optional.empty();
        }
        if (first.is("doi") && !tokens.at(start + 2).is("org")) {
            return labelledDoi(tokens, start);
        }
        if (opensUrl(tokens, start)) {
            return Optional.of(link(tokens, start, start));
        }
        if (first.is("10")
                && tokens.at(start + 1).is(".")
                && tokens.at(start + 2).leadingDigits() >= 4) {
            int end = end(tokens, start);
            return Doi.isWellFormed(tokens.text(start, end))
                    ? Optional.of(doi(tokens, start, end, tokens.text(start, end)))
                    : Optional.empty();
        }
        return Optional.empty();
    }

    static boolean opensUrl(EntryTokens tokens, int start) {
        EntryToken next = tokens.at(start + 1);
        return switch (tokens.at(start).key()) {
            case "http", "https", "ftp" -> next.is(":") && tokens.at(start + 2).is("/");
            case "www" -> next.is(".") && !tokens.at(start + 2).spaced();
            default -> next.is(".") && tokens.at(start).isLowerCase() && isBareHost(tokens, start);
        };
    }

    /** MLA leaves out the scheme: "example.org/page". */
    private static boolean isBareHost(EntryTokens tokens, int start) {
        int at = start + 1;
        while (at < start + 8
                && tokens.at(at).is(".")
                && !tokens.at(at + 1).spaced()
                && tokens.at(at + 1).isLowerCase()) {
            at += 2;
        }
        return at > start + 1
                && tokens.at(at).is("/")
                && tokens.at(at - 1).text().length() > 1;
    }

    private static Optional<EntryPart> labelledDoi(EntryTokens tokens, int label) {
        int start = tokens.skip(label + 1, ":.");
        while (tokens.at(start).is("doi") && tokens.at(start + 1).is(":")) {
            start += 2;
        }
        if (opensUrl(tokens, start)) {
            return Optional.of(link(tokens, label, start));
        }
        int end = end(tokens, start);
        boolean hasValue = tokens.at(start).isNumber()
                || (tokens.at(label + 1).is(":") && tokens.text(start, end).contains("/"));
        return hasValue ? Optional.of(doi(tokens, label, end, tokens.text(start, end))) : Optional.empty();
    }

    private static EntryPart link(EntryTokens tokens, int label, int start) {
        int end = end(tokens, start);
        String url = tokens.text(start, end).replace(" ", "");
        int host = url.toLowerCase(Locale.ROOT).lastIndexOf(DOI_HOST);
        if (host >= 0) {
            String path = url.substring(host + DOI_HOST.length());
            return doi(tokens, label, end, path.regionMatches(true, 0, "doi:", 0, 4) ? path.substring(4) : path);
        }
        return new EntryPart(end, fields -> {
            if (!fields.has(Field.URL)) {
                fields.put(Field.URL, tokens.span(start, end));
                fields.work().url(url);
                arxiv(url, fields);
                Matcher landingPage = LANDING_PAGE.matcher(url);
                if (!fields.has(Field.DOI) && landingPage.find()) {
                    fields.work().doi(decoded(landingPage.group(1)));
                }
            }
        });
    }

    private static EntryPart doi(EntryTokens tokens, int start, int end, String written) {
        String doi = decoded(written.replace(" ", ""));
        return new EntryPart(end, fields -> {
            if (!fields.has(Field.DOI)) {
                fields.put(Field.DOI, tokens.span(start, end));
                fields.work().doi(doi);
                arxiv(doi, fields);
            }
        });
    }

    private static void arxiv(String link, ParsedFields fields) {
        if (link.contains("arxiv") || link.contains("arXiv")) {
            fields.work().arxivId(ArxivId.in(link));
        }
    }

    private static String decoded(String doi) {
        return doi.contains("%") && ESCAPED.matcher(doi).matches()
                ? URLDecoder.decode(doi.replace("+", "%2B"), UTF_8)
                : doi;
    }

    /** A link ends at a space or at a bracket that it did not open, and gives back the sentence's punctuation. */
    private static int end(EntryTokens tokens, int start) {
        int depth = 0;
        int end = start;
        while (end < tokens.size() && (end == start || !tokens.at(end).spaced() || continuesAfterSpace(tokens, end))) {
            EntryToken token = tokens.at(end);
            depth += token.isMark("([<{") ? 1 : token.isMark(")]>}") ? -1 : 0;
            if (depth < 0 || (token.isMark() && STOPS.contains(token.text()))) {
                break;
            }
            end++;
        }
        int trimmed = tokens.trim(start, end, ".,;:'’*");
        return Math.max(trimmed, Math.min(start + 1, tokens.size()));
    }

    /** A link that was wrapped: after its host or its prefix, as in "https://doi.org/ 10.5555/ x1", or before its last piece. */
    private static boolean continuesAfterSpace(EntryTokens tokens, int at) {
        EntryToken before = tokens.at(at - 1);
        EntryToken token = tokens.at(at);
        if (!before.isMark("/.-") || token.isMark() || token.isCapitalised()) {
            return false;
        }
        boolean afterHost = tokens.at(at - 2).is("org") && tokens.at(at - 4).is("doi") && token.is("10");
        boolean afterPrefix = tokens.at(at - 2).isDigits() && tokens.at(at - 4).is("10");
        return (before.is("/") && (afterHost || afterPrefix)) || isLastPiece(tokens, at);
    }

    /** What ends the entry without a space, and is no year, word, range of pages or link of its own. */
    private static boolean isLastPiece(EntryTokens tokens, int at) {
        int end = tokens.trim(at, tokens.size(), ".");
        EntryToken token = tokens.at(at);
        boolean alone = end == at + 1
                ? token.isYear() || (!token.isNumber() && tokens.at(at - 1).is("."))
                : end == at + 3
                        && token.isDigits()
                        && tokens.at(at - 1).is(".")
                        && tokens.at(at + 1).is("-");
        return !alone
                && !tokens.any(at + 1, end, next -> next.spaced() || next.is(":"))
                && !opensUrl(tokens, at)
                && !(token.is("10") && tokens.at(at + 3).is("/"))
                && !AccessDetails.isNumericDate(tokens, at);
    }
}
