package dev.citegate.rule.bibtex;

import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.manuscript.bibtex.LatexText;
import dev.citegate.rule.Finding;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Most BibTeX styles put titles in lower case but for what stands in braces, and so print "dna". */
final class UnprotectedCapitals implements FieldRule {
    /** The types whose titles the standard styles leave alone. */
    private static final Set<String> WHOLE_WORKS = Set.of(
            "book", "mvbook", "inbook", "collection", "proceedings", "manual", "phdthesis", "periodical", "xdata");

    /** The biblatex styles that lower titles. Its standard styles do not. */
    private static final Pattern LOWERING =
            Pattern.compile("apa6?|ieee(?:-\\w+)?|nature|science|phys|chem-\\w+|trad-\\w+|nejm|vancouver");

    /** The styles of either kind that lower the titles of books too. */
    private static final Pattern LOWERING_ALL = Pattern.compile("apa6?|apacitex?");

    private static final Pattern ENGLISH =
            Pattern.compile("(?i)^en|english|american|british|canadian|australian|zealand");

    private static final String LETTERS = "[\\p{Lu}\\p{Ll}\\p{M}\\p{N}]";
    private static final String ACRONYM = "(?=" + LETTERS + "+?\\p{Lu})" + LETTERS + "++";

    /** Capitals that signs join, as in U.S., R&D and I/O. */
    private static final String JOINED = "\\p{Lu}(?:(?:[./]|\\\\?&)\\p{Lu}){1,6}(?!" + LETTERS + ")";

    /** A command, a formula, an acronym with those that hyphens join to it, or any other word. */
    private static final Pattern WORD = Pattern.compile("\\\\(?:[a-zA-Z]++|.\\p{L}*+)|https?://\\S++|(\\$[^$]*+\\$)|("
            + JOINED + "|" + ACRONYM + "(?:-(?:" + ACRONYM + "|\\d++(?!\\p{L}))){0,6})|" + LETTERS + "++");

    private static final Pattern LONE_CAPITAL =
            Pattern.compile("(?:[B-Z]\\d*+|A\\d++)(?!\\. |[\\p{L}\\p{M}\\\\" + LatexText.HIDDEN + "])");
    private static final Pattern COMMAND_BEFORE = Pattern.compile("\\\\(?:[a-zA-Z]++ *+|[`'^\"~=.])$");
    private static final int TELLING_LENGTH = 5;

    @Override
    public Set<String> fields() {
        return Set.of("title", "subtitle");
    }

    @Override
    public Optional<Finding> check(Value value) {
        Optional<Span> literal = value.project().database().literal(value.field());
        if (literal.isEmpty() || !isLowered(value)) {
            return Optional.empty();
        }
        String title = value.source(literal.get());
        String open = LatexText.outsideBraces(title);
        if (open.chars().skip(1).noneMatch(Character::isUpperCase)) {
            return Optional.empty();
        }
        List<MatchResult> words = WORD.matcher(open).results().toList();
        List<Span> certain = words.stream()
                .filter(word -> isCertain(word, open))
                .map(word -> new Span(word.start(), word.end()))
                .toList();
        if (open.chars().noneMatch(Character::isLowerCase) && words.size() > 2) {
            return Optional.empty();
        }
        if (certain.isEmpty()) {
            return names(value, words, open, literal.get().start());
        }
        List<Edit> edits = certain.stream()
                .map(word -> Edit.replace(word.shifted(literal.get().start()), "{" + word.of(title) + "}"))
                .toList();
        String named = certain.stream().map(word -> word.of(title)).distinct().collect(Collectors.joining(", "));
        Finding finding = warning(
                        edits.get(0).span(),
                        "The style will lower the capitals of " + named + " in the title of "
                                + value.entry().key() + ".")
                .suggesting("Protect them with braces: " + edits.get(0).replacement() + ".");
        return Optional.of(value.fixed(finding, "BibTeX: braces keep the capitals of a title", edits));
    }

    /** In a title that is typed in sentence case, a capital is meant. Whether it is right, only the author knows. */
    private Optional<Finding> names(Value value, List<MatchResult> words, String open, int offset) {
        List<MatchResult> capitalised = words.stream()
                .filter(word -> Character.isUpperCase(word.group().charAt(0))
                        && word.group().length() > 1
                        && !opens(word, open))
                .toList();
        long lower = words.stream()
                .filter(word -> word.group().length() >= TELLING_LENGTH && StringUtils.isAllLowerCase(word.group()))
                .count();
        if (capitalised.isEmpty() || lower < Math.max(2, capitalised.size())) {
            return Optional.empty();
        }
        MatchResult first = capitalised.get(0);
        String named = capitalised.stream().map(MatchResult::group).distinct().collect(Collectors.joining(", "));
        return Optional.of(note(
                        new Span(first.start(), first.end()).shifted(offset),
                        "The style will lower " + named + " in the title of "
                                + value.entry().key() + ".")
                .suggesting("If it is a name, protect it with braces: {" + first.group() + "}."));
    }

    /** An acronym, a formula with a capital, or a lone capital that is no initial, as in "vitamin D". */
    private static boolean isCertain(MatchResult word, String open) {
        if (word.group(1) != null) {
            return word.group().chars().anyMatch(Character::isUpperCase);
        }
        if (word.group(2) == null && !(Character.isUpperCase(open.charAt(word.start())) && isLoneCapital(word, open))) {
            return false;
        }
        // After a command, braces would make the word its argument.
        return !COMMAND_BEFORE
                .matcher(open)
                .region(Math.max(0, word.start() - 20), word.start())
                .find();
    }

    private static boolean isLoneCapital(MatchResult word, String open) {
        return LONE_CAPITAL.matcher(open).region(word.start(), open.length()).lookingAt() && !opens(word, open);
    }

    /** BibTeX keeps the first letter, and that after a colon. */
    private static boolean opens(MatchResult word, String open) {
        String before = StringUtils.stripEnd(open.substring(0, word.start()), " \t\r\n");
        return before.isEmpty()
                || (before.length() < word.start() && ":?!.".indexOf(before.charAt(before.length() - 1)) >= 0);
    }

    private static boolean isLowered(Value value) {
        BibUsage usage = value.project().usage();
        boolean lowered = !WHOLE_WORKS.contains(value.entry().type())
                || LOWERING_ALL.matcher(usage.style()).matches();
        // To biblatex only English titles have a case to change.
        boolean english = value.entry()
                .field("langid")
                .map(value.project().database()::value)
                .map(ENGLISH.asPredicate()::test)
                .orElse(true);
        return switch (usage.processor()) {
            case BIBTEX -> lowered;
            case UNKNOWN -> lowered && english;
            case BIBLATEX ->
                lowered && english && LOWERING.matcher(usage.style()).matches();
            case CSL -> false;
        };
    }
}
