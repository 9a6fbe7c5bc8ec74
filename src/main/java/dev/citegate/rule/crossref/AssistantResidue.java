package dev.citegate.rule.crossref;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Hyperlink;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What a chat assistant leaves where its own window showed a source, and the tracking that it adds to addresses. */
final class AssistantResidue implements CrossReferenceRule {
    /** Some are wrapped in characters of private use. */
    private static final Pattern TOKEN = Pattern.compile("""
            \\uE200[^\\uE200\\uE201]{1,400}+\\uE201
            | \\b(?:(?:file)?cite|i|navlist|video)?(?:\\p{Co}?turn\\d++(?:search|view|news|file|image|fetch|academia|video)\\d++)++
            | 【[^【】†]{1,40}+†[^【】]{0,200}+】
            | \\[(?:cite|citation|web|attached_file):\\ ?\\d[\\d,\\ –-]{0,80}+]
            | \\[cite_(?:start|end)]
            | (?::?contentReference)?\\[oaicite:\\d++](?:\\{index=\\d++})?
            | \\[?oai_citation:\\d++
            | \\((?:start|end)_span\\)
            """, Pattern.COMMENTS);

    /** Every token holds one of these, or "turn" and a digit. Few drafts do. */
    private static final List<String> SIGNS = List.of("\uE200", "【", "[cit", "[web:", "_file:", "oai", "_span)");

    private static final Pattern TRACKING = Pattern.compile("[?&]utm_source=([\\w.-]*\\w)");

    @Override
    public List<Finding> check(Draft draft) {
        List<Finding> findings = new ArrayList<>();
        NavigableMap<Integer, Finding> tracked = new TreeMap<>();
        for (Hyperlink link : draft.manuscript().hyperlinks()) {
            Matcher source = TRACKING.matcher(link.target());
            if (source.find()) {
                tracked.put(link.span().start(), tracking(link.span(), source.group(1)));
            }
        }
        List<String> signs = SIGNS.stream().filter(draft.source()::contains).toList();

        for (Block block : draft.manuscript().blocks()) {
            Passage passage = block.passage();
            if (numbersATurn(block.text()) || signs.stream().anyMatch(block.text()::contains)) {
                TOKEN.matcher(block.text())
                        .results()
                        .forEach(token -> findings.add(token(passage.source(token), token.group())));
            }
            if (block.text().contains("?")) {
                TRACKING.matcher(block.text()).results().forEach(source -> {
                    Span span = passage.source(source);
                    Map.Entry<Integer, Finding> link = tracked.floorEntry(span.start());
                    if (link == null || !link.getValue().span().contains(span)) {
                        findings.add(tracking(span, source.group(1)));
                    }
                });
            }
        }
        findings.addAll(tracked.values());
        return findings;
    }

    private static boolean numbersATurn(String source) {
        int at = source.indexOf("turn");
        while (at >= 0 && !StringUtils.isNumeric(StringUtils.mid(source, at + "turn".length(), 1))) {
            at = source.indexOf("turn", at + 1);
        }
        return at >= 0;
    }

    private Finding token(Span span, String token) {
        return error(
                        span,
                        CiteNames.quoted(token.replaceAll("\\p{Co}", ""))
                                + " is a chat assistant's token for a source, and names none.")
                .suggesting("Find the source, check that it says this, and cite it in place of the token.");
    }

    private Finding tracking(Span span, String source) {
        return note(span, "The address says where it was copied from: “utm_source=" + source + "”.")
                .suggesting("Check that the page says what it is cited for, and take “utm_source” off the address.");
    }
}
