package dev.citegate.manuscript.bibtex;

import dev.citegate.text.Scan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An entry with the fields that it takes from others by {@code xdata} and {@code crossref}. */
public final class BibRecord {
    /** What a part does not take from the book or proceedings that it is in. */
    private static final Set<String> NOT_INHERITED =
            Set.of("doi", "url", "abstract", "pages", "ids", "eprint", "pmid", "shorttitle");

    private static final Set<String> VOLUME_TYPES = Set.of("book", "collection", "proceedings", "reference");

    private final BibDatabase database;
    private final BibEntry entry;
    private final Map<String, BibField> inherited = new HashMap<>();

    private BibRecord(BibDatabase database, BibEntry entry) {
        this.database = database;
        this.entry = entry;
    }

    static BibRecord of(BibDatabase database, BibEntry entry) {
        BibRecord record = new BibRecord(database, entry);
        database.ancestors(entry).forEach(record::inherit);
        return record;
    }

    private void inherit(BibEntry parent) {
        boolean alike = parent.type().equals(entry.type()) || VOLUME_TYPES.contains(entry.type());
        String whole = parent.type().equals("periodical") ? "journal" : "book";
        for (BibField field : parent.fields()) {
            String name = field.name();
            if (!parent.isWork()) {
                inherited.putIfAbsent(name, field);
            } else if (!alike && (name.equals("title") || name.equals("subtitle"))) {
                if (parent.field(whole + "title").isEmpty()) {
                    inherited.putIfAbsent(whole + name, field);
                }
            } else if (!NOT_INHERITED.contains(name) && !name.equals("subtitle")) {
                inherited.putIfAbsent(name, field);
            }
        }
    }

    public BibEntry entry() {
        return entry;
    }

    /** The first of these fields that is there and not blank. It may stand in another entry. */
    public Optional<BibField> field(List<String> names) {
        for (String name : names) {
            BibField field = entry.field(name).orElse(inherited.get(name));
            if (field != null && !isBlank(field)) {
                return Optional.of(field);
            }
        }
        return Optional.empty();
    }

    public boolean has(String... names) {
        return field(List.of(names)).isPresent();
    }

    /** The LaTeX of the first of these fields that is there, or empty. */
    public String raw(String... names) {
        return field(List.of(names)).map(database::value).orElse("");
    }

    /** As {@link #raw}, in plain text. */
    public String text(String... names) {
        return LatexText.plain(raw(names));
    }

    private boolean isBlank(BibField field) {
        int at = Scan.forward(
                field.valueStart(),
                field.end(),
                i -> "{}\" \t\r\n".indexOf(database.source().charAt(i)) >= 0);
        return at == field.end();
    }
}
