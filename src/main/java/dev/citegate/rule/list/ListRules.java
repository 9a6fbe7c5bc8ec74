package dev.citegate.rule.list;

import dev.citegate.rule.Rule;
import java.util.List;

/** The rules on the list. They follow those on entries, so that an entry is put right before it moves. */
public final class ListRules {
    private ListRules() {}

    public static List<Rule> all() {
        return List.of(new ListHeading(), new ListLayout(), new EntryOrder(), new UnlikeTheRest());
    }
}
