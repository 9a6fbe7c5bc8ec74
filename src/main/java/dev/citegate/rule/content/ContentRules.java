package dev.citegate.rule.content;

import dev.citegate.rule.Rule;
import java.util.List;

/** The rules on what entries say. */
public final class ContentRules {
    private ContentRules() {}

    public static List<Rule> all() {
        return List.of(
                new UnparsedEntry(),
                new ImportJunk(),
                new MissingField(),
                new MalformedDoi(),
                new TruncatedUrl(),
                new FutureYear(),
                new BackwardPages(),
                new MissingDoi());
    }
}
