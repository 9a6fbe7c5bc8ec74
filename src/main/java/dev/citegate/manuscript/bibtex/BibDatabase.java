package dev.citegate.manuscript.bibtex;

import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** The entries of some BibTeX files, which share their keys and strings. Every span points into one source. */
public final class BibDatabase {
    public static final BibDatabase NONE = read("", List.of());

    /** Strings that are built of one another could otherwise double in length with each line. */
    private static final int LONGEST_EXPANSION = 4000;

    private static final int MOST_ANCESTORS = 32;

    private final String source;
    private final List<BibEntry> entries;
    private final List<BibFault> faults;
    private final List<Span> comments;
    private final Map<String, BibEntry> byKey = new HashMap<>();
    private final Map<String, BibEntry> byFoldedKey = new HashMap<>();
    /** Each string's values by the offset of their definition: a string may be defined anew. */
    private final Map<String, NavigableMap<Integer, String>> strings = new HashMap<>();

    private BibDatabase(String source, BibParser parsed) {
        this.source = source;
        this.entries = List.copyOf(parsed.entries);
        this.faults = List.copyOf(parsed.faults);
        this.comments = List.copyOf(parsed.comments);
        for (BibField string : parsed.strings) {
            String value = StringUtils.left(value(string), LONGEST_EXPANSION);
            strings.computeIfAbsent(string.name(), absent -> new TreeMap<>()).put(string.start(), value);
        }
        for (BibEntry entry : entries) {
            byKey.putIfAbsent(entry.key(), entry);
            byFoldedKey.putIfAbsent(entry.key().toLowerCase(Locale.ROOT), entry);
        }
        entries.forEach(entry -> aliases(entry).forEach(alias -> byKey.putIfAbsent(alias, entry)));
    }

    /** Reads the stretches of a source that are BibTeX. It never fails: what is wrong is in {@link #faults()}. */
    public static BibDatabase read(String source, List<Span> files) {
        BibParser parser = new BibParser(source);
        files.forEach(parser::read);
        return new BibDatabase(source, parser);
    }

    public static BibDatabase read(String source) {
        return read(source, List.of(new Span(0, source.length())));
    }

    public String source() {
        return source;
    }

    /** In source order, those with a repeated key too. */
    public List<BibEntry> entries() {
        return entries;
    }

    public List<BibFault> faults() {
        return faults;
    }

    /** The comment lines between the entries, each with its percent sign. */
    public List<Span> comments() {
        return comments;
    }

    /** The first entry that has this key, or lists it under {@code ids}. */
    public Optional<BibEntry> find(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    /** The first entry with this key in any letter case, which is how BibTeX itself looks for one. */
    public Optional<BibEntry> findInAnyCase(String key) {
        return Optional.ofNullable(byFoldedKey.get(key.toLowerCase(Locale.ROOT)));
    }

    /** The other keys that an entry answers to. */
    public List<String> aliases(BibEntry entry) {
        return keysIn(entry, "ids");
    }

    /** The keys that a field such as {@code xdata} lists. */
    public List<String> keysIn(BibEntry entry, String field) {
        return entry.field(field)
                .map(found -> List.of(StringUtils.split(value(found), ", \t\r\n")))
                .orElse(List.of());
    }

    /** The entries that a field such as {@code crossref} names. */
    public List<BibEntry> namedIn(BibEntry entry, String field) {
        return keysIn(entry, field).stream()
                .flatMap(key -> find(key).or(() -> findInAnyCase(key)).stream())
                .toList();
    }

    /** The entries that an entry takes fields from, the nearest first. */
    public List<BibEntry> ancestors(BibEntry entry) {
        List<BibEntry> line = new ArrayList<>(List.of(entry));
        for (int i = 0; i < line.size(); i++) {
            for (String field : List.of("xdata", "crossref")) {
                for (BibEntry parent : namedIn(line.get(i), field)) {
                    if (line.size() <= MOST_ANCESTORS && !line.contains(parent)) {
                        line.add(parent);
                    }
                }
            }
        }
        return line.subList(1, line.size());
    }

    /** An entry with the fields that it inherits. */
    public BibRecord resolve(BibEntry entry) {
        return BibRecord.of(this, entry);
    }

    /** A field's LaTeX, with its strings put in. One that is not defined adds nothing, unless it is a month. */
    public String value(BibField field) {
        StringBuilder value = new StringBuilder();
        for (Span part : BibParser.parts(source, field)) {
            if (isLiteral(part)) {
                Span inner = inner(part);
                value.append(source, inner.start(), inner.end());
            } else if (value.length() < LONGEST_EXPANSION) {
                value.append(string(part).orElse(field.name().equals("month") ? part.of(source) : ""));
            }
        }
        return value.toString().replace('\u00A0', ' ');
    }

    /** The text that a field spells out itself, without the braces or quotation marks around it. */
    public List<Span> literals(BibField field) {
        return BibParser.parts(source, field).stream()
                .filter(this::isLiteral)
                .map(this::inner)
                .toList();
    }

    /** All of a field's value, if it is one literal. */
    public Optional<Span> literal(BibField field) {
        List<Span> parts = BibParser.parts(source, field);
        return parts.size() == 1 && isLiteral(parts.get(0)) ? Optional.of(inner(parts.get(0))) : Optional.empty();
    }

    /** The names of strings in a field that no {@code @string} before it defines. */
    public List<Span> undefinedStrings(BibField field) {
        return BibParser.parts(source, field).stream()
                .filter(part -> !isLiteral(part) && string(part).isEmpty())
                .toList();
    }

    private Optional<String> string(Span name) {
        return Optional.ofNullable(strings.get(name.of(source).toLowerCase(Locale.ROOT)))
                .map(values -> values.lowerEntry(name.start()))
                .map(Map.Entry::getValue);
    }

    private boolean isLiteral(Span part) {
        return isDelimited(part) || Character.isDigit(source.charAt(part.start()));
    }

    private Span inner(Span part) {
        return isDelimited(part) ? new Span(part.start() + 1, part.end() - 1) : part;
    }

    private boolean isDelimited(Span part) {
        return source.charAt(part.start()) == '{' || source.charAt(part.start()) == '"';
    }
}
