package dev.citegate.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.FileMap;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.rule.Finding;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;

/**
 * Gives the findings of one report ids that outlast edits elsewhere. An id comes from the rule, the file, the words in
 * question and the few before them, and never from a position.
 */
public final class Fingerprints {
    private static final int WORDS_BEFORE = 3;
    private static final int LONGEST_CONTEXT = 120;
    private static final int LONGEST_TEXT = 1000;
    private static final int DIGITS = 12;

    private final Manuscript manuscript;
    private final Map<String, Integer> seen = new HashMap<>();

    public Fingerprints(Manuscript manuscript) {
        this.manuscript = manuscript;
    }

    /** Call it once for each finding, in the order of the text: findings that are alike in all this are counted off. */
    public String next(Finding finding) {
        Span span = finding.span();
        String key = String.join(
                "\n",
                finding.rule(),
                manuscript.files().fileAt(span.start()).path(),
                before(span),
                StringUtils.normalizeSpace(text(span)));
        byte[] counted = (key + "\n" + seen.merge(key, 1, Integer::sum)).getBytes(UTF_8);
        return UUID.nameUUIDFromBytes(counted).toString().replace("-", "").substring(0, DIGITS);
    }

    /** As the file has it, so that a program can search for it; for Word and PDF, as the page shows it. */
    public String text(Span span) {
        String typed = StringUtils.substringBefore(span.of(manuscript.source()), FileMap.SEAM);
        String text = manuscript.has(Capability.LINE_NUMBERS)
                ? typed
                : manuscript
                        .blockAround(span)
                        .map(block -> block.passage().text(span))
                        .orElse(typed);
        return StringUtils.abbreviate(text, "…", LONGEST_TEXT);
    }

    private String before(Span span) {
        String shown = manuscript
                .blockAt(span.start())
                .filter(block -> block.span().contains(span.start()))
                .map(block -> {
                    int at = block.passage().indexAt(span.start());
                    return block.text().substring(Math.max(0, at - LONGEST_CONTEXT), at);
                })
                .orElse("");
        List<String> words = List.of(StringUtils.split(Folding.words(shown), ' '));
        return String.join(" ", words.subList(Math.max(0, words.size() - WORDS_BEFORE), words.size()));
    }
}
