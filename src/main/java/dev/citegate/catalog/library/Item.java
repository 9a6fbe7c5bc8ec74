package dev.citegate.catalog.library;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.work.Work;
import java.util.List;
import java.util.function.Supplier;

/**
 * As much of a library item as the index needs. Reading the rest waits until a draft cites it.
 *
 * @param keys its citation key, and any others that it answers to
 * @param title close enough to the true title to find it by, with or without markup
 * @param creators any text that holds the first creator's surname
 * @param identifiers as {@link Identifiers} writes them
 */
record Item(
        List<String> keys, String title, String creators, List<String> identifiers, Supplier<CatalogRecord> reader) {

    static Item of(CatalogRecord record) {
        Work work = record.work();
        String creator = work.creators().isEmpty() ? "" : work.creators().get(0).family();
        return new Item(List.of(work.id()), work.title(), creator, Identifiers.of(work), () -> record);
    }
}
