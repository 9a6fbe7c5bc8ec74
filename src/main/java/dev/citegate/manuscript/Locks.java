package dev.citegate.manuscript;

import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Finds what may not be edited in the visible text of any format: addresses, and the words of quotations. */
public final class Locks {
    /** A DOI's host is no part of it, since styles differ on that. */
    private static final Pattern ADDRESS =
            Pattern.compile("(?<![\\w.])(?:(?:https?://|ftp://|www\\.)(?!(?:dx\\.|www\\.)?doi\\.org/)|10\\.\\d{4,9}/)"
                    + "[^\\s\\u00A0\"“”\\uFFFC，。；）]++");

    private static final Pattern TRACKING = Pattern.compile("(?<=[?&])utm_\\w++=[^&#]*+&?|#?:~:.*+");
    private static final Pattern EMPTY_QUERY = Pattern.compile("[?&](?=#|$)");
    private static final String OPENERS = "“\"‘「«„";
    private static final List<String> CLOSERS = List.of("”", "\"", "’", "」", "»", "“”");
    /** Past this, an opening mark was never closed. */
    private static final int LONGEST_QUOTATION = 1500;

    private Locks() {}

    /** An address without what tells a site where its visitor came from, or a browser which words to highlight. */
    public static String withoutTracking(String address) {
        return EMPTY_QUERY.matcher(TRACKING.matcher(address).replaceAll("")).replaceFirst("");
    }

    /** The addresses of a passage, each without the punctuation of its sentence. */
    public static List<Lock> addresses(Passage passage) {
        String text = passage.text();
        if (text.indexOf('/') < 0 && !text.contains("www.")) {
            return List.of();
        }
        return ADDRESS.matcher(text)
                .results()
                .map(match -> new Lock(passage.source(match.start(), addressEnd(match)), Lock.Kind.ADDRESS))
                .toList();
    }

    /**
     * The words that a block quotes, without the marks and the final punctuation, which styles place differently. Of a
     * block quotation that is all but the citation that closes it.
     */
    public static List<Lock> quotations(Block block) {
        String text = block.text();
        List<Span> quoted =
                block.kind() == Block.Kind.QUOTATION ? List.of(new Span(0, attributionStart(text))) : quotedWords(text);
        return quoted.stream()
                .map(span -> new Span(span.start(), lastWordEnd(text, span)))
                .filter(span -> !span.isEmpty())
                .map(span -> new Lock(block.passage().source(span), Lock.Kind.QUOTATION))
                .toList();
    }

    /** Also those in straight single marks, which may be apostrophes, and one that runs on into the next paragraph. */
    private static List<Span> quotedWords(String text) {
        List<Span> closed = quoted(text);
        boolean runsOn = Strings.CS.startsWithAny(text, "“", "\"")
                && (closed.isEmpty() || closed.get(0).start() > 0);
        Stream<Span> single = quoted(text, "'", List.of("'")).stream()
                .filter(span -> Character.isLetter(text.charAt(span.start() + 1)));
        return runsOn
                ? List.of(new Span(0, attributionStart(text)))
                : Stream.concat(closed.stream(), single)
                        .map(span -> new Span(span.start() + 1, span.end() - 1))
                        .toList();
    }

    /** The outermost quotations of a text, each with its marks. */
    public static List<Span> quoted(String text) {
        return quoted(text, OPENERS, CLOSERS);
    }

    private static List<Span> quoted(String text, String openers, List<String> closers) {
        List<Span> found = new ArrayList<>();
        int kind = -1;
        int open = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (kind >= 0 && closers.get(kind).indexOf(c) >= 0 && !isLatinLetter(text, at + 1)) {
                found.add(new Span(open, at + 1));
                kind = -1;
            } else if ((kind < 0 || at - open > LONGEST_QUOTATION) && !isLatinOrDigit(text, at - 1)) {
                kind = openers.indexOf(c);
                open = at;
            }
        }
        return found;
    }

    private static int addressEnd(MatchResult match) {
        String address = match.group();
        int depth = 0;
        int end = 0;
        for (int at = 0; at < address.length() && depth >= 0; at++) {
            char c = address.charAt(at);
            depth += "([<{".indexOf(c) >= 0 ? 1 : ")]>}".indexOf(c) >= 0 ? -1 : 0;
            if (depth >= 0 && ".,;:!?'’*".indexOf(c) < 0) {
                end = at + 1;
            }
        }
        return match.start() + end;
    }

    /** Where the last bracket, or the dash before a speaker's name, opens. */
    private static int attributionStart(String text) {
        if (text.startsWith("—") || text.startsWith("--")) {
            return 0;
        }
        int end = Scan.before(text, text.length(), ". 。" + Passage.OBJECT);
        int closer = end == 0 ? -1 : ")]）".indexOf(text.charAt(end - 1));
        if (closer >= 0) {
            int open = Math.max(0, text.lastIndexOf("([（".charAt(closer), end));
            int dash = text.lastIndexOf(" —", open);
            return dash >= 0 && text.indexOf(". ", dash) < 0 ? dash : open;
        }
        return Scan.before(text, end, "0123456789,–-");
    }

    private static int lastWordEnd(String text, Span span) {
        return Scan.back(
                span.end(),
                span.start(),
                i -> ".,;:!? 。，".indexOf(text.charAt(i)) >= 0 || text.charAt(i) == Passage.OBJECT);
    }

    private static boolean isLatinLetter(String text, int at) {
        return isLatinOrDigit(text, at) && Character.isLetter(text.charAt(at));
    }

    private static boolean isLatinOrDigit(String text, int at) {
        return at >= 0
                && at < text.length()
                && Character.isLetterOrDigit(text.charAt(at))
                && !Character.isIdeographic(text.charAt(at));
    }
}
