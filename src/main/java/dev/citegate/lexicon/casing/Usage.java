package dev.citegate.lexicon.casing;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/** How some trusted texts write certain words in mid-sentence: the evidence that tells a name from a common word. */
public final class Usage {
    public static final Usage NONE = new Usage();

    private final Set<String> small = new HashSet<>();
    private final Set<String> capitalised = new HashSet<>();
    private final Set<String> lone = new HashSet<>();
    private final Set<String> smallPairs = new HashSet<>();
    private final Set<String> capitalisedPairs = new HashSet<>();

    private Usage() {}

    /**
     * Learns how the words of some titles are written.
     *
     * @param texts prose, or other titles that are in sentence case
     */
    public static Usage of(List<String> titles, List<String> texts) {
        BitSet wanted = new BitSet();
        for (String title : titles) {
            char[] chars = title.toCharArray();
            for (Word word : Word.in(title)) {
                if (!LetterCase.isMinor(word)) {
                    wanted.set(hash(chars, word.start()));
                }
            }
        }
        return learnt(texts, wanted::get);
    }

    /** Learns every word, where the titles are not known beforehand. */
    public static Usage of(List<String> texts) {
        return learnt(texts, hash -> true);
    }

    private static Usage learnt(List<String> texts, IntPredicate wanted) {
        Usage usage = new Usage();
        for (String text : texts) {
            char[] chars = text.toCharArray();
            int previous = -1;
            for (int start = Word.next(text, 0); start < chars.length; start = following(text, chars, start)) {
                if (wanted.test(hash(chars, start))) {
                    usage.learn(text, Word.at(text, previous < 0 ? start : previous), Word.at(text, start));
                }
                previous = start;
            }
        }
        return usage;
    }

    boolean hasSmall(Word word) {
        return small.contains(word.key());
    }

    boolean hasCapitalised(Word word) {
        return capitalised.contains(word.key());
    }

    /** Whether a word has a capital of its own, not as part of a longer name, and is never small. */
    boolean hasName(Word word) {
        return lone.contains(word.key()) && !hasSmall(word);
    }

    /** Whether two words stand together only as in a name, such as "Cold War". */
    boolean hasName(Word first, Word second) {
        String pair = first.key() + ' ' + second.key();
        return capitalisedPairs.contains(pair) && !smallPairs.contains(pair);
    }

    private void learn(String text, Word before, Word word) {
        String key = word.key();
        if (word.isLowerCase()) {
            small.add(key);
            smallPairs.add(before.key() + ' ' + key);
        } else if (word.isCapitalised() && !word.opens()) {
            capitalised.add(key);
            if (word.isAttached() && before.isCapitalised() && !before.opens()) {
                capitalisedPairs.add(before.key() + ' ' + key);
            } else if (word.gap().equals(" ") && !startsName(text, word)) {
                lone.add(key);
            }
        }
    }

    private static boolean startsName(String text, Word word) {
        int start = Word.next(text, word.start() + word.text().length());
        return start < text.length() && Word.at(text, start).isAttached() && !Character.isLowerCase(text.charAt(start));
    }

    /** Where the next word starts. Mostly just small letters and one space lie between. */
    private static int following(String text, char[] chars, int start) {
        int end = start + 1;
        while (end < chars.length && Word.isPlain(chars[end])) {
            end++;
        }
        boolean usual = end + 1 < chars.length && chars[end] == ' ' && Word.isPlain(chars[end + 1]);
        return usual ? end + 1 : Word.next(text, Word.end(text, end - 1));
    }

    /** Lets most words of a long text pass without being cut out of it. */
    private static int hash(char[] text, int start) {
        int hash = 0;
        for (int i = start; i < text.length && (Word.isPlain(text[i]) || Character.isLetterOrDigit(text[i])); i++) {
            hash = hash * 31 + (Word.isPlain(text[i]) ? text[i] : Character.toLowerCase(text[i]));
        }
        return hash & 0xFFFF;
    }
}
