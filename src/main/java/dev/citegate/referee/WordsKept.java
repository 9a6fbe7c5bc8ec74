package dev.citegate.referee;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares the words of an entry with those that it has afterwards. Each one that is gone needs an excuse. */
final class WordsKept {

    private static final List<Field> WORDED_BY_STYLE =
            List.of(Field.DATE, Field.IN, Field.EDITOR_ROLE, Field.EDITION, Field.RETRIEVAL, Field.DOI);
    private static final Pattern SHORTENED = Pattern.compile("\\bet\\.?\\s*al\\b|and others|…|\\. ?\\. ?\\.|等");

    private final Entry before;
    private final Entry after;
    private final List<EntryWord> words;
    private final List<EntryWord> later;
    private final Set<String> kept;

    WordsKept(Entry before, Entry after) {
        this.before = before;
        this.after = after;
        this.words = EntryWord.of(before.passage());
        this.later = EntryWord.of(after.passage());
        // A dash repeats the names of the entry above.
        Stream<String> repeated = after.work().creators().stream()
                .map(Name::display)
                .flatMap(name -> Stream.of(Folding.words(name).split(" ")));
        this.kept = Stream.concat(later.stream().map(EntryWord::key), repeated).collect(Collectors.toSet());
    }

    Optional<String> harm() {
        String joined = Folding.key(after.text());
        GivenNameSigns names = new GivenNameSigns(before, words, kept);
        for (int i = 0; i < words.size(); i++) {
            EntryWord word = words.get(i);
            if (word.isLetter() || kept.contains(word.key()) || isExcused(word, joined)) {
                continue;
            }
            if (!isInNames(word) || !hasInitial(word)) {
                return Optional.of("“" + word.text() + "” would be lost");
            }
            if (!names.isCertain(i)) {
                return Optional.of("“" + word.text() + "” may be no given name");
            }
        }
        return brokenPhrase().map(phrase -> "“" + phrase + "” may be a group or a title");
    }

    private boolean isExcused(EntryWord word, String joined) {
        boolean titled = before.passage().has(Mark.ITALIC, word.at().start()) || isIn(Field.TITLE, word);
        return (Lexicon.isEntryLabel(word.key())
                        && !(word.isCapitalised() && isIn(Field.AUTHORS, word) && !Lexicon.EDITOR.has(word.key())))
                || ((word.key().length() > 3 || Folding.hasHan(word.key())) && joined.contains(word.key()))
                || isLeftToEtAl(word)
                || (!titled && (WORDED_BY_STYLE.stream().anyMatch(field -> isIn(field, word)) || isImprint(word)));
    }

    private boolean isLeftToEtAl(EntryWord word) {
        List<Span> names = before.reading().names();
        boolean first =
                !names.isEmpty() && sourceOf(word).start() < names.get(0).end();
        return isInNames(word) && !first && SHORTENED.matcher(after.text()).find();
    }

    /** Some styles print no place, and none a journal's publisher. A title before its subtitle only looks like one. */
    private boolean isImprint(EntryWord word) {
        if (isIn(Field.PUBLISHER, word)) {
            return !before.work().volume().isEmpty()
                    && !before.work().container().isEmpty();
        }
        return isIn(Field.PLACE, word)
                && words.stream().anyMatch(other -> isIn(Field.PLACE, other) && !other.isNoName());
    }

    private boolean hasInitial(EntryWord word) {
        String initial = word.key().substring(0, 1);
        return kept.contains(initial)
                || later.stream()
                        .anyMatch(other -> other.isFewCapitals() && other.key().contains(initial));
    }

    /** Common words among the authors are a group or a title, which is neither inverted nor parted. */
    private Optional<String> brokenPhrase() {
        String now = " " + Folding.words(after.text()) + " ";
        for (int i = 0; i + 1 < words.size(); i++) {
            int last = i + (words.get(i + 1).key().equals("and") && i + 2 < words.size() ? 2 : 1);
            List<EntryWord> ends = List.of(words.get(i), words.get(last));
            String phrase = words.get(i).at().cover(words.get(last).at()).of(before.text());
            if (ends.stream()
                            .allMatch(word -> isIn(Field.AUTHORS, word)
                                    && word.isCapitalised()
                                    && word.isNoName()
                                    && word.key().length() > GivenNameSigns.SYLLABLE
                                    && kept.contains(word.key()))
                    && phrase.chars().allMatch(c -> c == ' ' || Character.isLetter(c))
                    && !now.contains(" " + Folding.words(phrase) + " ")
                    && later.stream()
                            .anyMatch(word -> word.key().equals(ends.get(0).key()))) {
                return Optional.of(phrase);
            }
        }
        return Optional.empty();
    }

    private boolean isInNames(EntryWord word) {
        return isIn(Field.AUTHORS, word) || isIn(Field.EDITORS, word) || isIn(Field.TRANSLATORS, word);
    }

    private boolean isIn(Field field, EntryWord word) {
        return before.span(field).filter(sourceOf(word)::overlaps).isPresent();
    }

    private Span sourceOf(EntryWord word) {
        return before.passage().source(word.at());
    }
}
