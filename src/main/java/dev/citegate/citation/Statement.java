package dev.citegate.citation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Hyperlink;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Sentences;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Doi;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A sentence, or a whole entry of a reference list, with what stands behind its links. Notes and documentation set
 * identifiers as code, so a code span of one word is read as text.
 *
 * @param kind of its block; an entry counts as a list item
 * @param targets of its links
 */
public record Statement(Passage passage, Block.Kind kind, Optional<Entry> entry, List<Hyperlink> targets) {
    private static final Pattern ONE_CODE_WORD = Pattern.compile("`([^`\\s]++)`");

    private static final int LONGEST_LEAD = "/doi/abstract/".length();

    /** All of a manuscript, in source order. */
    public static List<Statement> in(Manuscript manuscript, RefList references) {
        NavigableMap<Integer, Hyperlink> links = new TreeMap<>();
        manuscript.hyperlinks().forEach(link -> links.put(link.span().start(), link));
        NavigableMap<Integer, Statement> entries = new TreeMap<>();
        for (Entry entry : references.entries()) {
            Passage passage = withCode(entry.passage(), manuscript.source());
            entries.put(
                    entry.span().start(),
                    new Statement(passage, Block.Kind.LIST_ITEM, Optional.of(entry), within(entry.span(), links)));
        }
        List<Statement> all = new ArrayList<>(entries.values());
        for (Block block : manuscript.blocks()) {
            Passage passage = withCode(block.passage(), manuscript.source());
            int from = block.span().start();
            for (Span sentence : Sentences.of(passage)) {
                Passage words = passage.slice(sentence.start(), sentence.end());
                Map.Entry<Integer, Statement> above =
                        entries.floorEntry(words.span().start());
                if (above == null
                        || above.getValue().span().end() <= words.span().start()) {
                    all.add(new Statement(
                            words,
                            block.kind(),
                            Optional.empty(),
                            within(new Span(from, words.span().end()), links)));
                }
                from = words.span().end();
            }
        }
        all.sort(Comparator.comparing(Statement::span));
        return all;
    }

    public String text() {
        return passage.text();
    }

    public Span span() {
        return passage.span();
    }

    /** What a recogniser finds in the words and in the links' targets, each value once. */
    public List<Found> find(Function<String, List<Span>> recogniser) {
        Map<String, Found> found = new LinkedHashMap<>();
        for (Span span : recogniser.apply(text())) {
            String value = span.of(text());
            found.putIfAbsent(value, new Found(value, passage.source(span)));
        }
        for (Hyperlink link : targets) {
            String target = unescaped(link.target());
            recogniser
                    .apply(target)
                    .forEach(span -> found.putIfAbsent(span.of(target), new Found(span.of(target), link.span())));
        }
        return List.copyOf(found.values());
    }

    /** The bare DOIs. A publisher's address may go on after the DOI in it, so there only one without a further slash counts. */
    public List<Found> dois() {
        return find(Statement::doisIn).stream()
                .map(doi -> new Found(unescaped(doi.value()), doi.span()))
                .toList();
    }

    /** A value and where it stands in the source. */
    public record Found(String value, Span span) {}

    private static List<Span> doisIn(String text) {
        List<Span> found = new ArrayList<>();
        for (Span doi : Doi.find(text)) {
            String lead = text.substring(Math.max(0, doi.start() - LONGEST_LEAD), doi.start())
                    .toLowerCase(Locale.ROOT);
            String path = StringUtils.substringBefore(doi.of(text), "?");
            if (!lead.endsWith("/")) {
                found.add(doi);
            } else if (lead.endsWith("doi.org/")
                    || (lead.contains("/doi/") && StringUtils.countMatches(path, '/') == 1)) {
                found.add(new Span(doi.start(), doi.start() + path.length()));
            }
        }
        return found;
    }

    private static String unescaped(String address) {
        try {
            return URLDecoder.decode(address.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException barePercentSign) {
            return address;
        }
    }

    private static List<Hyperlink> within(Span span, NavigableMap<Integer, Hyperlink> links) {
        return List.copyOf(links.subMap(span.start(), span.end()).values());
    }

    private static Passage withCode(Passage passage, String source) {
        Passage.Builder shown = new Passage.Builder();
        int done = 0;
        for (int at = passage.text().indexOf(Passage.OBJECT);
                at >= 0;
                at = passage.text().indexOf(Passage.OBJECT, at + 1)) {
            Span object = passage.source(at, at + 1);
            Matcher code = ONE_CODE_WORD.matcher(source).region(object.start(), object.end());
            if (code.matches()) {
                shown.append(passage, done, at).append(code.group(1), new Span(code.start(1), code.end(1)), 0);
                done = at + 1;
            }
        }
        return done == 0
                ? passage
                : shown.append(passage, done, passage.length()).build();
    }
}
