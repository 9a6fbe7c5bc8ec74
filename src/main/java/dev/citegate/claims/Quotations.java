package dev.citegate.claims;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Locks;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Tells which words in quotation marks repeat a source. */
final class Quotations {
    /** Anything shorter is as likely a term or a scare quote. */
    private static final int FEWEST_WORDS = 5;

    private static final int LONGEST_LEAD = 40;

    private Quotations() {}

    /** The words of the quotations that repeat a source: no terms, titles or items of a questionnaire. */
    static List<String> direct(String text) {
        return Locks.quoted(text).stream()
                .filter(span -> !isMentioned(text, span))
                .map(span -> StringUtils.normalizeSpace(text.substring(span.start() + 1, span.end() - 1)))
                .filter(Quotations::isProse)
                .toList();
    }

    /** The sentences, with those that one quotation runs through joined. */
    static List<Span> unbroken(List<Span> sentences, List<Span> quotations) {
        BitSet quoted = new BitSet();
        quotations.forEach(span -> quoted.set(span.start() + 1, span.end()));
        List<Span> joined = new ArrayList<>();
        for (Span sentence : sentences) {
            boolean continues = !joined.isEmpty() && quoted.get(sentence.start());
            joined.add(continues ? joined.remove(joined.size() - 1).cover(sentence) : sentence);
        }
        return joined;
    }

    private static boolean isMentioned(String text, Span span) {
        String lead = Folding.words(text.substring(Math.max(0, span.start() - LONGEST_LEAD), span.start()));
        return lead.endsWith("e g")
                || Lexicon.OWN_SPEAKER.items().stream().anyMatch(lead::contains)
                || Stream.of(lead.split(" ")).anyMatch(Lexicon.MENTION::has);
    }

    private static boolean isProse(String quoted) {
        String[] words = quoted.split(" ");
        long capitals = Stream.of(words)
                .skip(1)
                .filter(word -> Character.isUpperCase(word.charAt(0)))
                .count();
        long han = quoted.chars().filter(Character::isIdeographic).count();
        return words.length + han / 2 >= FEWEST_WORDS && capitals * 2 < words.length;
    }
}
