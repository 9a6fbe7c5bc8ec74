package dev.citegate.verify.judge;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.verify.Subject;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Recognises the stubs that stand in for a reference until somebody fills them in. */
final class Placeholders {
    private static final Pattern PAGES = Pattern.compile("(?i)\\b(x{2,4})[-–]\\1\\b");
    private static final Pattern TO_DO = Pattern.compile("(?<![\\w(-])(?:TBD|TODO)(?:[.,:)\\]]|$)");

    private static final int LONGEST_STUB = 40;

    private Placeholders() {}

    /** The words that give a stub away, if it is one. */
    static Optional<String> in(Subject subject) {
        Work work = subject.work();
        if (!subject.isDescribed()) {
            return subject.kind() == Subject.Kind.IDENTIFIER ? phrase(work.doi(), "") : Optional.empty();
        }
        for (Name author : work.authors()) {
            if (Lexicon.STUB_NAME.matches(author.family())) {
                return Optional.of(author.family());
            }
        }
        if (work.title().length() <= LONGEST_STUB && Lexicon.STUB_TITLE.matches(work.title())) {
            return Optional.of(work.title());
        }
        if (Lexicon.STUB_VENUE.matches(work.container())) {
            return Optional.of(work.container());
        }
        Optional<String> phrase = phrase(subject.text().isEmpty() ? work.doi() : subject.text(), work.title());
        return phrase.or(() -> toDo(subject)).or(() -> pages(subject));
    }

    private static Optional<String> phrase(String text, String title) {
        String small = text.toLowerCase(Locale.ROOT);
        for (String phrase : Lexicon.STUB_TEXT.items()) {
            int at = small.length() == text.length() ? small.indexOf(phrase) : text.indexOf(phrase);
            int after = at + phrase.length();
            boolean bracketed = phrase.startsWith("[");
            if (at >= 0
                    && (at == 0 || !isIn(title, phrase))
                    && !(bracketed && StringUtils.isAlpha(StringUtils.mid(text, after, 1)))) {
                int end = text.indexOf(bracketed ? ']' : ' ', after - 1);
                String words = text.substring(text.lastIndexOf(' ', at) + 1, end < 0 ? text.length() : end + 1);
                return Optional.of(StringUtils.stripEnd(words, ". "));
            }
        }
        return Optional.empty();
    }

    /** A whole reference may have such words in its title. */
    private static boolean isIn(String title, String phrase) {
        return title.length() > 2 * phrase.length()
                && title.toLowerCase(Locale.ROOT).contains(phrase);
    }

    /** Roman numerals never give a range that ends where it starts. */
    private static Optional<String> pages(Subject subject) {
        return !subject.text().contains("xx") && !subject.text().contains("XX")
                ? Optional.empty()
                : PAGES.matcher(subject.text())
                        .results()
                        .map(MatchResult::group)
                        .filter(range -> !subject.work().title().contains(range))
                        .findFirst();
    }

    /** TBD is also tick-borne disease, so it counts only outside a title. */
    private static Optional<String> toDo(Subject subject) {
        String text = subject.text();
        if (!text.contains("TBD") && !text.contains("TODO")) {
            return Optional.empty();
        }
        String word = text.contains("TBD") ? "TBD" : "TODO";
        boolean titled =
                subject.work().issued().isDated() && subject.work().title().contains(word);
        return !titled
                        && (text.contains("(" + word + ")")
                                || TO_DO.matcher(text).find())
                ? Optional.of(word)
                : Optional.empty();
    }
}
