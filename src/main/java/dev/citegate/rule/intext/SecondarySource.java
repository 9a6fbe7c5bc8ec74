package dev.citegate.rule.intext;

import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.CitationForm;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A work known only through another is not cited in the style's words. */
final class SecondarySource implements FormatRule {
    private static final Pattern THROUGH =
            Pattern.compile("\\b(?:as )?(?:cited|quoted|qtd\\.?|cit\\.) (?:in|by)\\b|\\bapud\\b");

    @Override
    public List<Finding> check(Draft draft) {
        return StyledCitation.all(draft).stream()
                .flatMap(site -> check(site).stream())
                .toList();
    }

    private Optional<Finding> check(StyledCitation site) {
        String text = site.passage().text(site.citation().bracket());
        CitationForm.Secondary form = site.style().citations().secondary();
        if (form.model().isEmpty()) {
            return Optional.empty();
        }
        Matcher words = THROUGH.matcher(text);
        if (!words.find()
                || !namesSourceAfter(site, words.end())
                || form.words().matcher(text.substring(0, words.end())).find()) {
            return Optional.empty();
        }

        return Optional.of(warning(
                        site.citation().span(),
                        "The secondary citation “" + site.citation().text() + "” is not in the form of "
                                + site.style().title() + ".")
                .suggesting("Follow the model " + form.model() + ", and list only the work that you read."));
    }

    private static boolean namesSourceAfter(StyledCitation site, int offsetInBracket) {
        int index = site.pastSpaces(site.shown(site.citation().bracket()).start() + offsetInBracket);
        return site.works().stream()
                .flatMap(work -> work.authors().stream())
                .anyMatch(authors -> site.shown(authors.span()).start() == index);
    }
}
