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

    /** Whether a title is in English. One with no word at all counts as English. */
    public static boolean isEnglish(String title) {
        String lowered = title.toLowerCase(Locale.ROOT).replace("de novo", "");
        List<String> words =
                WORD.matcher(lowered).results().map(MatchResult::group).toList();
        if (2 * words.stream().filter(word -> LATIN.matcher(word).find()).count() < words.size()) {
            return false;
        }
        long english = words.stream().filter(ENGLISH::has).count();
        long foreign = words.stream().map(Folding::key).filter(FOREIGN::has).count();
        long known = words.stream()
                .filter(word -> !FOREIGN.has(word) && Vocabulary.isCommon(word))
                .count();
        long names = words.stream()
                .filter(word -> Vocabulary.kind(word) == Vocabulary.Kind.NAME)
                .count();
        long unknown = words.size() - known - names;
        if (foreign > english) {
            return known - unknown >= CLEAR_LEAD && known >= 4 * unknown;
        }
        return known >= (english > foreign ? unknown : 2 * unknown) || Statistics.favourEnglish(lowered);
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
