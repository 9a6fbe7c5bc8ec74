package dev.citegate.lexicon.casing;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Decides for each word of one title whether it loses its capital: first alone, then by its neighbours. */
final class SentenceCase {
    private enum Verdict {
        /** Has no capital to lose, or is an acronym or a formula. */
        UNTOUCHED,
        COMMON,
        NAME,
        DOUBT
    }

    private final String title;
    private final Usage recorded;
    private final Usage evidence;
    private final List<Word> words;
    private final Verdict[] verdicts;

    SentenceCase(String title, Usage recorded, Usage evidence) {
        this.recorded = recorded;
        this.title = title;
        this.evidence = evidence;
        this.words = Word.in(title);
        this.verdicts = IntStream.range(0, words.size()).mapToObj(this::alone).toArray(Verdict[]::new);
    }

    LetterCase.Recased apply() {
        for (int i = 0; i < words.size(); i++) {
            keepKnownName(i);
            keepSpeltOutAcronym(i);
        }
        for (int i = words.size() - 2; i >= 0; i--) {
            keepStartOfName(i);
        }
        for (int i = 1; i < words.size(); i++) {
            keepEndOfName(i);
        }
        char[] letters = title.toCharArray();
        List<String> doubtful = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            Verdict verdict = byRecord(i);
            if (!word.opens() && verdict == Verdict.COMMON) {
                letters[word.start()] = Character.toLowerCase(letters[word.start()]);
            } else if (!word.opens() && verdict == Verdict.DOUBT) {
                doubtful.add(word.text());
            }
        }
        return new LetterCase.Recased(new String(letters), List.copyOf(doubtful));
    }

    private Verdict byRecord(int index) {
        Word word = words.get(index);
        if (!word.isCapitalised()
                || word.text().length() == 1
                || recorded.hasSmall(word) == recorded.hasCapitalised(word)) {
            return verdicts[index];
        }
        return recorded.hasSmall(word) ? Verdict.COMMON : Verdict.NAME;
    }

    private Verdict alone(int index) {
        Word word = words.get(index);
        if (!word.isCapitalised()) {
            return Verdict.UNTOUCHED;
        }
        if (word.stem().length() == 1) {
            return isArticle(index) ? Verdict.COMMON : Verdict.UNTOUCHED;
        }
        if (word.gap().endsWith("“") || word.gap().endsWith("‘") || word.gap().endsWith(" \"")) {
            return Verdict.DOUBT;
        }
        if (word.text().length() == 2 && Lexicon.ELEMENT.has(word.key())) {
            return symbolOrWord(index);
        }
        if (LetterCase.isMinor(word)) {
            return Verdict.COMMON;
        }
        if (isSurnameOrLabel(index)) {
            return Verdict.DOUBT;
        }
        boolean small = evidence.hasSmall(word);
        boolean capital = evidence.hasCapitalised(word);
        return switch (Vocabulary.kind(word.stem())) {
            case COMMON ->
                (ProperNames.isOftenName(word) && !small) || evidence.hasName(word) ? Verdict.DOUBT : Verdict.COMMON;
            case NAME -> small && !capital ? Verdict.COMMON : Verdict.NAME;
            case BOTH -> eitherWay(word, small, capital);
            case UNKNOWN -> unlisted(word, small, capital);
        };
    }

    /** "In" and "Be" are words only where grammar shows it: "In the Wild", "Can Be". */
    private Verdict symbolOrWord(int index) {
        Word word = words.get(index);
        if (index == 0 || index + 1 == words.size()) {
            return word.isAttached() ? Verdict.DOUBT : Verdict.NAME;
        }
        Word next = words.get(index + 1);
        if (!next.isAttached() || !(Vocabulary.isCommon(word.key()) || Lexicon.PREFIX.has(word.key()))) {
            return Verdict.NAME;
        }
        String before = words.get(index - 1).key();
        boolean verb = word.key().equals("be") && Lexicon.BEFORE_VERB.has(before);
        boolean preposition = LetterCase.isMinor(word)
                && (Lexicon.DETERMINER.has(next.key()) || Lexicon.AFTER_LATIN_IN.has(next.key()));
        return verb || preposition ? Verdict.COMMON : Verdict.DOUBT;
    }

    private static Verdict eitherWay(Word word, boolean small, boolean capital) {
        if (small && !capital) {
            return Verdict.COMMON;
        }
        if (ProperNames.isOftenName(word) || !word.stem().equals(word.text())) {
            return small ? Verdict.DOUBT : Verdict.NAME;
        }
        return capital && !small ? Verdict.DOUBT : Verdict.COMMON;
    }

    private static Verdict unlisted(Word word, boolean small, boolean capital) {
        if (small != capital) {
            return small ? Verdict.COMMON : Verdict.NAME;
        }
        return Morphology.isCommon(word.key()) ? Verdict.COMMON : Verdict.DOUBT;
    }

    /** "K. Fields", "van Pelt", "Sepsis-3". */
    private boolean isSurnameOrLabel(int index) {
        if (index + 1 < words.size()
                && words.get(index + 1).followsHyphen()
                && Character.isDigit(words.get(index + 1).text().charAt(0))) {
            return true;
        }
        if (index == 0) {
            return false;
        }
        Word before = words.get(index - 1);
        boolean initial = before.text().length() == 1
                && before.isCapitalised()
                && before.gap().equals(" ");
        return (initial && words.get(index).gap().equals(". ")) || LetterCase.isParticle(before);
    }

    /** "A" is an article in "Toward A Theory", and a label in "Vitamin A Deficiency". */
    private boolean isArticle(int index) {
        return words.get(index).text().equals("A")
                && index > 0
                && index + 1 < words.size()
                && words.get(index + 1).gap().equals(" ")
                && LetterCase.isMinor(words.get(index - 1))
                && !LetterCase.isMinor(words.get(index + 1));
    }

    /** Common words that only the prose capitalises may be a name, or just the author's habit. */
    private void keepKnownName(int index) {
        int known = ProperNames.lengthAt(words, index);
        boolean paired = index + 1 < words.size()
                && words.get(index + 1).isAttached()
                && evidence.hasName(words.get(index), words.get(index + 1));
        boolean certain =
                known > 0 || (paired && (verdicts[index] == Verdict.NAME || verdicts[index + 1] == Verdict.NAME));
        for (int i = index; i < index + (known == 0 && paired ? 2 : known); i++) {
            if (verdicts[i] != Verdict.UNTOUCHED && !LetterCase.isMinor(words.get(i))) {
                verdicts[i] = certain ? Verdict.NAME : Verdict.DOUBT;
            }
        }
    }

    /** The words before "(PHQ)" may be the name of a test or a programme. */
    private void keepSpeltOutAcronym(int index) {
        String acronym = words.get(index).text();
        if (!words.get(index).gap().equals(" (")
                || acronym.length() < 2
                || !acronym.chars().allMatch(Character::isUpperCase)) {
            return;
        }
        int open = acronym.length();
        for (int i = index - 1; i >= 0 && open > 0 && words.get(i + 1).gap().length() <= 2; i--) {
            if (!LetterCase.isMinor(words.get(i))) {
                open--;
                if (verdicts[i] == Verdict.COMMON
                        && acronym.indexOf(words.get(i).text().charAt(0)) >= 0) {
                    verdicts[i] = Verdict.DOUBT;
                }
            }
        }
    }

    /** "Lake Victoria", "Mark Twain". */
    private void keepStartOfName(int index) {
        Word word = words.get(index);
        if (verdicts[index] == Verdict.COMMON
                && isName(index + 1)
                && words.get(index + 1).isAttached()) {
            if (ProperNames.opensName(word)) {
                verdicts[index] = verdicts[index + 1];
            } else if (mayBePersonalName(word) && !ProperNames.isAdjective(words.get(index + 1))) {
                verdicts[index] = Verdict.DOUBT;
            }
        }
    }

    /** "Yangtze River", "Adam Smith", "Beck Depression Inventory", "University of Ghana". */
    private void keepEndOfName(int index) {
        Word word = words.get(index);
        if (verdicts[index] != Verdict.COMMON || !word.isAttached()) {
            return;
        }
        if (ProperNames.closesName(word) && (isName(index - 1) || isBeforeOfName(index))) {
            verdicts[index] = Verdict.NAME;
        } else if (ProperNames.closesTitle(word) || ProperNames.closesStudy(word)) {
            keepTitleEndingAt(index);
        } else if (isName(index - 1) && mayBePersonalName(word) && !ProperNames.isAdjective(words.get(index - 1))) {
            verdicts[index] = Verdict.DOUBT;
        }
    }

    /** An instrument, a law or a body is named after "the", or after its maker. */
    private void keepTitleEndingAt(int end) {
        int start = end;
        while (start > 0
                && end - start < 6
                && words.get(start).isAttached()
                && !LetterCase.isMinor(words.get(start - 1))) {
            start--;
        }
        boolean definite = start > 0 && words.get(start - 1).key().equals("the");
        boolean named = ProperNames.closesStudy(words.get(end)) ? definite && isName(start) : definite || isName(start);
        for (int i = start; start < end && named && i <= end; i++) {
            if (verdicts[i] == Verdict.COMMON) {
                verdicts[i] = Verdict.DOUBT;
            }
        }
    }

    private boolean isBeforeOfName(int index) {
        return index + 2 < words.size() && words.get(index + 1).key().equals("of") && isName(index + 2);
    }

    private boolean mayBePersonalName(Word word) {
        return (Vocabulary.kind(word.stem()) == Vocabulary.Kind.BOTH
                        || !word.stem().equals(word.text()))
                && !LetterCase.isMinor(word)
                && !evidence.hasSmall(word);
    }

    private boolean isName(int index) {
        return verdicts[index] == Verdict.NAME || verdicts[index] == Verdict.DOUBT;
    }
}
