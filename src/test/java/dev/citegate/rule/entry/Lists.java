package dev.citegate.rule.entry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Rule;
import dev.citegate.rule.Severity;
import dev.citegate.rule.content.ContentRules;
import dev.citegate.rule.list.ListRules;
import dev.citegate.style.Style;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Small drafts that hold little but a reference list. */
final class Lists {
    private Lists() {}

    static String draft(Style style, String entries) {
        // A list is reordered only if a citation reaches it.
        String citation = entries.contains("Abe, K")
                ? "Marshes flood (Abe" + (style == Style.MLA ? " 4" : ", 2020") + ").\n\n"
                : "";
        return "# Marshes\n\n" + citation + "## " + style.profile().list().heading() + "\n\n" + entries + "\n";
    }

    /** The list after all fixes, which a second run must leave alone. */
    static String fixed(Style style, String entries) {
        String once = Drafts.fixed(draft(style, entries), style);
        assertThat(Drafts.fixed(once, style)).isEqualTo(once);
        return once.substring(draft(style, entries).length() - entries.length() - 1, once.length() - 1);
    }

    /** The errors and warnings of this package's rules. */
    static List<Finding> faults(Style style, String entries) {
        Set<String> ids = Stream.of(ContentRules.all(), EntryRules.all(), ListRules.all())
                .flatMap(List::stream)
                .map(Rule::id)
                .collect(Collectors.toSet());
        return Drafts.findings(draft(style, entries), style).stream()
                .filter(finding -> ids.contains(finding.rule()) && finding.severity() != Severity.NOTE)
                .toList();
    }
}
