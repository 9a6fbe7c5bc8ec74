package dev.citegate.catalog.library;

import dev.citegate.text.Folding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds titles by their letters or by their words. It holds hashes in arrays, since half a million strings would cost
 * more than the rest of a run; a rare collision only adds a candidate that the comparison turns down.
 */
final class TitleIndex {
    /** The rarest words tell titles apart, and have the fewest places to visit. */
    private static final int PROBES = 6;

    private static final int MOST_NEAR = 6;
    private static final int MOST_NAMESAKES = 50;

    private final Postings byLetters;
    private final Postings byWord;
    private final int[] lengths;

    TitleIndex(List<String> titles) {
        byLetters = new Postings(titles.size());
        byWord = new Postings(titles.size());
        lengths = new int[titles.size()];
        for (int place = lengths.length - 1; place >= 0; place--) {
            Hashes title = Hashes.of(titles.get(place));
            lengths[place] = title.words.length;
            byLetters.add(title.letters, place);
            for (int word : title.words) {
                byWord.add(word, place);
            }
        }
    }

    /** The places of the items with this title; if there are none, of those that share most of its words. */
    List<Integer> find(String title) {
        Hashes wanted = Hashes.of(title);
        if (wanted.words.length == 0) {
            return List.of();
        }
        List<Integer> same =
                byLetters.places(wanted.letters).limit(MOST_NAMESAKES).boxed().toList();
        return same.isEmpty() ? nearest(wanted.words) : same;
    }

    private List<Integer> nearest(int[] words) {
        List<Integer> probes = Arrays.stream(words)
                .distinct()
                .boxed()
                .sorted(Comparator.comparingInt(byWord::length))
                .filter(word -> byWord.places(word).findAny().isPresent())
                .limit(PROBES)
                .toList();
        byte[] shared = new byte[lengths.length];
        List<Integer> hits = new ArrayList<>();
        for (int word : probes) {
            byWord.places(word).forEach(place -> {
                if (++shared[place] == (Math.min(probes.size(), lengths[place]) + 1) / 2) {
                    hits.add(place);
                }
            });
        }
        hits.sort(Comparator.<Integer>comparingInt(place -> -shared[place])
                .thenComparingInt(place -> Math.abs(lengths[place] - words.length)));
        return hits.subList(0, Math.min(hits.size(), MOST_NEAR));
    }

    /** The hashes of a folded title: of all its letters, and of each word. */
    private static final class Hashes {
        private int letters;
        private int[] words = {};

        static Hashes of(String title) {
            String text = StringUtils.isAsciiPrintable(title) ? title : Folding.words(title);
            Hashes hashes = new Hashes();
            int[] words = new int[text.length() / 2 + 1];
            int count = 0;
            int word = 0;
            for (int at = 0; at <= text.length(); at++) {
                char c = at < text.length() ? text.charAt(at) : ' ';
                int letter = c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
                if (letter > '~' || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
                    word = 31 * word + letter;
                    hashes.letters = 31 * hashes.letters + letter;
                } else if (word != 0) {
                    words[count++] = word;
                    word = 0;
                }
            }
            hashes.words = Arrays.copyOf(words, count);
            return hashes;
        }
    }
}
