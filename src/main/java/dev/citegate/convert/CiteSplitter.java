package dev.citegate.convert;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/**
 * Takes a citation apart. Whatever stands between its cites goes with one of them, so that no word is dropped.
 *
 * @param sources gives nothing for a cite that must stay as it is
 */
record CiteSplitter(Manuscript manuscript, Function<Cite, Optional<ListedWork>> sources) {
    private static final String OPENING = " \u00A0([（［,，;；.";
    private static final String CLOSING = " \u00A0)]）］(,[;；，";
    private static final Set<String> JOINERS = Set.of("", "and", "ref", "refs");

    /** @param within the citation's bracket, or all of its note */
    List<WordedCite> of(Citation citation, Span within) {
        Passage passage = citation.block().passage();
        List<Cite> cites = citation.cites();
        List<WordedCite> parts = new ArrayList<>();
        int from = within.start();
        for (int i = 0; i < cites.size(); i++) {
            Cite cite = cites.get(i);
            int start = Math.min(within.end(), Math.max(from, cite.span().start()));
            int end = Math.min(within.end(), Math.max(start, cite.span().end()));
            int to = i + 1 < cites.size()
                    ? boundary(
                            passage, end, Math.max(end, cites.get(i + 1).span().start()))
                    : within.end();
            String after = words(passage, new Span(end, to));
            String joint = passage.text(new Span(end, to)).startsWith(",")
                    ? ", "
                    : passage.text(new Span(end, to)).startsWith(";") ? "; " : " ";
            parts.add(new WordedCite(
                    cite,
                    sources.apply(cite),
                    lead(passage, new Span(from, start)),
                    own(citation, cite, new Span(start, end)),
                    after.isEmpty() ? "" : joint + after,
                    SourceExcerpts.join(manuscript, manuscript.markersIn(new Span(from, to)))));
            from = to;
        }
        return withOriginalsAsLeadIns(parts);
    }

    /** Words before the last semicolon between two cites belong to the first, and the rest to the second. */
    private int boundary(Passage passage, int end, int next) {
        String between = passage.text(new Span(end, next));
        int semicolon = Math.max(between.lastIndexOf(';'), between.lastIndexOf('；'));
        int at = passage.indexAt(end) + semicolon;
        return Math.min(
                next,
                manuscript.afterMarkers(
                        semicolon < 0 ? end : passage.source(at, at + 1).start()));
    }

    /** A lead-in keeps the comma of "e.g.," and the semicolon of "Table 2;". */
    private String lead(Passage passage, Span span) {
        String words = words(passage, span);
        String text = passage.text(span).stripTrailing();
        boolean closed = !words.isEmpty() && (text.endsWith(",") || text.endsWith(";"));
        return closed ? words + text.charAt(text.length() - 1) : words;
    }

    private String words(Passage passage, Span span) {
        String text = passage.text(span);
        if (JOINERS.contains(Folding.key(text)) && text.indexOf(Passage.OBJECT) < 0) {
            return "";
        }
        int from = passage.indexAt(span.start())
                + text.length()
                - StringUtils.stripStart(text, OPENING + ")]”").length();
        String rest = passage.text().substring(from, passage.indexAt(span.end()));
        int length = StringUtils.stripEnd(rest, CLOSING).length();
        // A bracket that the words opened is theirs to close: "(see Table 2(b))".
        int open = StringUtils.countMatches(rest.substring(0, length), '(')
                - StringUtils.countMatches(rest.substring(0, length), ')');
        while (open-- > 0 && rest.startsWith(")", length)) {
            length++;
        }
        return SourceExcerpts.words(
                manuscript, manuscript.markup().balanced(manuscript.source(), passage.source(from, from + length)));
    }

    private String own(Citation citation, Cite cite, Span span) {
        if (cite.pointer() instanceof Pointer.Numeric pointer) {
            return pointer.number()
                    + cite.locator()
                            .map(at -> ", " + SourceExcerpts.words(manuscript, at.span()))
                            .orElse("");
        }
        String text = StringUtils.stripStart(
                SourceExcerpts.words(manuscript, manuscript.markup().balanced(manuscript.source(), span)), "([（");
        boolean laterYear = cite.pointer() instanceof Pointer.AuthorDate pointer
                && citation.bracket().contains(pointer.authors().span())
                && pointer.authors().span().end() < span.start();
        return laterYear && cite.pointer() instanceof Pointer.AuthorDate pointer
                ? SourceExcerpts.words(manuscript, pointer.authors().span()) + ", " + text
                : text;
    }

    /** In "Ito, 1990, as cited in Park, 2020", all before "Park" leads in to the work that was read. */
    private static List<WordedCite> withOriginalsAsLeadIns(List<WordedCite> parts) {
        List<WordedCite> joined = new ArrayList<>();
        for (WordedCite part : parts) {
            WordedCite last = joined.isEmpty() ? part : joined.get(joined.size() - 1);
            if (!joined.isEmpty()
                    && last.cite().link() instanceof Link.Exempt
                    && !part.before().isEmpty()
                    && last.after().isEmpty()) {
                joined.set(
                        joined.size() - 1,
                        part.withBefore(last.around(last.own()) + last.markers() + ", " + part.before()));
            } else {
                joined.add(part);
            }
        }
        return joined;
    }
}
