package dev.citegate.rule.existence;

import dev.citegate.manuscript.bibtex.BibDatabase;
import dev.citegate.manuscript.bibtex.BibField;
import dev.citegate.manuscript.bibtex.BibNames;
import dev.citegate.manuscript.bibtex.BibRecord;
import dev.citegate.manuscript.bibtex.BibWriter;
import dev.citegate.manuscript.bibtex.LatexText;
import dev.citegate.reference.Field;
import dev.citegate.reference.StoredEntry;
import dev.citegate.text.Edit;
import dev.citegate.verify.Verification;
import dev.citegate.work.Name;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Writes a record's details into a BibTeX entry, one value at a time. */
record StoredEdits(StoredEntry stored, BibDatabase database) {
    /** A record's own markup would be printed as it stands. */
    private static final String MARKUP = "<>\\${}";

    boolean lacks(Field field) {
        return stored.record().field(StoredEntry.namesOf(field)).isEmpty();
    }

    /** A title or a list of names has braces and spellings of the author's own, and is left to them. */
    Optional<Edit> correct(Verification.Difference difference) {
        return switch (difference.field()) {
            case DATE -> replaceYear(difference.cited(), difference.recorded());
            case CONTAINER, VOLUME, ISSUE, PAGES -> set(difference.field(), difference.recorded());
            default -> Optional.empty();
        };
    }

    Optional<Edit> set(Field field, String value) {
        if (value.isEmpty() || StringUtils.containsAny(value, field == Field.DOI ? "\\{}%#" : MARKUP)) {
            return Optional.empty();
        }
        return write(
                field,
                switch (field) {
                    case DOI -> value;
                    case PAGES -> LatexText.escaped(value).replaceAll(" ?[\\p{Pd}]+ ?", "--");
                    default -> LatexText.escaped(value);
                });
    }

    /** Only the year of a date changes. */
    private Optional<Edit> replaceYear(String cited, String recorded) {
        String date = stored.record().raw("date", "year");
        return date.startsWith(cited) && StringUtils.isNumeric(recorded)
                ? write(Field.DATE, recorded + date.substring(cited.length()))
                : Optional.empty();
    }

    /** The names that are there keep their spelling, and the rest take the place of "others". */
    Optional<Edit> addAuthors(List<Name> rest) {
        String typed = stored.record().raw("author").stripTrailing();
        return typed.endsWith("others")
                ? write(Field.AUTHORS, typed.substring(0, typed.length() - "others".length()) + BibNames.write(rest))
                : Optional.empty();
    }

    /** The name that the entry has for a field, or that it would be given. */
    String nameOf(Field field) {
        List<String> names = StoredEntry.namesOf(field);
        BibRecord record = stored.record();
        String usual = switch (field) {
            case CONTAINER ->
                !record.entry().type().equals("article")
                        ? "booktitle"
                        : record.has("date") ? "journaltitle" : "journal";
            case DATE -> "year";
            default -> names.stream().findFirst().orElse("");
        };
        return record.field(names).map(BibField::name).orElse(usual);
    }

    private Optional<Edit> write(Field field, String latex) {
        String name = nameOf(field);
        return name.isEmpty()
                ? Optional.empty()
                : new BibWriter(database).set(stored.record().entry(), name, latex);
    }
}
