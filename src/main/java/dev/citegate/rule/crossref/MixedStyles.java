package dev.citegate.rule.crossref;

import dev.citegate.citation.Family;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.Detection;
import dev.citegate.style.Profile;
import java.util.List;

/** A citation or entry that is plainly in another style than the rest. */
final class MixedStyles implements FormatRule {

    @Override
    public List<Finding> check(Draft draft) {
        if (TypedCitation.isTypeset(draft)) {
            return List.of();
        }
        Detection detection = draft.styleChoice().detection();
        String rest = detection
                .profile()
                .map(Profile::title)
                .or(() -> draft.citations().family().map(Family::id))
                .map(name -> " (" + name + ")")
                .orElse("");
        return detection.strays().stream()
                .map(stray -> warning(
                                stray,
                                (draft.references().covers(stray.start()) ? "This entry" : "This citation")
                                        + " is in another style than the rest of the draft" + rest + ".")
                        .suggesting("Use one style throughout; “citegate convert” rewrites the whole draft in one."))
                .toList();
    }
}
