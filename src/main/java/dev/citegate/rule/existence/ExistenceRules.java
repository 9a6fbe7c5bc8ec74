package dev.citegate.rule.existence;

import dev.citegate.rule.Rule;
import java.util.List;

/** The rules on whether works are real, rightly described and not retracted. */
public final class ExistenceRules {
    private ExistenceRules() {}

    public static List<Rule> all() {
        return List.of(
                new PlaceholderReference(),
                new FabricatedReference(),
                new HijackedIdentifier(),
                new Retracted(),
                new ExpressionOfConcern(),
                new DetailsDiffer(),
                new ReferenceNotFound(),
                new DetailsFromRecord(),
                new DoiFromRecord(),
                new PreprintPublished(),
                new VenueNotConfirmed(),
                new BrokenLink());
    }
}
