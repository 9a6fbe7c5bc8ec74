package dev.citegate.rule.existence;

import dev.citegate.rule.Rule;
import dev.citegate.text.Ids;
import java.util.List;
import java.util.Set;

/** The rules on whether works are real, rightly described and not retracted. */
public final class ExistenceRules {

    /** The warnings that block when the record asks for strict verification. */
    public static final Set<String> BLOCKING_IF_STRICT =
            Set.of(Ids.of(NotInBibliography.class), Ids.of(DetailsDiffer.class), Ids.of(ReferenceNotFound.class));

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
                new NotInBibliography(),
                new DetailsFromRecord(),
                new DoiFromRecord(),
                new PreprintPublished(),
                new VenueNotConfirmed(),
                new BrokenLink());
    }
}
