package dev.citegate.referee;

import dev.citegate.lexicon.Vocabulary;
import dev.citegate.manuscript.Lock;
import dev.citegate.manuscript.Locks;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A run of letters, or one Chinese character. The referee cuts words itself, so that it shares no blind spot with the
 * parser.
 *
 * @param at its indexes in the visible text
 */
record EntryWord(String text, String key, Span at) {
    private static final Pattern WORD = Pattern.compile("\\p{IsHan}|[\\p{L}\\p{M}&&[^\\p{IsHan}]]++");

    /** Those outside addresses. */
    static List<EntryWord> of(Passage passage) {
        List<Span> addresses = Locks.addresses(passage).stream().map(Lock::span).toList();
        return WORD.matcher(passage.text())
                .results()
                .filter(word -> addresses.stream().noneMatch(passage.source(word)::overlaps))
                .map(word -> new EntryWord(word.group(), Folding.key(word.group()), new Span(word.start(), word.end())))
                .filter(word -> !word.key.isEmpty())
                .toList();
    }

    boolean isLetter() {
        return key.length() == 1 && !Folding.hasHan(key);
    }

    boolean isCapitalised() {
        return Character.isUpperCase(text.codePointAt(0));
    }

    /** "KA", which may be initials or an abbreviation. */
    boolean isFewCapitals() {
        return key.length() <= 4 && text.chars().allMatch(Character::isUpperCase);
    }

    /** A dictionary has it as a word and not as a name. */
    boolean isNoName() {
        return key.length() > 2 && Vocabulary.kind(key) == Vocabulary.Kind.COMMON;
    }
}
