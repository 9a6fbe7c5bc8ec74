package dev.citegate.manuscript.bibtex;

import dev.citegate.text.Edit;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Edits of one value at a time, in the entry's own layout. Every other byte stays. */
public record BibWriter(BibDatabase database) {
    /**
     * Gives a field a value, and adds the field if the entry lacks it. There is no edit of an entry with a syntax error,
     * or of a value that is made of strings.
     *
     * @param latex with balanced braces
     */
    public Optional<Edit> set(BibEntry entry, String name, String latex) {
        if (!entry.whole() || entry.fields().isEmpty()) {
            return Optional.empty();
        }
        Optional<BibField> field = entry.field(name);
        return field.isPresent() ? replace(field.get(), latex) : Optional.of(add(entry, name, latex));
    }

    private Optional<Edit> replace(BibField field, String latex) {
        return database.literal(field).map(old -> {
            boolean bare = old.start() == field.valueStart();
            boolean fits = bare ? StringUtils.isNumeric(latex) : !isQuoted(field) || latex.indexOf('"') < 0;
            return fits ? Edit.replace(old, latex) : Edit.replace(field.value(), "{" + latex + "}");
        });
    }

    /** After the last field and like it, so that a comma after the last field stays the last. */
    private Edit add(BibEntry entry, String name, String latex) {
        String source = database.source();
        List<BibField> fields = entry.fields();
        BibField last = fields.get(fields.size() - 1);
        int gap = Scan.before(source, last.start(), " \t");
        gap -= source.startsWith("\r\n", gap - 2) ? 2 : "\r\n".indexOf(source.charAt(gap - 1)) >= 0 ? 1 : 0;
        boolean quoted =
                latex.indexOf('"') < 0 && fields.stream().filter(this::isQuoted).count() * 2 >= fields.size();
        return Edit.insert(
                last.end(),
                "," + source.substring(gap, last.start()) + label(name, fields)
                        + (quoted ? '"' + latex + '"' : "{" + latex + "}"));
    }

    /** The name and equals sign, in the letter case of the others and aligned as they are. */
    private String label(String name, List<BibField> fields) {
        BibField last = fields.get(fields.size() - 1);
        String model = new Span(last.start(), last.valueStart()).of(database.source());
        String typed = model.substring(0, last.name().length());
        String cased = StringUtils.isAllUpperCase(typed)
                ? name.toUpperCase(Locale.ROOT)
                : Character.isUpperCase(typed.charAt(0)) ? StringUtils.capitalize(name) : name;
        int equals = model.indexOf('=');
        String sign = model.substring(equals, equals + 1) + (model.endsWith("=") ? "" : " ");
        String before = equals > typed.length() ? " " : "";
        boolean aligned = fields.stream().allMatch(field -> field.valueStart() - field.start() == model.length())
                && fields.stream().anyMatch(field -> field.name().length() != typed.length());
        return aligned
                ? StringUtils.rightPad(
                        StringUtils.rightPad(cased + before, before.isEmpty() ? 0 : padding(fields, equals)) + sign,
                        model.length())
                : cased + before + sign;
    }

    /** The column of the equals signs if they stand in one, else 0. */
    private int padding(List<BibField> fields, int equals) {
        return fields.stream().allMatch(field -> database.source().charAt(field.start() + equals) == '=') ? equals : 0;
    }

    private boolean isQuoted(BibField field) {
        return database.source().charAt(field.valueStart()) == '"';
    }
}
