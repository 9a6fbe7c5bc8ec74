package dev.citegate.claims;

import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Finds the phrases of {@code cues.txt}. It reads every word of every paper, so a word is a hash and never a string. */
final class CuePhrases {
    private static final int VERB_REACH = 8;
    private static final long MULTIPLIER = 1_000_003;
    private static final int SIEVE_MASK = 0xFFFF;
    private static final Node ROOT = new Node();

    /** The low bits of each phrase's first word, which turn most words away before the tree is asked. */
    private static final BitSet SIEVE = new BitSet();

    private record Node(Set<Cue> cues, Map<Long, Node> next) {
        Node() {
            this(EnumSet.noneOf(Cue.class), new HashMap<>());
        }
    }

    static {
        WordLists.labelled("cues", (label, phrase) -> {
            long[] words = words(phrase);
            int first = phrase.startsWith("^") ? 0 : 1;
            SIEVE.set((int) words[first] & SIEVE_MASK);
            Node node = ROOT;
            for (int i = first; i < words.length; i++) {
                node = node.next.computeIfAbsent(words[i], absent -> new Node());
            }
            node.cues.add(Cue.valueOf(label));
        });
    }

    private CuePhrases() {}

    static Set<Cue> cuesIn(String text) {
        Set<Cue> cues = EnumSet.noneOf(Cue.class);
        long[] words = words(text);
        int subject = -VERB_REACH;
        for (int start = 0; start < words.length; start++) {
            Node node = SIEVE.get((int) words[start] & SIEVE_MASK) ? ROOT.next.get(words[start]) : null;
            for (int at = start + 1; node != null; at++) {
                cues.addAll(node.cues);
                subject = node.cues.contains(Cue.RESEARCH) ? at : subject;
                if (node.cues.contains(Cue.FINDING) && start - subject < VERB_REACH) {
                    cues.add(Cue.APPEAL);
                }
                node = at < words.length ? node.next.get(words[at]) : null;
            }
        }
        return cues;
    }

    /** Without letter case, after a mark for the opening. All numbers are one word, and a percent sign is another. */
    private static long[] words(String text) {
        long[] words = new long[text.length() / 4 + 4];
        words[0] = '^';
        int count = 1;
        long word = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : ' ';
            char lower = (char) (c | ' ');
            if ((lower >= 'a' && lower <= 'z') || (c >= 'À' && Character.isLetter(c))) {
                word = word == '0' ? word : word * MULTIPLIER + lower;
            } else if (c >= '0' && c <= '9') {
                word = word == 0 || word == '0' ? '0' : word * MULTIPLIER + c;
            } else {
                words = count + 2 > words.length ? Arrays.copyOf(words, 2 * words.length) : words;
                if (word != 0) {
                    words[count++] = word;
                }
                if (c == '%') {
                    words[count++] = c;
                }
                word = 0;
            }
        }
        return Arrays.copyOf(words, count);
    }
}
