package dev.citegate.audit;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.Rule;
import dev.citegate.rule.bibtex.BibtexRules;
import dev.citegate.rule.completeness.CompletenessRules;
import dev.citegate.rule.content.ContentRules;
import dev.citegate.rule.crossref.CrossReferenceRules;
import dev.citegate.rule.draft.Ignores;
import dev.citegate.rule.draft.MissingList;
import dev.citegate.rule.draft.StyleDiffers;
import dev.citegate.rule.draft.UncitedList;
import dev.citegate.rule.draft.UnknownIgnore;
import dev.citegate.rule.entry.EntryRules;
import dev.citegate.rule.existence.ExistenceRules;
import dev.citegate.rule.grounding.GroundingRules;
import dev.citegate.rule.intext.InTextRules;
import dev.citegate.rule.list.ListRules;
import dev.citegate.rule.marker.MarkerRules;
import dev.citegate.rule.metric.MetricRules;
import dev.citegate.rule.notes.NoteRules;
import dev.citegate.rule.numeric.NumericRules;
import dev.citegate.rule.sheet.EntryForm;
import dev.citegate.text.Ids;
import dev.citegate.text.InputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one table of all rules. Where two fixes collide, the earlier rule goes first. */
public final class Rulebook {
    /** Reported by the conversion step rather than by a rule, but explained and ignored like one. */
    public static final String CONVERSION_GAP = "conversion-gap";

    /** The name under which a conversion is logged. */
    static final String CONVERSION = "conversion";

    private static final Pattern ID = Pattern.compile("[a-z][a-z0-9]*+(?:-[a-z0-9]++)*+");

    private final List<Rule> rules = new ArrayList<>();
    private final Map<String, Category> categories = new LinkedHashMap<>();
    private final List<Rule> own;
    private final Set<String> ignored;
    private final ChosenCorrections chosen;

    /**
     * The built-in rules, and a host's own after them.
     *
     * @param ignored the ids of rules whose findings are only counted
     */
    public Rulebook(List<Rule> own, Collection<String> ignored) {
        this(own, ignored, ChosenCorrections.ALL);
    }

    private Rulebook(List<Rule> own, Collection<String> ignored, ChosenCorrections chosen) {
        this.chosen = chosen;
        this.own = List.copyOf(own);
        Stream.of(
                        List.<Rule>of(new MissingList(), new UncitedList(), new StyleDiffers()),
                        CrossReferenceRules.all(),
                        MarkerRules.all(),
                        InTextRules.all(),
                        NoteRules.all(),
                        ExistenceRules.all(),
                        ContentRules.all(),
                        BibtexRules.all(),
                        List.<Rule>of(new EntryForm()),
                        EntryRules.all(),
                        ListRules.all(),
                        NumericRules.all(),
                        GroundingRules.all(),
                        CompletenessRules.all(),
                        MetricRules.all(),
                        own)
                .flatMap(List::stream)
                .forEach(this::register);
        rules.addAll(BibtexRules.counterparts());
        categories.put(CONVERSION_GAP, Category.FORMAT);
        categories.put(UnknownIgnore.ID, Category.FORMAT);
        rules.add(new UnknownIgnore(ids()));
        this.ignored = ignored.stream().map(this::known).collect(Collectors.toUnmodifiableSet());
    }

    public static Rulebook standard() {
        return new Rulebook(List.of(), List.of());
    }

    /** The same rules, with others ignored. */
    public Rulebook ignoring(Collection<String> ids) {
        return new Rulebook(own, ids);
    }

    /** The same rules, with only some of their corrections. */
    public Rulebook making(ChosenCorrections corrections) {
        return new Rulebook(own, ignored, corrections);
    }

    ChosenCorrections chosen() {
        return chosen;
    }

    public List<String> ids() {
        return List.copyOf(categories.keySet());
    }

    public Category categoryOf(String id) {
        return Objects.requireNonNull(categories.get(id), id);
    }

    /** A rule's id as the user typed it, or the error that names the nearest one. */
    public String known(String typed) {
        String id = typed.strip().toLowerCase(Locale.ROOT);
        if (!categories.containsKey(id)) {
            throw new InputException(Ids.unknown("rule", typed, categories.keySet()));
        }
        return id;
    }

    /** Runs some of the rules. */
    Findings check(Draft draft, Predicate<Rule> wanted) {
        Ignores ignores = new Ignores(draft, ignored);

        Map<Boolean, List<Finding>> byWaiver = rules.stream()
                .filter(wanted)
                .flatMap(rule -> rule.check(draft).stream())
                .map(finding -> spelt(finding, draft.manuscript()))
                .collect(Collectors.partitioningBy(ignores::covers));
        return new Findings(
                Untouchable.advise(
                        GuessedStyle.limit(draft, byWaiver.getOrDefault(false, List.of()), this::isOfStyle),
                        draft.manuscript()),
                byWaiver.getOrDefault(true, List.of()));
    }

    /** A fix that the format cannot take leaves the finding to the author. */
    private static Finding spelt(Finding finding, Manuscript manuscript) {
        return finding.fix()
                .flatMap(fix -> manuscript
                        .spell(fix.edits())
                        .map(edits -> new Fix(edits, fix.basis(), fix.story(), fix.doubt())))
                .map(finding::fixedBy)
                .orElseGet(finding::withoutFix);
    }

    boolean ignores(String id) {
        return ignored.contains(id);
    }

    /** A host's rule is its own wish, whatever the style. */
    private boolean isOfStyle(String id) {
        return categoryOf(id) == Category.FORMAT && own.stream().map(Rule::id).noneMatch(id::equals);
    }

    private void register(Rule rule) {
        if (!ID.matcher(rule.id()).matches() || categories.put(rule.id(), rule.category()) != null) {
            throw new IllegalArgumentException("a rule needs an id of its own, such as my-rule: " + rule.id());
        }
        rules.add(rule);
    }

    /** What the rules found, in their order. */
    record Findings(List<Finding> reported, List<Finding> ignored) {}
}
