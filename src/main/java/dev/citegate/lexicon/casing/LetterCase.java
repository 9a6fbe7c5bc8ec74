package dev.citegate.lexicon.casing;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.Vocabulary;
import dev.citegate.lexicon.WordList;
import dev.citegate.text.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Recognises and changes the letter case of English titles. A change keeps every character in its place. */
public final class LetterCase {
    /**
     * A title in a new case.
     *
     * @param doubtful the words that kept their capital although they may not be names
     */
    public record Recased(String text, List<String> doubtful) {}

    private static final WordList FOREIGN = Lexicon.FUNCTION_WORD.notIn("en");

    private static final WordList ENGLISH = Lexicon.TELLING_WORD.in("en");

    private static final int SHORT_WORD = 5;

    /** Other languages borrow English terms, so one word of their own outweighs several. */
    private static final int FOREIGN_WEIGHT = 4;

    private LetterCase() {}

    /** Whether the title clearly capitalises words that are no names. */
    public static boolean isTitleCase(String title) {

        List<Word> capitals = tellingWords(title);
        int telling = capitals.size();
        capitals.removeIf(Word::isLowerCase);
        int small = telling - capitals.size();
        return small * 6 <= capitals.size()
                && !capitals.isEmpty()
                && isEnglish(title)
                && hasNeedlessCapital(title, capitals);
    }

    /** Whether the title clearly leaves words small that title case would capitalise. */
    public static boolean isSentenceCase(String title) {
        List<Word> small = tellingWords(title);
        int telling = small.size();
        small.removeIf(Word::isCapitalised);
        return !small.isEmpty()
                && small.size() * 3 >= telling
                && small.stream().anyMatch(word -> Vocabulary.isCommon(word.stem()))
                && isEnglish(title);
    }

    /** Whether the title is English; other languages have their own rules for capitals. */
    public static boolean isEnglish(String title) {
        if (Folding.hasHan(title)) {
            return false;
        }
        List<Word> words = Word.in(title);
        int balance = 0;
        for (Word word : words) {
            balance += ENGLISH.has(word.key()) ? 2 : isForeignSmallWord(word) ? -2 : 0;
        }
        return balance > 0
                || balance + words.stream().mapToInt(LetterCase::familiarity).sum() >= (balance < 0 ? 1 : 0);
    }

