package dev.citegate.convert;

import dev.citegate.citation.Family;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.List;

/** Sets a new citation into its sentence: a raised one after the punctuation, one in brackets before it. */
final class CitationPlacement {
    private static final String STOPS = ".,;:!?。，；：！？";
    private static final String QUOTES = "”’\"";
    private static final List<String> ABBREVIATIONS =
            List.of(" al.", " etc.", " Inc.", " Jr.", " Ltd.", "U.S.", "U.K.", " sp.", " spp.", "...");

    private final Manuscript manuscript;
    private final String source;

    CitationPlacement(Manuscript manuscript) {
        this.manuscript = manuscript;
        this.source = manuscript.source();
    }

    /** @param kept what stays in brackets of the old citation, with a space before it; or empty */
    List<Edit> raised(CitingPlace site, String kept, String mark) {
        int start = spaceBefore(site);
        int after = manuscript.afterMarkers(site.span().end());
        int stop = after + 1;
        if (stop > source.length() || STOPS.indexOf(source.charAt(after)) < 0 || source.startsWith("..", after)) {
            return List.of(edit(site, start, kept + mark));
        }
        String punctuation = source.substring(after, stop);
        int end = stop;
        while (end < source.length() && source.charAt(end) == '”' && kept.isEmpty()) {
            punctuation += source.charAt(end++);
        }
        // Before a noun stand its new names, not what the source has there.
        if (kept.isEmpty() && start > 0 && site.role() != CitingPlace.Role.NOUN) {
            boolean quoted =
                    QUOTES.indexOf(source.charAt(start - 1)) >= 0 && start > 1 && source.charAt(start - 1) != '’';
            char last = source.charAt(quoted ? start - 2 : start - 1);
            if (punctuation.equals(".") && ".?!".indexOf(last) >= 0) {
                punctuation = "";
            } else if (quoted && (punctuation.equals(".") || punctuation.equals(","))) {
                punctuation += source.charAt(--start);
            }
        }
        return List.of(edit(site, start, kept + punctuation + mark), Edit.delete(new Span(after, end)));
    }

    /** @param text the citation with its brackets */
    List<Edit> bracketed(CitingPlace site, String text) {
        int start = site.span().start();
        boolean inChinese = Folding.hasHan(source.substring(Math.max(0, start - 2), start));
        String space = text.startsWith("（") || inChinese ? "" : " ";
        if (!site.isRaised()
                && site.origin().family() != Family.NUMERIC
                && site.origin().family() != Family.KEYS
                && site.origin().family() != Family.LINKS) {
            boolean wide = source.charAt(start) == '（';
            return List.of(edit(site, space.isEmpty() ? spaceBefore(site) : start, (wide ? space : "") + text));
        }
        int end = spaceBefore(site);
        // A link may stand after the period of its sentence, as a raised number does.
        boolean afterSentence = site.origin().family() == Family.LINKS && end > 0 && source.charAt(end - 1) == '.';
        if (end < start && !space.isEmpty() && !site.isRaised() && !afterSentence) {
            return List.of(edit(site, start, text));
        }
        int quote = Scan.before(source, end, QUOTES);
        char stop = quote > 0 ? source.charAt(quote - 1) : ' ';
        boolean closesQuotation = site.block().kind() == Block.Kind.QUOTATION
                && site.block().passage().indexAt(site.span().end())
                        == site.block().passage().length();
        if (STOPS.indexOf(stop) < 0 || (closesQuotation && !text.startsWith("["))) {
            return List.of(edit(
                    site,
                    end,
                    (stop == '(' || end <= site.block().passage().span().start() ? "" : space) + text));
        }
        int after = manuscript.afterMarkers(site.span().end());
        String tail = source.substring(Math.max(0, quote - 6), quote);
        // A question mark within a quotation, like the period of "et al.", is not the sentence's to move.
        if ((quote < end && (stop == '?' || stop == '!'))
                || ABBREVIATIONS.stream().anyMatch(tail::endsWith)) {
            Edit citation = edit(site, end, space + text);
            return endsSentence(site) ? List.of(citation, Edit.insert(after, ".")) : List.of(citation);
        }
        int escape = source.startsWith("\\", quote - 2) ? 1 : 0; // exporters write "in 2025\."
        return List.of(
                edit(site, quote - 1 - escape, source.substring(quote, end) + space + text),
                Edit.insert(after, String.valueOf(stop)));
    }

    /** Whether a raised number here would read as a power, or run into one: "5 m", "the 1980s", "g⁻¹". */
    boolean wouldBePower(CitingPlace site) {
        Passage passage = site.block().passage();
        String text = passage.text();
        int end = Scan.before(text, passage.indexAt(site.span().start()), " \u00A0");
        int next = passage.indexAt(site.span().end());
        if (end == 0 || (next < text.length() && STOPS.indexOf(text.charAt(next)) >= 0)) {
            return false;
        }
        String letters = text.substring(Scan.before(text, end, Character::isLetter), end);
        String digits = text.substring(Scan.before(text, end, Character::isDigit), end);
        boolean possessive = letters.equals("s") && end > 1 && "’'".indexOf(text.charAt(end - 2)) >= 0;
        return passage.has(Mark.SUPERSCRIPT, end - 1)
                || (letters.length() == 1 && !Folding.hasHan(letters) && !possessive)
                || Lexicon.UNIT.has(letters)
                || (!digits.isEmpty() && digits.length() != "2020".length());
    }

    /** Whether the site ends a parenthesis of the author's, in which a citation needs no brackets of its own. */
    static boolean closesParenthesis(CitingPlace site) {
        Passage passage = site.block().passage();
        return passage.text().startsWith(")", passage.indexAt(site.span().end()));
    }

    /** Within the author's parenthesis: "(see Ito, 2020)", "(Table 2; Ito, 2020)". */
    List<Edit> bare(CitingPlace site, String text) {
        int end = spaceBefore(site);
        char last = end > 0 ? source.charAt(end - 1) : '(';
        if (site.role() == CitingPlace.Role.NOUN) {
            return List.of(edit(
                    site, site.names().start(), (site.isRaised() && site.names().isEmpty() ? " " : "") + text));
        }
        return List.of(edit(site, end, (last == '(' ? "" : ",;:".indexOf(last) >= 0 ? " " : "; ") + text));
    }

    private boolean endsSentence(CitingPlace site) {
        Passage passage = site.block().passage();
        int next = passage.indexAt(site.span().end());
        return next >= passage.length()
                || (site.role() != CitingPlace.Role.NAMED
                        && next + 1 < passage.length()
                        && passage.text().charAt(next) == ' '
                        && Character.isUpperCase(passage.text().charAt(next + 1)));
    }

    /** Where the space before a site starts, a line break included. */
    private int spaceBefore(CitingPlace site) {
        int floor = Math.max(
                site.block().passage().span().start(), site.block().span().start());
        int start = site.span().start();
        while (start > floor
                && (" \u00A0\t\r\n".indexOf(source.charAt(start - 1)) >= 0 || source.startsWith("\n>", start - 2))) {
            start--;
        }
        return start;
    }

    private static Edit edit(CitingPlace site, int start, String text) {
        return Edit.replace(new Span(start, site.span().end()), text);
    }
}
