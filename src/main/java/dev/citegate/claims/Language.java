package dev.citegate.claims;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Folding;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** As much of a text's language as matters here: words can only be compared within one. */
enum Language {
    ENGLISH,
    CHINESE,
    OTHER;

    private static final int SAMPLE = 3000;
    private static final int FEWEST_WORDS = 25;
    private static final int WORDS_PER_MARKER = 25;

    /** A text too short to tell is taken for English. */
    static Language of(String text) {
        String sample = StringUtils.left(text, SAMPLE);
        String[] words = StringUtils.split(Folding.words(sample), ' ');
        if (Folding.hasHan(sample)
                && sample.chars().filter(Character::isIdeographic).count() > words.length) {
            return CHINESE;
        }
        long markers = Stream.of(words).filter(Lexicon.ENGLISH_PROSE::has).count();
        return words.length < FEWEST_WORDS || markers * WORDS_PER_MARKER >= words.length ? ENGLISH : OTHER;
    }
}
