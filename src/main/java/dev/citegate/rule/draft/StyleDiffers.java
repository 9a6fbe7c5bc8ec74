package dev.citegate.rule.draft;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Family;
import dev.citegate.manuscript.Capability;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.Profile;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;

/** The draft as a whole is not in the style that it is held to, which one finding says better than a hundred. */
public final class StyleDiffers implements FormatRule {

    @Override
    public List<Finding> check(Draft draft) {
        Optional<Family> family = draft.citations().family();
        if (draft.profile().isPresent()
                || family.isEmpty()
                || (family.get() == Family.KEYS
                        && draft.manuscript().project().isForPandoc()
                        && !draft.styleChoice().isNamed())
                || !draft.manuscript().has(Capability.CONVERSION)) {
            return List.of();
        }
        Profile style = draft.styleChoice().profile();
        Span first = draft.citations()
                .of(family.get())
                .findFirst()
                .map(Citation::span)
                .orElse(Span.at(0));
        String command = "`citegate convert FILE --to " + style.id() + "`";
        if (!draft.styleChoice().isNamed()) {
            return List.of(note(
                            first,
                            "The draft follows none of the styles that citegate checks, so no style rule was applied.")
                    .suggesting("To put it into " + style.title() + ", run " + command
                            + "; to hold it to a style as it is, give --style."));
        }
        // Keys are given their form by whatever renders the draft, so they are no fault yet.
        String message = "The draft cites by " + means(family.get()) + ", but " + style.title() + " cites by "
                + means(style.family()) + ".";
        return List.of((family.get() == Family.KEYS ? note(first, message) : error(first, message))
                .suggesting("Convert it with " + command + "."));
    }

    private static String means(Family family) {
        return switch (family) {
            case AUTHOR_DATE -> "author and date";
            case AUTHOR_PAGE -> "author and page";
            case NUMERIC -> "numbers";
            case NOTES, KEYS, LINKS -> family.id();
        };
    }
}
