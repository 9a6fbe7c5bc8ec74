package dev.citegate.lexicon.casing;

import dev.citegate.lexicon.Lexicon;
import java.util.List;
import java.util.stream.Stream;

/** What a word list cannot tell: the common words that names are made of. */
final class ProperNames {

    private static final int LONGEST_PHRASE = 4;

    private ProperNames() {}

    static boolean isOftenName(Word word) {
        return Lexicon.OFTEN_NAME.has(word.key());
    }

    /** Whether the word becomes part of a place's name that follows it. */
    static boolean opensName(Word word) {
        return Lexicon.NAME_OPENER.has(word.key());
    }

    /** Whether the word becomes part of a name that stands before it. */
    static boolean closesName(Word word) {
        return Lexicon.NAME_CLOSER.has(word.key());
    }

    /** Whether the word may end the name of an instrument, a law, a body or a region. */
    static boolean closesTitle(Word word) {
        return Lexicon.TITLE_CLOSER.has(word.key());
    }

    /** Whether the word ends a name if "the" and another name open it: "the Dunedin Health Study". */
    static boolean closesStudy(Word word) {
        return Lexicon.STUDY_CLOSER.has(word.key());
    }

    /** "Bayesian" and "Chinese" are followed by common words, where "Adam" is followed by a surname. */
    static boolean isAdjective(Word name) {
        return !name.stem().equals(name.text())
                || Stream.of("ian", "ean", "can", "ese", "ish").anyMatch(name.text()::endsWith);
    }

    /** The number of words in the well-known name that starts at an index, or 0. */
    static int lengthAt(List<Word> words, int index) {
        StringBuilder phrase = new StringBuilder(words.get(index).key());
        int found = 0;
        for (int i = index + 1;
                i < Math.min(words.size(), index + LONGEST_PHRASE)
                        && words.get(i).isAttached();
                i++) {
            if (Lexicon.KNOWN_NAME.has(
                    phrase.append(' ').append(words.get(i).key()).toString())) {
                found = i - index + 1;
            }
        }
        return found;
    }
}
