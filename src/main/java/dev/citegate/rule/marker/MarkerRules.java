package dev.citegate.rule.marker;

import dev.citegate.rule.Rule;
import java.util.List;

/** The rules on what a pipeline has left in a draft for its later steps. */
public final class MarkerRules {
    private MarkerRules() {}

    public static List<Rule> all() {
        return List.of(new MarkerKey(), new MarkerAnchor(), new UnresolvedTag());
    }
}
