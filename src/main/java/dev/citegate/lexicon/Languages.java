package dev.citegate.lexicon;

import com.optimaize.langdetect.LanguageDetector;
import com.optimaize.langdetect.LanguageDetectorBuilder;
import com.optimaize.langdetect.ngram.NgramExtractors;
import com.optimaize.langdetect.profiles.LanguageProfileReader;
import dev.citegate.text.Folding;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Tells the language of a title. Letter statistics are unsure of so short a text and slow to load, so they decide only
 * what the dictionary and the function words leave open.
 */
public final class Languages {
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}]+");
    private static final Pattern LATIN = Pattern.compile("\\p{IsLatin}");

    private static final WordList ENGLISH = Lexicon.TELLING_WORD.in("en");
    private static final WordList FOREIGN = Lexicon.TELLING_WORD.notIn("en");

    /** Enough to outweigh the "van" or "de" of a name. */
    private static final int CLEAR_LEAD = 3;

    private Languages() {}

    /** Whether a folded word is an article, preposition or conjunction of a widely cited language. */
    public static boolean isFunctionWord(String word) {
        return Lexicon.TELLING_WORD.has(word) || Lexicon.SHARED_WORD.has(word);
    }

    /** Whether prose is in English, by its words alone. Text with no word at all counts as English. */
    public static boolean isEnglishProse(String text) {
        return Words.of(text).leanEnglish();
    }

    /** Whether a title is in English. Titles of other languages borrow so many words that a majority is not enough. */
    public static boolean isEnglish(String title) {
        Words words = Words.of(title);
        return words.arePlainlyEnglish()
                || (words.mayBeEnglish() && Statistics.favourEnglish(title.toLowerCase(Locale.ROOT)));
    }

    /**
     * How many words of a text are of each kind.
     *
     * @param english the function words of English
     * @param foreign those of other languages
     * @param unknown neither in the English dictionary nor names
     */
    private record Words(boolean latin, long english, long foreign, long known, long unknown) {
        static Words of(String text) {
            List<String> words = WORD.matcher(text.toLowerCase(Locale.ROOT).replace("de novo", ""))
                    .results()
                    .map(MatchResult::group)
                    .toList();
            long known = count(words, word -> !FOREIGN.has(word) && Vocabulary.isCommon(word));
            return new Words(
                    2 * count(words, word -> LATIN.matcher(word).find()) >= words.size(),
                    count(words, ENGLISH::has),
                    count(words, word -> FOREIGN.has(Folding.key(word))),
                    known,
                    count(words, word -> Vocabulary.kind(word) != Vocabulary.Kind.NAME) - known);
        }

        private static long count(List<String> words, Predicate<String> kind) {
            return words.stream().filter(kind).count();
        }

        boolean mayBeEnglish() {
            return latin && (foreign <= english || (known - unknown >= CLEAR_LEAD && known >= 4 * unknown));
        }

        boolean leanEnglish() {
            return mayBeEnglish() && known >= unknown;
        }

        boolean arePlainlyEnglish() {
            return leanEnglish() && (english > foreign || foreign + unknown == 0);
        }
    }

    /** Loaded by the first title that needs it. */
    private static final class Statistics {
        /** Each of the other languages in the Latin script is nearer to one of these than to English. */
        private static final List<String> LANGUAGES = List.of(
                "en", "de", "nl", "sv", "da", "fr", "es", "pt", "it", "pl", "cs", "hr", "hu", "fi", "tr", "id", "tl",
                "sw");

        private static final LanguageDetector DETECTOR = load();

        static boolean favourEnglish(String text) {
            return DETECTOR.getProbabilities(text).stream()
                    .limit(1)
                    .anyMatch(best -> best.getLocale().getLanguage().equals("en"));
        }

        private static LanguageDetector load() {
            try {
                // The algorithm for short texts counts every n-gram; the other one samples them.
                return LanguageDetectorBuilder.create(NgramExtractors.standard())
                        .shortTextAlgorithm(Integer.MAX_VALUE)
                        .withProfiles(new LanguageProfileReader().read(LANGUAGES))
                        .build();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
