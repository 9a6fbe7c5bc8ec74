package dev.citegate.referee;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.text.Scan;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Decides from the punctuation around a word, and from a dictionary, whether it can only be a given name. */
record GivenNameSigns(Entry entry, List<EntryWord> words, Set<String> kept) {
    /** Words up to this length, such as "Song" and "Long", are also Chinese and Korean names. */
    static final int SYLLABLE = 4;

    boolean isCertain(int index) {
        EntryWord word = words.get(index);
        List<EntryWord> part = partAround(index);
        List<EntryWord> surname = part.stream()
                .filter(other -> !other.isLetter() && other.isCapitalised() && kept.contains(other.key()))
                .toList();
        if (surname.isEmpty()) {
            return word.isFewCapitals() || !areSurnamesOnly();
        }
        EntryWord last = surname.get(surname.size() - 1);
        if (word.isFewCapitals() && last.at().end() < word.at().start()) {
            return !Lexicon.COMPANY_INITIALS.has(word.key()) || !isAlone(part);
        }
        return !mayBeGroup(part, last) && !mayOpenSurname(part, word, surname.get(0));
    }

    /** In "Inés Arrieta Soto" nothing shows where the surname starts, unless the middle word is known or a particle follows it. */
    private boolean mayOpenSurname(List<EntryWord> part, EntryWord word, EntryWord surname) {
        int at = part.indexOf(word);
        return at > 0
                && part.indexOf(surname) == at + 1
                && !isHyphened(word)
                && word.key().length() > SYLLABLE
                && !Lexicon.GIVEN_NAME.has(word.key())
                && !Lexicon.PARTICLE.has(surname.key());
    }

    /** "Pew Research" and "World Bank". */
    private static boolean mayBeGroup(List<EntryWord> part, EntryWord surname) {
        return part.stream().noneMatch(EntryWord::isLetter)
                && surname.isNoName()
                && (Lexicon.ORGANISATION.has(surname.key())
                        || (surname.key().length() > SYLLABLE && part.stream().allMatch(EntryWord::isNoName)));
    }

    /** "Adler, Brink, & Cole": no name has two words, and they do not pair up. */
    private boolean areSurnamesOnly() {
        List<List<EntryWord>> parts = authorParts();
        if (parts.size() < 3
                || parts.stream()
                        .anyMatch(part -> part.size() > 1 || part.get(0).isLetter())) {
            return false;
        }
        String lastJoint = entry.text()
                .substring(
                        parts.get(parts.size() - 2).get(0).at().end(),
                        parts.get(parts.size() - 1).get(0).at().start());
        return parts.size() % 2 == 1 || !lastJoint.strip().equals(",");
    }

    private boolean isHyphened(EntryWord word) {
        return "-‐".indexOf(entry.text().charAt(word.at().start() - 1)) >= 0;
    }

    private boolean isAlone(List<EntryWord> part) {
        return authorParts().equals(List.of(part));
    }

    private List<List<EntryWord>> authorParts() {
        int end = entry.span(Field.AUTHORS)
                .map(span -> entry.passage().indexAt(span.end()))
                .orElse(0);
        List<List<EntryWord>> parts = new ArrayList<>();
        for (int i = 0; i < words.size() && words.get(i).at().start() < end; i++) {
            if (!isConjunction(words.get(i)) && (i == 0 || !areJoined(i - 1))) {
                parts.add(partAround(i));
            }
        }
        return parts;
    }

    /** The words that no comma or conjunction parts from one. */
    private List<EntryWord> partAround(int index) {
        return words.subList(
                Scan.back(index, 0, this::areJoined), Scan.forward(index, words.size() - 1, this::areJoined) + 1);
    }

    private boolean areJoined(int left) {
        EntryWord first = words.get(left);
        EntryWord second = words.get(left + 1);
        String between = entry.text().substring(first.at().end(), second.at().start());
        String joiners = first.isLetter() ? " \u00A0-‐'’." : " \u00A0-‐'’";
        return !isConjunction(first)
                && !isConjunction(second)
                && between.chars().allMatch(c -> joiners.indexOf(c) >= 0);
    }

    private static boolean isConjunction(EntryWord word) {
        return word.text().equals("and");
    }
}
