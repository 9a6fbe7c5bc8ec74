package dev.citegate.claims;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * What a citation, or several that stand together, is offered as evidence for.
 *
 * @param span its source: the sentence, or the sentences that one quotation runs through
 * @param text as a reader sees it
 * @param topic the words that tell its subject: the sentence without citations, and the one before if it leans on that
 * @param clause the part of the sentence that no other citation is nearer to, without the citation
 * @param attribution the same part, up to the citation's bracket, where authors may be named
 * @param quotations the direct quotations that it gives the source of
 */
record Claim(
        List<Citation> citations,
        Span span,
        String text,
        String topic,
        String clause,
        String attribution,
        Language language,
        List<String> quotations) {

    /** A stretch of text for a message, with maths and code as the author typed them, and without the calls of notes. */
    static String shown(Passage passage, Span at, String source) {
        StringBuilder text = new StringBuilder();
        for (int i = at.start(); i < at.end(); i++) {
            char c = passage.text().charAt(i);
            if (c != Passage.OBJECT) {
                text.append(c);
            } else if (!passage.has(Mark.NOTE_CALL, i)) {
                text.append(StringUtils.normalizeSpace(passage.source(i, i + 1).of(source)));
            }
        }
        return text.toString();
    }

    List<Cite> cites() {
        return citations.stream().flatMap(citation -> citation.cites().stream()).toList();
    }

    /** Where several works are cited, none has to say all of it. */
    boolean isShared() {
        return citations.size() > 1 || citations.get(0).cites().size() > 1;
    }
}
