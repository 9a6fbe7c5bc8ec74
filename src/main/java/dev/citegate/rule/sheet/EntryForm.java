package dev.citegate.rule.sheet;

import dev.citegate.csl.EntryComparison;
import dev.citegate.csl.Losses;
import dev.citegate.csl.SheetReader;
import dev.citegate.manuscript.Capability;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.Latitude;
import dev.citegate.style.Profile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An entry that differs from what the style's CSL sheet makes of it. */
public final class EntryForm implements FormatRule {

    @Override
    public List<Finding> check(Draft draft) {
        return draft.profile()
                .filter(style -> draft.styleChoice().isNamed() && style.entries() != Profile.EntryCheck.BY_TRAITS)
                .map(style -> check(draft, style))
                .orElse(List.of());
    }

    private List<Finding> check(Draft draft, Profile style) {
        List<Finding> findings = new ArrayList<>();
        Map<String, List<Entry>> unprinted = new LinkedHashMap<>();
        Allowances allowances = new Allowances(style.latitude());
        SheetReader reader = new SheetReader(style::cslSheet);
        for (Entry entry : draft.entries()) {
            if (!style.isJudgedBySheet(entry)
                    || !Doubts.isReadWhole(entry)
                    || !style.cslSheet().traits().hasList()) {
                continue;
            }
            EntryComparison comparison =
                    EntryComparison.of(style.cslSheet(entry.work()), entry.passage(), entry.reading());
            comparison.unprinted().stream()
                    .filter(detail -> !allowances.keep(detail))
                    .forEach(detail -> unprinted
                            .computeIfAbsent(detail, key -> new ArrayList<>())
                            .add(entry));
            check(draft, style, entry, comparison)
                    .filter(finding ->
                            finding.fix().isEmpty() || comparison.readsAlike() || reader.confirms(comparison))
                    .ifPresent(findings::add);
        }
        unprinted.forEach((detail, entries) -> findings.add(warning(
                        entries.get(0).span(),
                        style.title() + " prints no " + detail + " in this entry"
                                + (entries.size() > 1 ? ", nor in " + (entries.size() - 1) + " more." : "."))
                .suggesting("Nothing was dropped. Remove what the journal will not have.")));
        return findings;
    }

    private Optional<Finding> check(Draft draft, Profile style, Entry entry, EntryComparison comparison) {
        boolean marksCount = draft.manuscript().has(Capability.ITALICS);
        Allowances allowances = new Allowances(style.latitude());
        if (comparison.conforms() || allowances.cover(comparison, marksCount) || Doubts.blameTheTools(comparison)) {
            return Optional.empty();
        }
        Differences differences = new Differences(comparison, marksCount);
        String message = style.title() + " " + differences.told() + ".";
        String model = "Write: " + comparison.expected().text().text();
        List<String> lost = comparison.readsAlike() ? List.of() : Losses.of(comparison);
        if (lost.isEmpty()
                ? !comparison.readsAlike()
                        && !Doubts.isOfCertainKind(entry.work())
                        && style.latitude().contains(Latitude.MORE_DETAILS)
                : lost.stream().allMatch(allowances::keep)) {
            return Optional.empty();
        }
        if (!lost.isEmpty()) {
            return Optional.of(warning(
                            entry.span(),
                            style.title() + " would not print this entry's " + String.join(" and ", lost) + ".")
                    .suggesting("Nothing was dropped. Without that, write: "
                            + comparison.expected().text().text()));
        }
        if (Doubts.forbidFix(comparison)) {
            return Optional.of(warning(entry.span(), message).suggesting(model));
        }
        Finding finding = error(differences.place(), message).suggesting(model);
        return Optional.of(differences
                .edits(draft.manuscript())
                .map(edits -> finding.fixedBy(
                        new Fix(edits, style.title() + ": entries are set as its CSL sheet sets them", "")))
                .orElse(finding));
    }
}
