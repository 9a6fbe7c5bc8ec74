package dev.citegate.convert;

import dev.citegate.csl.CslItem;
import dev.citegate.csl.Losses;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Optional;

/**
 * A work of the new list.
 *
 * @param id its place among the sources as they were found
 * @param work with its titles as the target writes them
 * @param entry absent for a work known from a library or a note
 * @param reading what the parser made of its entry or full note; absent for a library's work
 * @param passage the text that was read; empty for a library's work
 * @param place its entry, or else its first citation
 */
public record ListedWork(
        int id, Work work, Optional<Entry> entry, Optional<Reading> reading, Passage passage, Span place) {

    /** A work that was read from no text of the draft. */
    static ListedWork unread(int id, Work work, Span place) {
        return new ListedWork(id, work, Optional.empty(), Optional.empty(), Passage.of(""), place);
    }

    /** Whether a link is all that the draft gives for it. */
    boolean isLink() {
        return entry.isEmpty() && reading.isEmpty() && work.id().isEmpty();
    }

    boolean isClean() {
        return reading.map(read -> read.quality() == Reading.Quality.CLEAN).orElse(true);
    }

    /** Whether enough is known to cite it by name or title. */
    boolean hasName() {
        boolean parsed =
                reading.map(read -> read.quality() != Reading.Quality.UNPARSED).orElse(true);
        return parsed && !work.isNameless();
    }

    List<String> surnames() {
        return work.creators().stream().map(Name::family).toList();
    }

    /** As a sheet takes it. A library's notes are private. */
    CslItem item() {
        return reading.map(read -> CslItem.of(read, passage).with(work))
                .orElseGet(() -> CslItem.of(
                        work.id().isEmpty() ? work : work.toBuilder().note("").build()));
    }

    /** Whether a dash stands for the names of the entry above. */
    boolean hasDash() {
        return field(Field.AUTHORS)
                .filter(names -> names.length() > 0 && Folding.key(names.text()).isEmpty())
                .isPresent();
    }

    public Optional<Passage> field(Field field) {
        return reading.flatMap(read -> CslItem.field(read, passage, field));
    }

    /** The words of its text that are in none of its details, nor in a rendering. */
    List<String> unreadWords(String rendered) {
        return reading.map(read -> Losses.unreadWords(
                        new Reading(work, read.spans(), read.names(), read.quality()), passage, rendered))
                .orElse(List.of());
    }

    ListedWork with(Work changed) {
        return new ListedWork(id, changed, entry, reading, passage, place);
    }

    /** As a message names it. */
    String shortName() {
        return reading.map(Reading::work).orElse(work).shortName();
    }
}
