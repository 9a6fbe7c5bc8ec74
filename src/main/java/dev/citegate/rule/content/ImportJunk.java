package dev.citegate.rule.content;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Folding;
import dev.citegate.work.WorkType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What a reference manager or a web page has garbled is a fault in any style. */
final class ImportJunk implements FormatRule {
    /** Garbled names are often read as the start of the title. */
    private static final int SHORTEST_OPENING = 30;

    private static final int FEWEST_WORDS = 3;
    /** Shorter words for a body, such as Bank and Board, are surnames too. */
    private static final int SHORTEST_BODY = 7;

    /** One kind of junk, and what to call the words that show it. */
    private record Sign(Pattern pattern, String meaning) {
        Sign(String regex, String meaning) {
            this(Pattern.compile(regex), meaning);
        }

        Optional<String> in(String text) {
            Matcher found = pattern.matcher(text);
            return found.find() ? Optional.of("“" + found.group().strip() + "” " + meaning) : Optional.empty();
        }
    }

    private static final Sign NAMES = new Sign(
            "^(?:and|others|et al\\.?|&),"
                    + "|^(?:\\p{Lu}\\. ?){1,4}+\\p{Lu}\\p{Ll}++, (?:\\p{Lu}\\.-?){2,4}+,"
                    + "|\\b(?:others|al\\.), (?:\\p{Lu}\\.|et\\b)|\\b(?:PhD|MPH|MSc|FRCP), \\p{Lu}\\.|\\p{Ll}[*†‡](?=[,;. ])",
            "is a garbled list of authors");
    private static final Sign PAGE_TITLE = new Sign(
            "(?i) [-–|] (?:"
                    + Lexicon.SITE_IN_TITLE.items().stream().map(Pattern::quote).collect(Collectors.joining("|"))
                    + ")\\.?$" + "|^\\(PDF\\) |^(?:"
                    + Lexicon.ERROR_PAGE.items().stream().map(Pattern::quote).collect(Collectors.joining("|"))
                    + ")\\W*$",
            "shows the title to be a web page's, not the work's");
    private static final Sign NO_VALUE = new Sign(
            "(?<=[\\s(:,])(?:[nN]/[aA](?:[-–]++[nN]/[aA])?|undefined[-–]undefined|null[-–]null|0++[-–]0++)(?=[.,;:)(]|$)",
            "stands for a missing value");
    private static final Sign MARKUP = new Sign(
            "&(?:[A-Za-z]{2,8}|#\\d{2,5}|#x\\p{XDigit}{2,5});|</(?:i|b|em|su[bp]|scp|italic|span|(?:jats|mml):\\w++)>",
            "is left-over HTML");
    /** The bytes of a character in UTF-8, each read as Windows-1252. */
    private static final Sign MOJIBAKE = new Sign(
            "[ÃÂ][\u0080-\u009F¡-¿‚ƒ„…†‡ˆ‰Š‹Œ–—˜™š›œžŸ]|[ÄÅ][¡-¿‚„‡™›]|Î[±-¿]|â€.|\uFFFD",
            "is text that was read in the wrong encoding");

    @Override
    public String id() {
        return "import-junk";
    }

    /** A few styles print every title in capitals. */
    @Override
    public List<Finding> check(Draft draft) {
        long shouting = draft.entries().stream().filter(ImportJunk::shouts).count();
        boolean capitalsAreStyle =
                shouting > 2 && shouting * 2 > draft.entries().size();
        return draft.entries().stream()
                .flatMap(entry -> check(entry, capitalsAreStyle).stream())
                .toList();
    }

    private Optional<Finding> check(Entry entry, boolean capitalsAreStyle) {
        String text = entry.text();
        int title = entry.span(Field.TITLE)
                .map(span -> entry.passage().indexAt(span.start()))
                .orElse(0);
        String opening = StringUtils.left(text, Math.max(title, SHORTEST_OPENING));
        String signs = Stream.of(
                        NAMES.in(opening).or(() -> invertedGroup(entry)),
                        entry.work().type() == WorkType.WEB_PAGE
                                        && entry.work().authors().isEmpty()
                                        && !entry.work().url().isEmpty()
                                ? Optional.<String>empty()
                                : PAGE_TITLE.in(entry.work().title()),
                        NO_VALUE.in(text),
                        MARKUP.in(text),
                        MOJIBAKE.in(text),
                        Optional.of("the title is all in capitals").filter(words -> !capitalsAreStyle && shouts(entry)))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("; "));
        return signs.isEmpty()
                ? Optional.empty()
                : Optional.of(warning(entry.span(), "This entry looks garbled by an import: " + signs + ".")
                        .suggesting("Correct it from the work itself, and in your reference manager too."));
    }

    /** "Organization, W. H." */
    private static Optional<String> invertedGroup(Entry entry) {
        return entry.work().authors().stream()
                .filter(name -> !name.given().isEmpty()
                        && name.family().length() >= SHORTEST_BODY
                        && Lexicon.BODY.matches(name.family()))
                .filter(name -> !entry.text().contains(". " + name.family() + "."))
                .findFirst()
                .map(name -> "“" + name.family() + "” is the end of a group's name, written as a person's");
    }

    private static boolean shouts(Entry entry) {
        String title = entry.work().title();
        return title.chars().noneMatch(Character::isLowerCase)
                && !Folding.hasHan(title)
                && Arrays.stream(title.split(" "))
                                .filter(word -> word.length() > 1 && StringUtils.isAllUpperCase(word))
                                .count()
                        >= FEWEST_WORDS;
    }
}
