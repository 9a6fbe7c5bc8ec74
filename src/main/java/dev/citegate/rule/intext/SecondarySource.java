package dev.citegate.rule.intext;

import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A work known only through another is not cited in the style's words. */
final class SecondarySource implements FormRule {
    private static final Pattern THROUGH =
            Pattern.compile("\\b(?:as )?(?:cited|quoted|qtd\\.?|cit\\.) (?:in|by)\\b|\\bapud\\b");

    @Override
    public String id() {
        return "secondary-source";
    }

    @Override
    public List<Finding> check(Draft draft) {
        return StyledCitation.all(draft).stream()
                .flatMap(site -> check(site).stream())
                .toList();
    }

    private Optional<Finding> check(StyledCitation site) {
        String text = site.passage().text(site.citation().bracket());
        if (!text.contains(" in ") && !text.contains(" by ") && !text.contains("apud")) {
            return Optional.empty();
        }
        Matcher words = THROUGH.matcher(text);
        if (!words.find()
                || !namesSourceAfter(site, words.end())
                || isRight(site, words.group(), text.substring(0, words.start()))) {
            return Optional.empty();
        }
        String model = switch (site.style()) {
            case MLA -> "(qtd. in Park 12)";
            case CHICAGO_AUTHOR_DATE -> "(quoted in Park 2020)";
            default -> "(Ito, 1990, as cited in Park, 2020)";
        };
        return Optional.of(warning(
                        site.citation().span(),
                        "The secondary citation “" + site.citation().text() + "” is not in the form of "
                                + site.style().title() + ".")
                .suggesting("Follow the model " + model + ", and list only the work that you read."));
    }

    private static boolean namesSourceAfter(StyledCitation site, int offsetInBracket) {
        int index = site.pastSpaces(site.shown(site.citation().bracket()).start() + offsetInBracket);
        return site.works().stream()
                .flatMap(work -> work.authors().stream())
                .anyMatch(authors -> site.shown(authors.span()).start() == index);
    }

    private static boolean isRight(StyledCitation site, String words, String before) {
        return switch (site.style()) {
            case MLA -> words.equals("qtd. in");
            case CHICAGO_AUTHOR_DATE -> words.endsWith("ed in");
            default ->
                words.equals("as cited in") && (before.length() == 1 || before.endsWith(", ") || before.endsWith("; "));
        };
    }
}
