package dev.citegate.catalog.library;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.manuscript.bibtex.BibDatabase;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.manuscript.bibtex.BibFault;
import dev.citegate.manuscript.bibtex.BibRecord;
import dev.citegate.manuscript.bibtex.BibWorks;
import dev.citegate.manuscript.bibtex.LatexText;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The entries of BibTeX files as a library's items. Only what the index needs is read before an item is cited. */
final class BibItems {
    private BibItems() {}

    /** A library that is only consulted has no report to name its faults in, so one that loses an entry is refused. */
    static List<Item> of(LibraryFile file, Provider provider) {
        BibDatabase database = BibDatabase.read(file.text());
        for (BibFault fault : database.faults()) {
            if (fault.kind() == BibFault.Kind.UNCLOSED_ENTRY || fault.kind() == BibFault.Kind.UNCLOSED_VALUE) {
                throw file.faultAt(fault.block(), "this entry is never closed; check its braces");
            }
        }
        return of(database, provider);
    }

    static List<Item> of(BibDatabase database, Provider provider) {
        return database.entries().stream()
                .filter(BibEntry::isWork)
                .map(entry -> item(database, entry, provider))
                .toList();
    }

    private static Item item(BibDatabase database, BibEntry entry, Provider provider) {
        String title = (value(database, entry, "title") + " " + value(database, entry, "subtitle")).strip();
        String creators = value(database, entry, entry.field("author").isPresent() ? "author" : "editor");
        return new Item(
                Stream.concat(Stream.of(entry.key()), database.aliases(entry).stream())
                        .toList(),
                LatexText.unescaped(title),
                LatexText.unescaped(StringUtils.substringBefore(creators, " and ")),
                Identifiers.of(LatexText.verbatim(value(database, entry, "doi")), "", ""),
                () -> record(database.resolve(entry), provider));
    }

    private static String value(BibDatabase database, BibEntry entry, String field) {
        return entry.field(field).map(database::value).orElse("");
    }

    private static CatalogRecord record(BibRecord entry, Provider provider) {
        return Records.of(BibWorks.of(entry), provider, List.of(entry.text("shortjournal"), entry.text("eventtitle")));
    }
}
