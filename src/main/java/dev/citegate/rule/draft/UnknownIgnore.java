package dev.citegate.rule.draft;

import dev.citegate.manuscript.Marker;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Ids;
import java.util.ArrayList;
import java.util.List;

/** An ignore comment with a misspelt rule would silently ignore nothing. */
public record UnknownIgnore(List<String> known) implements FormatRule {
    public static final String ID = Ids.of(UnknownIgnore.class);

    @Override
    public List<Finding> check(Draft draft) {
        List<Finding> findings = new ArrayList<>();
        for (Marker comment : Ignores.comments(draft.manuscript())) {
            List<String> named = Ignores.rulesOf(comment);
            if (named.isEmpty()) {
                findings.add(error(comment.span(), "This comment names no rule to ignore.")
                        .suggesting("Write it as <!-- " + Ignores.COMMENT + " RULE -->."));
            }
            named.stream()
                    .filter(id -> !known.contains(id))
                    .map(id -> error(comment.span(), "This comment names an " + Ids.unknown("rule", id, known)))
                    .forEach(findings::add);
        }
        return findings;
    }
}
