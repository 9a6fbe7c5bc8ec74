package dev.citegate.rule.entry;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.reference.Stubs;
import dev.citegate.rule.Draft;
import dev.citegate.style.ListForm;
import dev.citegate.style.ListOrder;
import dev.citegate.style.Profile;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.lang.ref.WeakReference;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An entry with the style that governs it. Its spans and indexes point into the visible text. */
final class StyledEntry {
    /** Some twenty rules ask for the entries of one draft in a row. Held weakly, so that no draft is kept alive. */
    private static final ThreadLocal<WeakReference<List<StyledEntry>>> LATEST =
            ThreadLocal.withInitial(() -> new WeakReference<>(List.of()));

    private final Draft draft;
    private final Entry entry;
    private final Profile style;
    private final Map<Field, Span> fields = new EnumMap<>(Field.class);
    private final List<Span> names;
    private final boolean plausible;

    private StyledEntry(Draft draft, Entry entry, Profile style) {
        this.draft = draft;
        this.entry = entry;
        this.style = style.governing(opening(entry.work()));
        entry.reading().spans().forEach((field, span) -> fields.put(field, visible(span)));
        fields.values().removeIf(Span::isEmpty);
        List<Span> printed = entry.reading().names();
        this.names = printed.size() == work().authors().size()
                ? printed.stream().map(this::visible).toList()
                : List.of();
        this.plausible = FieldOrder.isPlausible(this);
    }

    /** The entries that style rules may judge: none without a style. */
    @SuppressWarnings("ReferenceEquality") // comparing two drafts by value would cost more than it saves
    static List<StyledEntry> allOf(Draft draft) {
        List<StyledEntry> entries = LATEST.get().get();
        if (entries == null || entries.isEmpty() || entries.get(0).draft != draft) {
            entries = draft.profile()
                    .filter(style -> style.entries() == Profile.EntryCheck.BY_TRAITS)
                    .map(style -> read(draft, style))
                    .orElse(List.of());
            LATEST.set(new WeakReference<>(entries));
        }
        return entries;
    }

    private static List<StyledEntry> read(Draft draft, Profile style) {
        return draft.entries().stream()
                .filter(entry -> entry.reading().quality() != Reading.Quality.UNPARSED && !Stubs.isStub(entry))
                .map(entry -> new StyledEntry(draft, entry, style))
                .toList();
    }

    /** A translation into Chinese keeps its author's Latin name, so the start of the title counts too. */
    private static String opening(Work work) {
        return ListOrder.heading(work)
                + work.title().substring(0, Math.min(2, work.title().length()));
    }

    Draft draft() {
        return draft;
    }

    Entry entry() {
        return entry;
    }

    Profile style() {
        return style;
    }

    /** Whether its fields stand as the style has them, so that rules may build on them. */
    boolean isPlausible() {
        return plausible;
    }

    ListForm form() {
        return style.list();
    }

    Work work() {
        return entry.work();
    }

    String text() {
        return entry.text();
    }

    Passage passage() {
        return entry.passage();
    }

    boolean is(WorkType type) {
        return work().type() == type;
    }

    /** The work as a record has it, if the entry agrees with one. */
    Optional<Work> verified() {
        return draft.verifications().of(entry).verifiedRecord().map(CatalogRecord::work);
    }

    Optional<Span> at(Field field) {
        return Optional.ofNullable(fields.get(field));
    }

    /** One for each author, or none if the entry does not print them all, as after a repeat dash. */
    List<Span> names() {
        return names;
    }

    /** The character at an index, or a space beyond either end. */
    char charAt(int index) {
        return index < 0 || index >= text().length() ? ' ' : text().charAt(index);
    }

    /** The text between two indexes, or empty if they are the wrong way round. */
    String between(int from, int to) {
        return from < to ? text().substring(from, to) : "";
    }

    Span source(Span visible) {
        return passage().source(visible.start(), visible.end());
    }

    Rewrite rewrite() {
        return new Rewrite(this);
    }

    private Span visible(Span source) {
        return new Span(passage().indexAt(source.start()), passage().indexAt(source.end()));
    }
}
