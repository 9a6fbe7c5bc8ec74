package dev.citegate.rule.entry;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.Stubs;
import dev.citegate.rule.Draft;
import dev.citegate.style.ListForm;
import dev.citegate.style.ListOrder;
import dev.citegate.style.Profile;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An entry with the style that governs it. Its spans and indexes point into the visible text. */
record StyledEntry(Draft draft, Entry entry, Profile style) {
    /** The entries that were read: none without a style, or if its sheet judges them all. */
    static List<StyledEntry> allOf(Draft draft) {
        Profile style = draft.profile().orElse(null);
        if (style == null || style.entries() == Profile.EntryCheck.BY_SHEET) {
            return List.of();
        }
        List<StyledEntry> all = new ArrayList<>(draft.entries().size());
        for (Entry entry : draft.entries()) {
            if (entry.isParsed()) {
                all.add(new StyledEntry(
                        draft, entry, style.isChinese() ? style.governing(opening(entry.work())) : style));
            }
        }
        return all;
    }

    /**
     * Whether a finding on it may stand. This costs more than most rules do, so it is asked only once there is one.
     *
     * @param needsFields whether the finding relies on the fields having been told apart rightly
     */
    boolean isJudged(boolean needsFields) {
        return !Stubs.isStub(entry) && !style.isJudgedBySheet(entry) && (!needsFields || FieldOrder.isPlausible(this));
    }

    /** A translation into Chinese keeps its author's Latin name, so the start of the title counts too. */
    private static String opening(Work work) {
        return ListOrder.heading(work)
                + work.title().substring(0, Math.min(2, work.title().length()));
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
        return entry.span(field).map(this::visible).filter(span -> !span.isEmpty());
    }

    /** One for each author, or none if the entry does not print them all, as after a repeat dash. */
    List<Span> names() {
        List<Span> printed = entry.reading().names();
        return printed.size() == work().authors().size()
                ? printed.stream().map(this::visible).toList()
                : List.of();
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
        return passage().source(visible);
    }

    Rewrite rewrite() {
        return new Rewrite(this);
    }

    private Span visible(Span source) {
        return passage().indexes(source);
    }
}
