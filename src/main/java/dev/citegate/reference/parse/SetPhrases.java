package dev.citegate.reference.parse;

import static dev.citegate.reference.parse.EntryTokens.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Set phrases such as "edited by", in any letter case and with or without a period after each word. */
final class SetPhrases {
    private final Map<String, List<String[]>> byFirstWord = new HashMap<>();

    /** From a list such as "edited by|ed by|ed". Of two that both fit, the earlier wins. */
    SetPhrases(String list) {
        for (String phrase : list.split("\\|", -1)) {
            String[] words = phrase.split(" ", -1);
            byFirstWord.computeIfAbsent(words[0], first -> new ArrayList<>()).add(words);
        }
    }

    /** Past the phrase that starts here, or {@link EntryTokens#NONE}. */
    int end(EntryTokens tokens, int start) {
        List<String[]> candidates = byFirstWord.get(tokens.at(start).key());
        for (int i = 0; candidates != null && i < candidates.size(); i++) {
            int end = end(tokens, start, candidates.get(i));
            if (end != NONE) {
                return end;
            }
        }
        return NONE;
    }

    private static int end(EntryTokens tokens, int start, String[] words) {
        int at = start;
        for (String word : words) {
            if (!tokens.at(at).is(word)) {
                return NONE;
            }
            at = tokens.over(at + 1, ".");
        }
        return at;
    }
}
