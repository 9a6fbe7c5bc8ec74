package dev.citegate.rule.list;

import dev.citegate.citation.Family;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.Profile;
import dev.citegate.text.Counts;
import dev.citegate.text.Edit;
import dev.citegate.text.Intent;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** In a Word file, the entries of an alphabetical list have a hanging indent, and in APA and MLA double spacing. */
public final class ListLayout implements FormatRule {
    private static final double NEARLY_DOUBLE = 1.9;

    @Override
    public List<Finding> check(Draft draft) {
        Profile style = draft.profile().orElse(null);
        if (style == null
                || style.family() == Family.NUMERIC
                || !draft.manuscript().has(Capability.PARAGRAPH_LAYOUT)) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        lacking(
                        draft,
                        place -> !place.hangingIndent(),
                        "a hanging indent",
                        entry -> Stream.of(Edit.layOut(entry.start(), Intent.SetLayout.HANGING_INDENT)))
                .ifPresent(findings::add);
        if (style.list().doubleSpaced()) {
            lacking(
                            draft,
                            place -> place.lineSpacing() > 0 && place.lineSpacing() < NEARLY_DOUBLE,
                            "double spacing",
                            entry -> ends(entry, draft.manuscript())
                                    .map(end -> Edit.layOut(end, Intent.SetLayout.DOUBLE_SPACING)))
                    .ifPresent(findings::add);
        }
        return findings;
    }

    /** An entry that was wrapped by hand has a paragraph for each line. */
    private static Stream<Integer> ends(Span entry, Manuscript manuscript) {
        return Stream.iterate(
                entry.end(),
                end -> end > entry.start(),
                end -> manuscript
                        .blockAt(end - 1)
                        .flatMap(block -> manuscript.blockAt(block.span().start() - 1))
                        .map(above -> above.span().end())
                        .orElse(0));
    }

    /** One finding for the whole list, since one change of the paragraph style mends it. */
    private Optional<Finding> lacking(
            Draft draft, Predicate<Layout.Place> lacks, String what, Function<Span, Stream<Edit>> edit) {
        List<Entry> entries = draft.entries().stream()
                .filter(entry -> draft.manuscript()
                        .layout()
                        .placeOf(entry.span().start())
                        .filter(lacks)
                        .isPresent())
                .toList();
        String subject =
                entries.size() == 1 ? "This entry lacks " : entries.size() + " entries, from this one on, lack ";
        Fix fix = new Fix(
                entries.stream().map(Entry::span).flatMap(edit).toList(),
                draft.styleChoice().profile().title() + ": the entries of the list have " + what,
                "gave " + Counts.of(entries.size(), "entry") + " " + what);
        // Under a style that was only detected, what most entries do may be meant.
        boolean certain = draft.styleChoice().isNamed()
                || 2 * entries.size() < draft.entries().size();
        return entries.stream()
                .findFirst()
                .map(first -> warning(first.span(), subject + what + ".")
                        .suggesting("Select the list and set " + what + " in the paragraph settings."))
                .map(finding -> certain ? finding.fixedBy(fix) : finding);
    }
}
