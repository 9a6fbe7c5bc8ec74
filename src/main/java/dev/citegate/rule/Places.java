package dev.citegate.rule;

import dev.citegate.text.Span;
import java.util.BitSet;
import java.util.stream.Stream;

/** The stretches of a text that some findings are about. */
public record Places(BitSet covered) {
    public static Places of(Stream<Finding> findings) {
        return over(findings.map(Finding::span));
    }

    public static Places over(Stream<Span> spans) {
        BitSet covered = new BitSet();
        spans.forEach(span -> covered.set(span.start(), Math.max(span.end(), span.start() + 1)));
        return new Places(covered);
    }

    public boolean touch(Span span) {
        return !covered.get(span.start(), span.end() + 1).isEmpty();
    }
}
