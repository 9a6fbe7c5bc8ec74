package dev.citegate.rule.content;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Folding;
import dev.citegate.work.Work;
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

    private static final int FEWEST_WORDS = 3;
    /** Shorter words for a body, such as Bank and Board, are surnames too. */
    private static final int SHORTEST_BODY = 7;

    private static final int LONGEST_ERROR = 25;

    /**
     * One kind of junk, and what to call the words that show it.
     *
     * @param hints one of these is in every match, and is far quicker to look for
     */
    private record Sign(List<String> hints, Pattern pattern, String meaning) {
        Sign(List<String> hints, String regex, String meaning) {
            this(hints, Pattern.compile(regex), meaning);
        }

        Optional<String> in(String text) {
            for (String hint : hints) {
                if (text.contains(hint)) {
                    return pattern.matcher(text)
                            .results()
                            .findFirst()
                            .map(found -> "“" + found.group().strip() + "” " + meaning);
                }
            }
            return Optional.empty();
        }
    }

    private static final String GARBLED = "is a garbled list of authors";
    private static final Pattern BAD_OPENING = Pattern.compile(
            "(?:and|others|et al\\.?|&),|(?:\\p{Lu}\\. ?){1,4}+\\p{Lu}\\p{Ll}++, (?:\\p{Lu}\\.-?){2,4}+,");
    private static final Sign NAMES = new Sign(
            List.of("others,", "al.,", "PhD", "MPH", "MSc", "*", "†", "‡"),
            "\\b(?:others|al\\.), (?:\\p{Lu}\\.|et\\b)|\\b(?:PhD|MPH|MSc), \\p{Lu}\\.|\\p{L}+[*†‡](?=[,;. ])",
            GARBLED);
    private static final Sign NO_VALUE = new Sign(
            List.of("n/a", "N/A", "undefined", "null", "0-0", "0–0"),
            "(?<=[\\s(:,])(?:[nN]/[aA](?:[-–]++[nN]/[aA])?|undefined[-–]undefined|null[-–]null|0++[-–]0++)(?=[.,;:)(]|$)",
            "stands for a missing value");
    private static final Sign MARKUP = new Sign(
            List.of("&", "</"),
            "&(?:[A-Za-z]{2,8}|#\\d{2,5}|#x\\p{XDigit}{2,5});|</(?:i|b|em|su[bp]|scp|italic|span|(?:jats|mml):\\w++)>",
            "is left-over HTML");
    /** The bytes of a character in UTF-8, each read as Windows-1252. */
    private static final Sign MOJIBAKE = new Sign(
            List.of("Ã", "Â", "Ä", "Å", "Î", "â€", "\uFFFD"),
            "[ÃÂ][\u0080-\u009F¡-¿‚ƒ„…†‡ˆ‰Š‹Œ–—˜™š›œžŸ]|[ÄÅ][¡-¿‚„‡™›]|Î[±-¿]|â€.|\uFFFD",
            "is text that was read in the wrong encoding");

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
        Matcher opening = BAD_OPENING.matcher(text);
        String signs = Stream.of(
                        opening.lookingAt()
                                ? Optional.of("“" + opening.group() + "” " + GARBLED)
                                : NAMES.in(text.substring(0, title)).or(() -> invertedGroup(entry)),
                        pageTitle(entry.work()),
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

    /** A web page that is cited as one, without an author, may keep its title. */
    private static Optional<String> pageTitle(Work work) {
        String title = work.title();
        String site = title.substring(StringUtils.lastIndexOfAny(title, " - ", " – ", " | ") + 1);
        boolean junk = site.length() < title.length()
                ? Lexicon.SITE_IN_TITLE.matches(site)
                : title.startsWith("(PDF) ") || (title.length() < LONGEST_ERROR && Lexicon.ERROR_PAGE.matches(title));
        return junk && !(work.authors().isEmpty() && !work.url().isEmpty())
                ? Optional.of("“" + StringUtils.abbreviate(site, "…", 40)
                        + "” shows the title to be a web page's, not the work's")
                : Optional.empty();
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
