package dev.citegate.rule.sheet;

import dev.citegate.csl.EntryComparison;
import dev.citegate.csl.Losses;
import dev.citegate.csl.SheetReader;
import dev.citegate.manuscript.Capability;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.Stubs;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.Latitude;
import dev.citegate.style.Profile;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An entry that differs from what the style's CSL sheet makes of it. */
public final class EntryForm implements FormatRule {
    private static final Pattern SWALLOWED = Pattern.compile("\\b(?:[Ee]ds?[. ]|et al\\b|pp\\. )");

    @Override
    public String id() {
        return "entry-form";
    }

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
                    || !isReadWhole(entry)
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
                .suggesting("Nothing was dropped. Remove it if the journal insists.")));
        return findings;
    }

    /** A title that holds editors or the entry's own year has swallowed what stands beside it. */
    private static boolean isReadWhole(Entry entry) {
        Work work = entry.work();
        return entry.isClean()
                && !Stubs.isStub(entry)
                && entry.text().indexOf(Passage.OBJECT) < 0
                && !SWALLOWED.matcher(work.title() + " " + work.container()).find()
                && !(work.title() + " " + work.container())
                        .contains(work.issued().year() + ". ");
    }

    private Optional<Finding> check(Draft draft, Profile style, Entry entry, EntryComparison comparison) {
        boolean marksCount = draft.manuscript().has(Capability.ITALICS);
        Allowances allowances = new Allowances(style.latitude());
        if (comparison.conforms() || allowances.cover(comparison, marksCount)) {
            return Optional.empty();
        }
        Differences differences = new Differences(comparison, marksCount);
        String message = style.title() + " " + differences.told() + ".";
        String model = "Write: " + comparison.expected().text().text();
        List<String> lost = comparison.readsAlike() ? List.of() : Losses.of(comparison);
        if (lost.isEmpty()
                ? !comparison.readsAlike()
                        && !isOfCertainKind(entry)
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
        if (comparison.readsAlike()
                ? hasNoEndOfTitle(comparison)
                : !isOfCertainKind(entry) || mayBeMisread(comparison)) {
            return Optional.of(warning(entry.span(), message).suggesting(model));
        }
        Finding finding = error(differences.place(), message).suggesting(model);
        return Optional.of(differences
                .edits(draft.manuscript())
                .map(edits -> finding.fixedBy(
                        new Fix(edits, style.title() + ": entries are set as its CSL sheet sets them", "")))
                .orElse(finding));
    }

    /** In some styles only the italics show where a title ends. */
    private static boolean hasNoEndOfTitle(EntryComparison comparison) {
        String text = comparison.expected().text().text();
        return comparison.entry().stretches(Mark.ITALIC).isEmpty()
                && comparison
                        .expected()
                        .span(Field.TITLE)
                        .filter(title -> text.substring(title.end() - 1).matches("[\\p{L}\\d] \\p{L}.*"))
                        .isPresent();
    }

    /** An article's numbers bear its reading out. Nothing does a book's, so its words are not made to change places. */
    private static boolean mayBeMisread(EntryComparison comparison) {
        List<String> own = longWords(
                comparison.entry().text(), comparison.expected().text().text());
        return comparison.reading().work().volume().isEmpty()
                && !own.equals(longWords(
                        comparison.expected().text().text(), comparison.entry().text()));
    }

    private static List<String> longWords(String text, String other) {
        Set<String> shared = Set.copyOf(List.of(Folding.words(other).split(" ")));
        return Stream.of(Folding.words(text).split(" "))
                .filter(word -> word.length() > 3 && Character.isLetter(word.charAt(0)) && shared.contains(word))
                .distinct()
                .toList();
    }

    /** A sheet has a layout for each kind, and an entry does not show whether it is a report, a page or a post. */
    private static boolean isOfCertainKind(Entry entry) {
        WorkType type = entry.work().type();
        return !entry.work().creators().isEmpty()
                && entry.work().issued().isDated()
                && (type == WorkType.ARTICLE
                        || type == WorkType.BOOK
                        || type == WorkType.CHAPTER
                        || type == WorkType.CONFERENCE_PAPER);
    }
}
