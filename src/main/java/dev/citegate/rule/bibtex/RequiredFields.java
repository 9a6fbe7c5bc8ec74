package dev.citegate.rule.bibtex;

import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.manuscript.bibtex.BibRecord;
import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.reference.StoredEntry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Similarity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The fields that an entry's type asks for, in BibTeX's standard styles or in biblatex's data model. */
final class RequiredFields implements FormatRule {
    /** Each line has types, and what they need; any field of a group will do. */
    private static final Map<String, List<String>> BIBTEX = table("""
            article: author title journal year
            book: author|editor title publisher year
            inbook: author|editor title chapter|pages publisher year
            incollection: author title booktitle publisher year
            inproceedings conference: author title booktitle year
            mastersthesis phdthesis: author title school year
            techreport: author title institution year
            proceedings: title year
            unpublished: author title note
            booklet manual: title
            misc: author|title|howpublished|note""");

    private static final Map<String, List<String>> BIBLATEX = table("""
            article: author title journal year
            book mvbook unpublished: author title year
            inbook bookinbook suppbook incollection suppcollection inproceedings conference: author title booktitle year
            collection mvcollection periodical reference mvreference: editor title year
            inreference: title booktitle year
            thesis report: author title type institution year
            mastersthesis phdthesis techreport: author title institution year
            online electronic www: title doi|eprint|url
            patent: author title number year
            booklet dataset: author|editor title year
            proceedings mvproceedings manual: title year
            misc software: title""");

    /** What biblatex and pandoc read in place of a field, and BibTeX does not. */
    private static final Map<String, List<String>> ALIASES = Map.of(
            "year", List.of("date", "pubstate"),
            "journal", List.of("journaltitle"),
            "school", List.of("institution"),
            "institution", List.of("school"),
            "author", List.of("editor"));

    @Override
    public String id() {
        return "missing-field";
    }

    @Override
    public List<Finding> check(Draft draft) {
        boolean biblatex = Printed.followsBiblatex(draft);
        boolean classic = draft.manuscript().project().usage().processor() == BibUsage.Processor.BIBTEX;
        List<Finding> findings = new ArrayList<>();
        for (StoredEntry stored : draft.references().stored().entries()) {
            BibRecord record = stored.record();
            String type = record.entry().type();
            List<String> needed = (biblatex || (!classic && !BIBTEX.containsKey(type)) ? BIBLATEX : BIBTEX)
                    .getOrDefault(type, List.of());
            List<String> missing = needed.stream()
                    .filter(group ->
                            !record.has(StringUtils.split(group, '|')) && (classic || !hasAlias(record, group)))
                    .toList();
            if (!missing.isEmpty() && record.entry().whole()) {
                findings.add(lacks(record, missing));
            } else if (needed.isEmpty()) {
                misspelt(record.entry()).ifPresent(findings::add);
            }
        }
        return findings;
    }

    /** Styles add types of their own, so only one that is a slip away from a standard one is doubted. */
    private Optional<Finding> misspelt(BibEntry entry) {
        String type = entry.type();
        return BIBLATEX.keySet().stream()
                .filter(known -> !BIBLATEX.containsKey(type) && type.length() > 4 && Similarity.within(1, type, known))
                .min(Comparator.naturalOrder())
                .map(known -> warning(
                                entry.span(),
                                "No standard style knows the type @" + type + " of " + entry.key()
                                        + ", so most of its fields will not be printed.")
                        .suggesting("Write @" + known + "."));
    }

    private Finding lacks(BibRecord record, List<String> missing) {
        BibEntry entry = record.entry();
        String fields =
                missing.stream().map(group -> group.replace("|", " or ")).collect(Collectors.joining(" and no "));
        return warning(entry.span(), "The @" + entry.type() + " " + entry.key() + " has no " + fields + ".")
                .suggesting(
                        missing.stream().anyMatch(group -> !group.equals("author") && hasAlias(record, group))
                                ? "BibTeX's styles do not read biblatex's fields: write year for date, and journal for journaltitle."
                                : "Complete it from the work itself, or give the entry the type that fits.");
    }

    private static boolean hasAlias(BibRecord record, String field) {
        return record.field(ALIASES.getOrDefault(field, List.of())).isPresent();
    }

    private static Map<String, List<String>> table(String lines) {
        Map<String, List<String>> table = new HashMap<>();
        lines.lines().forEach(line -> {
            List<String> fields = List.of(StringUtils.split(StringUtils.substringAfter(line, ':')));
            Stream.of(StringUtils.split(StringUtils.substringBefore(line, ':')))
                    .forEach(type -> table.put(type, fields));
        });
        return Map.copyOf(table);
    }
}
