package dev.citegate.rule.entry;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.Vocabulary;
import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** APA 7 names the publisher without its place. */
final class PublisherPlace implements StyleRule {
    private static final Pattern WORD_GAP = Pattern.compile("[ ,./;&]+");
    private static final Pattern STATE = Pattern.compile(", [A-Z]\\.?[A-Z]\\b");
    private static final Pattern BODY = Pattern.compile("[A-Z]{4}|^[A-Z]{3}$|Press|Univ|Institut|Found|大學|學會");
    private static final int MOST_WORDS = 6;

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        Span place = entry.at(Field.PLACE).orElse(null);
        Span publisher = entry.at(Field.PUBLISHER).orElse(null);

        if (!entry.form().omitsPlace() || place == null || publisher == null) {
            return Optional.empty();
        }
        String gap = entry.between(place.end(), publisher.start()).strip();
        if (!List.of(":", ".:", "：").contains(gap)) {
            return Optional.empty();
        }
        return entry.rewrite()
                .replace(place.start(), publisher.start(), "")
                .doubtfulIf(!isOnlyPlace(place.of(entry.text())))
                .report(this, "the publisher stands without its place");
    }

    /** What is deleted must hold no date, title or name of a body: only names, unless a state's code vouches for it. */
    private static boolean isOnlyPlace(String place) {
        List<String> words = WORD_GAP.splitAsStream(place).toList();
        if (words.size() > MOST_WORDS
                || place.chars().anyMatch(Character::isDigit)
                || BODY.matcher(place).find()) {
            return false;
        }
        return STATE.matcher(place).find()
                || words.stream()
                        .allMatch(word -> Lexicon.PLACE.matches(word)
                                || Lexicon.NAME_OPENER.matches(word)
                                || word.matches("and|[Tt]he|City|Town")
                                || Vocabulary.kind(word) != Vocabulary.Kind.COMMON);
    }
}