    /** Capitalises the major words. It never lower-cases, and leaves alone words such as "mRNA", "coli" and "p53". */
    public static String toTitleCase(String title) {
        char[] letters = title.toCharArray();
        List<Word> words = Word.in(title);
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            if (word.isLowerCase()
                    && (word.opens() ? isWholeWord(word, title) && !word.gap().equals(".") : takesCapital(words, i))) {
                letters[word.start()] = Character.toTitleCase(letters[word.start()]);
            }
        }
        return new String(letters);
    }

    /** Lower-cases the words that are certainly no names, by the evidence given and by the word list. */
    public static Recased toSentenceCase(String title, Usage evidence) {
        return toSentenceCase(title, "", evidence);
    }

    /** The same, where a record's version of the title has the last word if it is in sentence case itself. */
    public static Recased toSentenceCase(String title, String recorded, Usage evidence) {
        return new SentenceCase(
                        title,
                        tellingWords(recorded).stream().anyMatch(Word::isLowerCase) && !isTitleCase(recorded)
                                ? Usage.of(List.of(title), List.of(recorded))
                                : Usage.NONE,
                        evidence)
                .apply();
    }

    /** Capitalises a common word that opens the title or follows a colon. */
    public static String withSubtitleCapital(String title) {
        char[] letters = title.toCharArray();
        List<Word> small = new ArrayList<>();
        for (int i = 0; i < letters.length; i++) {
            if ((i == 0 || (i > 1 && letters[i - 2] == ':' && letters[i - 1] == ' '))
                    && Character.isLowerCase(letters[i])) {
                small.add(Word.at(title, i));
            }
        }
        small.removeIf(word -> !word.isLowerCase() || !isWholeWord(word, title));
        if (!small.isEmpty() && isEnglish(title)) {
            small.forEach(word -> letters[word.start()] = Character.toTitleCase(letters[word.start()]));
        }
        return new String(letters);
    }

    /** Not a symbol, as in "k-means", nor the name of a program, which often has a colon after it. */
    private static boolean isWholeWord(Word word, String title) {
        int end = word.start() + word.text().length();
        if (word.text().length() == 1) {
            return word.text().equals("a") && title.startsWith(" ", end);
        }
        return Morphology.isCommon(word.key()) && !title.startsWith(":", end) && !title.startsWith(".", end);
    }

    static boolean isParticle(Word word) {
        return word.isLowerCase() && isForeignSmallWord(word) && !word.key().equals("do");
    }

    static boolean isMinor(Word word) {
        return Lexicon.MINOR_WORD.has(word.key());
    }

    private static boolean takesCapital(List<Word> words, int index) {
        Word word = words.get(index);
        if (word.text().charAt(0) > 'z'
                || word.gap().endsWith(".")
                || word.gap().equals("(")) {
            return false;
        }

        if (isMinor(word)) {
            return index == words.size() - 1 && word.text().length() > 1 && !word.followsHyphen();
        }
        return word.text().length() > 1 && !isForeign(words, index);
    }

    /** A particle of a name, a unit, or the second half of a species' name. */
    private static boolean isForeign(List<Word> words, int index) {
        Word word = words.get(index);
        if (isParticle(word)) {
            return true;
        }
        if (Morphology.isCommon(word.key())) {
            return false;
        }
        Word before = words.get(index - 1);
        return word.text().length() < 3
                || (before.isCapitalised()
                        && !Vocabulary.isCommon(before.stem())
                        && word.gap().equals(" "));
    }

    private static int familiarity(Word word) {
        if (word.text().length() < 3 || isForeignSmallWord(word) || !(word.isLowerCase() || word.isCapitalised())) {
            return 0;
        }
        boolean known = Vocabulary.kind(word.key()) == Vocabulary.Kind.NAME || Morphology.isCommon(word.key());
        boolean foreign = word.text().length() > SHORT_WORD
                && Lexicon.FOREIGN_ENDING.items().stream().anyMatch(word.key()::endsWith);
        return known ? 1 : foreign ? -FOREIGN_WEIGHT : -1;
    }

    private static boolean hasNeedlessCapital(String title, List<Word> capitals) {
        String lowered = new SentenceCase(title, Usage.NONE, Usage.NONE).apply().text();
        Predicate<Word> needless = word -> word.isCapitalised() && Character.isLowerCase(lowered.charAt(word.start()));
        if (capitals.size() == 1) {
            // One capital says little, unless the word is never a name: "Deep Learning", but not "Learning Rust".
            Word only = capitals.get(0);
            return needless.test(only)
                    && only.text().length() > SHORT_WORD
                    && Vocabulary.kind(only.stem()) == Vocabulary.Kind.COMMON;
        }
        return Word.in(title).stream()
                .filter(word -> word.text().length() > 2 && !word.key().equals("the"))
                .anyMatch(needless);
    }

    /** The words whose case shows which convention a title follows. */
    private static List<Word> tellingWords(String title) {
        List<Word> words = Word.in(title);
        words.removeIf(word -> word.opens()
                || word.followsHyphen()
                || word.text().length() < 3
                || !(word.isCapitalised() || word.isLowerCase())
                || isMinor(word)
                || isParticle(word));
        return words;
    }

    /** The French "à" folds to an English word, and the Croatian "i" is one. */
    private static boolean isForeignSmallWord(Word word) {
        return FOREIGN.has(word.key()) && !word.key().equals("a") && !word.key().equals("i");
    }
}
