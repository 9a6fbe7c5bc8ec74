package dev.citegate.claims;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the phrases of {@code cues.txt} in a text. */
final class CuePhrases {
    /** How many words may part "studies" from "show". */
    private static final int VERB_REACH = 8;

    private static final String OPENING = "^";
    private static final String NUMBER = "0";
    private static final Node ROOT = new Node();

    /** A trie of words. */
    private record Node(Set<Cue> cues, Map<String, Node> next) {
        Node() {
            this(EnumSet.noneOf(Cue.class), new HashMap<>());
        }
    }

    static {
        WordLists.labelled("cues", (label, phrase) -> {
            Node node = ROOT;
            for (String word : phrase.split(" ", -1)) {
                node = node.next.computeIfAbsent(word, absent -> new Node());
            }
            node.cues.add(Cue.valueOf(label));
        });
    }

    private CuePhrases() {}

    static Set<Cue> cuesIn(String text) {
        Set<Cue> cues = EnumSet.noneOf(Cue.class);
        List<String> words = words(text);
        int subject = -VERB_REACH;
        for (int start = 0; start < words.size(); start++) {
            boolean hadQuantity = cues.contains(Cue.QUANTITY);
            Node node = ROOT.next.get(words.get(start));
            for (int at = start + 1; node != null; at++) {
                cues.addAll(node.cues);
                subject = node.cues.contains(Cue.RESEARCH) ? at : subject;
                if (node.cues.contains(Cue.FINDING) && start - subject < VERB_REACH) {
                    cues.add(Cue.APPEAL);
                }
                if (node.cues.contains(Cue.TERM) && !hadQuantity) {
                    cues.remove(Cue.QUANTITY);
                }
                node = at < words.size() ? node.next.get(words.get(at)) : null;
            }
        }
        return cues;
    }

    /** In lower case, after a mark for the opening. All numbers are one word, and a percent sign is another. */
    private static List<String> words(String text) {
        // The cues are English, so a letter of another script may pass for a mark.
        byte[] letters = (text + ' ').getBytes(ISO_8859_1);
        List<String> words = new ArrayList<>(List.of(OPENING));
        int start = 0;
        for (int at = 0; at < letters.length; at++) {
            int c = Byte.toUnsignedInt(letters[at]);
            if (c >= 'A' && c <= 'Z') {
                letters[at] = (byte) Character.toLowerCase(c);
            } else if ((c < 'a' || c > 'z') && !Character.isLetterOrDigit(c)) {
                String word = new String(letters, start, at - start, ISO_8859_1);
                // "100%" is a way to say "wholly".
                boolean wholly = c == '%' && word.equals("100");
                if (at > start && !wholly) {
                    words.add(Character.isDigit(letters[start]) ? NUMBER : word);
                }
                if (c == '%' && !wholly) {
                    words.add("%");
                }
                start = at + 1;
            }
        }
        return words;
    }
}
