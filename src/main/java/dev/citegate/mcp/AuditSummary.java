package dev.citegate.mcp;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.citegate.audit.Audit;
import dev.citegate.audit.Rulebook;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.report.Fingerprints;
import dev.citegate.report.ReportWording;
import dev.citegate.report.View;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import dev.citegate.text.Ids;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** An audit for a model to read: the counts, then the worst findings. */
record AuditSummary(
        @JsonPropertyDescription("passed, failed or not-checked")
        String verdict,

        String style,
        Tally counts,
        Map<String, Integer> byRule,
        List<Item> findings,

        @JsonPropertyDescription("Present if there are more findings") @Nullable
        Integer nextOffset,

        @JsonPropertyDescription("Checks that did not run, which are no pass")
        List<String> unchecked) {
    private static final int USUAL_LIMIT = 15;
    private static final int LONGEST_TEXT = 100;
    private static final int LONGEST_SENTENCE = 400;

    record Tally(long errors, long warnings, long notes, long fixable, int citations, int references) {}

    record Item(
            @JsonPropertyDescription("The same after an edit elsewhere")
            String id,

            String severity,
            String rule,

            @JsonPropertyDescription("Such as line 12, or page 3")
            String place,

            @JsonPropertyDescription("Its line once the corrections are made") @Nullable
            Integer correctedLine,

            String text,
            String message,
            String suggestion,

            @JsonPropertyDescription("Whether fix corrects it")
            boolean fixable) {}

    /** Which findings to list. */
    record Selection(
            @Nullable String rule,
            @Nullable Integer offset,
            @Nullable Integer limit) {
        static final Selection WORST = new Selection(null, null, null);
    }

    static AuditSummary of(Audit audit, View view, Selection selection) {
        List<Finding> all = view.findings(audit);
        Map<String, Integer> byRule = new LinkedHashMap<>();
        List<Item> items = items(audit, view);
        items.forEach(item -> byRule.merge(item.rule(), 1, Integer::sum));
        String rule = selection.rule() == null ? "" : Rulebook.standard().known(selection.rule());
        Page<Item> page = Page.of(
                items.stream()
                        .filter(item -> rule.isEmpty() || item.rule().equals(rule))
                        .toList(),
                selection.offset(),
                Objects.requireNonNullElse(selection.limit(), USUAL_LIMIT));
        return new AuditSummary(
                Ids.of(view.outcome(audit)),
                ReportWording.styleInBrief(audit),
                new Tally(
                        view.count(audit, Severity.ERROR),
                        view.count(audit, Severity.WARNING),
                        view.count(audit, Severity.NOTE),
                        all.stream()
                                .filter(finding -> finding.fix().isPresent())
                                .count(),
                        audit.metrics().citations(),
                        audit.metrics().entries()),
                byRule,
                page.items(),
                page.next(),
                audit.unchecked());
    }

    /** The gravest first; of equals, those that only the caller can settle. */
    private static List<Item> items(Audit audit, View view) {
        Manuscript manuscript = audit.draft().manuscript();
        Fingerprints fingerprints = new Fingerprints(manuscript);
        ToIntFunction<Finding> correctedLine = audit.correctedLines();
        boolean moved = view == View.CORRECTED && manuscript.has(Capability.LINE_NUMBERS);
        List<Item> items = new ArrayList<>();
        for (Finding finding : view.findings(audit)) {
            items.add(new Item(
                    fingerprints.next(finding),
                    Ids.of(finding.severity()),
                    finding.rule(),
                    manuscript.place(finding.span().start()),
                    moved ? correctedLine.applyAsInt(finding) : null,
                    StringUtils.abbreviate(fingerprints.text(finding.span()), "…", LONGEST_TEXT),
                    brief(finding.message()),
                    brief(finding.suggestion()),
                    finding.fix().isPresent()));
        }
        List<String> gravestFirst = Stream.of(Severity.values()).map(Ids::of).toList();
        items.sort(Comparator.comparingInt((Item item) -> gravestFirst.indexOf(item.severity()))
                .thenComparing(Item::fixable));
        return items;
    }

    static String brief(String sentence) {
        return StringUtils.abbreviate(sentence, "…", LONGEST_SENTENCE);
    }
}
