package dev.citegate.lexicon;

import dev.citegate.text.Folding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** One list of the {@link Lexicon}, or a part of it, indexed under every key that a tokenizer may give its items. */
public final class WordList {
    private final List<String> items;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<String, List<List<String>>> phrases = new HashMap<>();

    WordList(List<LanguageFiles.Line> lines) {
        List<String> all = new ArrayList<>();
        for (LanguageFiles.Line line : lines) {
            for (String written : line.text().toLowerCase(Locale.ROOT).split(",", -1)) {
                all.add(written.strip());
                index(written.strip(), line.number());
            }
        }
        items = List.copyOf(all);
    }

    /** As {@link Lexicon#has}. */
    public boolean has(String key) {
        return numbers.containsKey(key);
    }

    /** As {@link Lexicon#items}. */
    public List<String> items() {
        return items;
    }

    int number(String key) {
        return numbers.getOrDefault(key, 0);
    }

    List<List<String>> phrasesFrom(String key) {
        return phrases.getOrDefault(key, List.of());
    }

    private void index(String item, int number) {
        String folded = Folding.words(item);
        numbers.putIfAbsent(item, number);
        numbers.putIfAbsent(folded.replace(" ", ""), number);
        addPhrase(List.of(StringUtils.split(item, " .")));
        if (!folded.equals(item)) {
            numbers.putIfAbsent(folded, number);
            addPhrase(List.of(folded.split(" ")));
        }
    }

    private void addPhrase(List<String> words) {
        List<List<String>> alike = new ArrayList<>(phrasesFrom(words.get(0)));
        int at = 0;
        while (at < alike.size() && alike.get(at).size() > words.size()) {
            at++;
        }
        if (!alike.contains(words)) {
            alike.add(at, words);
            phrases.put(words.get(0), List.copyOf(alike));
        }
    }
}
