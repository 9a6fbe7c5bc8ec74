package dev.citegate.audit;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.work.Name;
import dev.citegate.work.Names;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the names of a paper's own authors in the free text that people put them in. */
public final class OwnAuthors {
    private static final int OPENING_BLOCKS = 12;
    private static final Pattern BYLINE = Pattern.compile("(?i)(?:authors?|author\\(s\\)|作者)\\s*[:：]\\s*(.+)");
    private static final Pattern ASIDE = Pattern.compile("\\[[^\\[\\]]*]|<[^<>]*>|\\S+@\\S+|[\\d*†‡¹²³⁴⁵⁶⁷⁸⁹]+");
    private static final Pattern ROLE = Pattern.compile(
            "(?i)\\b(?:single|sole|first|lead|corresponding|co|authors?|dr|prof|phd|tbd|tba|n/a|none|anonymous|name)\\b[-.]?"
                    + "|[独獨]作|[單单]一作者|通[訊讯]作者|作者|待[定補补]|匿名");
    private static final Pattern BETWEEN = Pattern.compile("[;；:：、，&()（）]|\\band\\b|[與与]");
    private static final Pattern PERSON =
            Pattern.compile("\\p{IsHan}{2,4}|\\p{Lu}[\\p{L}.'’-]*,?(?: [\\p{L}.'’-]+){0,3} \\p{Lu}[\\p{L}.'’-]*");
    private static final Pattern INSTITUTION =
            Pattern.compile("(?i)universit|institut|department|college|school|大[學学]");

    private OwnAuthors() {}

    /** From the front matter, or from a line such as "Author: …" near the top. */
    static List<Name> of(Manuscript manuscript) {
        if (!manuscript.frontMatter().authors().isEmpty()) {
            return manuscript.frontMatter().authors().stream()
                    .flatMap(line -> names(line).stream())
                    .toList();
        }
        return manuscript.blocks().stream()
                .limit(OPENING_BLOCKS)
                .flatMap(block -> lines(block.passage()))
                .map(BYLINE::matcher)
                .filter(Matcher::matches)
                .map(byline -> names(byline.group(1)))
                .findFirst()
                .orElse(List.of());
    }

    /** The people named in a field. A count, a role or a placeholder names nobody. */
    public static List<Name> names(String field) {
        String bare = ROLE.matcher(ASIDE.matcher(StringUtils.left(field, 2000)).replaceAll(" "))
                .replaceAll(" ");
        return BETWEEN.splitAsStream(bare)
                .flatMap(OwnAuthors::atCommas)
                .map(part -> StringUtils.strip(StringUtils.normalizeSpace(part), " ,–—-"))
                .filter(part -> PERSON.matcher(part).matches()
                        && !INSTITUTION.matcher(part).find())
                .map(Names::parse)
                .distinct()
                .toList();
    }

    /** The comma of "Ito, Kei" is part of one name; that of "Kei Ito, Jun Park" parts two. */
    private static Stream<String> atCommas(String part) {
        String[] pieces = part.split(",", -1);
        if (pieces.length == 1 || pieces[0].isBlank() || pieces[0].strip().contains(" ")) {
            return Stream.of(pieces);
        }
        return IntStream.range(0, pieces.length / 2).mapToObj(i -> pieces[2 * i] + "," + pieces[2 * i + 1]);
    }

    private static Stream<String> lines(Passage passage) {
        StringBuilder text = new StringBuilder(passage.text());
        passage.stretches(Mark.LINE_BREAK).forEach(lineBreak -> text.setCharAt(lineBreak.start(), '\n'));
        return text.toString().lines().map(String::strip);
    }
}
