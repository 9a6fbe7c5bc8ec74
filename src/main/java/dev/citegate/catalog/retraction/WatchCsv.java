package dev.citegate.catalog.retraction;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.citegate.catalog.Notice;
import dev.citegate.catalog.Provider;
import dev.citegate.text.Folding;
import dev.citegate.text.InputException;
import dev.citegate.work.Doi;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Reads the Retraction Watch CSV, finding its columns by name. */
final class WatchCsv {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');
    private static final int HEADER_WITHIN_ROWS = 20;
    private static final String DOI = "originalpaperdoi";
    private static final String NATURE = "retractionnature";
    private static final Pattern MONTH_FIRST = Pattern.compile("(?<month>\\d\\d?)/(?<day>\\d\\d?)/(?<year>\\d{4})\\b");
    private static final Pattern ISO = Pattern.compile("(?<year>\\d{4})[-/](?<month>\\d\\d?)[-/](?<day>\\d\\d?)");

    private final String name;
    private final List<String> columns;
    private final List<WatchRow> rows = new ArrayList<>();
    private final List<String> oddities = new ArrayList<>();
    /** Whole batches of papers are retracted for the same reasons. */
    private final Map<String, String> tidiedReasons = new HashMap<>();

    private int line;

    private WatchCsv(String name, List<String> columns) {
        this.name = name;
        this.columns = columns;
    }

    /** Messages call the file by the name given. */
    static List<WatchRow> read(Path csv, String name) throws IOException {
        for (char separator : SEPARATORS) {
            try (MappingIterator<String[]> cells = open(csv, separator)) {
                Optional<List<String>> header = header(cells);
                if (header.isPresent()) {
                    return new WatchCsv(name, header.get()).rows(cells);
                }
            }
        }
        throw new InputException(name + ": not Retraction Watch data, which is UTF-8 CSV"
                + " with the columns OriginalPaperDOI and RetractionNature");
    }

    /** The published file has stray bytes on some days; this reader replaces them rather than failing. */
    private static MappingIterator<String[]> open(Path csv, char separator) throws IOException {
        return new CsvMapper()
                .readerFor(String[].class)
                .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                .with(CsvParser.Feature.WRAP_AS_ARRAY)
                .readValues(new InputStreamReader(Files.newInputStream(csv), UTF_8));
    }

    private static Optional<List<String>> header(MappingIterator<String[]> cells) throws IOException {
        try {
            for (int row = 0; row < HEADER_WITHIN_ROWS && cells.hasNextValue(); row++) {
                List<String> names =
                        Arrays.stream(cells.nextValue()).map(Folding::key).toList();
                if (names.contains(DOI) && names.contains(NATURE)) {
                    return Optional.of(names);
                }
            }
            return Optional.empty();
        } catch (JsonProcessingException wrongSeparator) {
            return Optional.empty();
        }
    }

    private List<WatchRow> rows(MappingIterator<String[]> cells) throws IOException {
        try {
            while (cells.hasNextValue()) {
                line = cells.getCurrentLocation().getLineNr();
                String[] row = cells.nextValue();
                kind(row).ifPresent(kind -> rows.add(row(row, kind)));
            }
        } catch (JsonProcessingException e) {
            throw new InputException(name + ": line " + line + " has a quotation mark that is not closed", e);
        }
        // The real data has a few odd values. Many mean that a spreadsheet has rewritten the file.
        if (oddities.size() > rows.size() / 100) {
            throw new InputException(name + ": " + oddities.get(0));
        }
        if (rows.isEmpty()) {
            throw new InputException(name + ": has a header but no notices, so nothing could be checked against it");
        }
        return rows;
    }

    private Optional<Notice.Kind> kind(String[] row) {
        String nature = cell(row, NATURE);
        return switch (Folding.key(nature)) {
            case "retraction" -> Optional.of(Notice.Kind.RETRACTION);
            case "partialretraction" -> Optional.of(Notice.Kind.PARTIAL_RETRACTION);
            case "expressionofconcern" -> Optional.of(Notice.Kind.EXPRESSION_OF_CONCERN);
            case "correction" -> Optional.of(Notice.Kind.CORRECTION);
            case "reinstatement" -> Optional.of(Notice.Kind.REINSTATEMENT);
            case NATURE -> Optional.empty();
            default -> {
                boolean cutOff = row.length <= columns.indexOf(NATURE) && row.length > columns.size() / 2;
                if (cutOff || !nature.isEmpty() || !Doi.in(cell(row, DOI)).isEmpty()) {
                    oddity(nature, "a RetractionNature such as Retraction or Correction");
                }
                yield Optional.empty();
            }
        };
    }

    private WatchRow row(String[] row, Notice.Kind kind) {
        Notice notice = new Notice(
                kind,
                date(cell(row, "retractiondate")),
                tidiedReasons.computeIfAbsent(cell(row, "reason"), WatchCsv::reasons),
                doi(cell(row, "retractiondoi")),
                Provider.RETRACTION_WATCH);
        return new WatchRow(
                Doi.key(doi(cell(row, DOI))),
                pmid(cell(row, "originalpaperpubmedid")),
                WatchRow.titleKey(cell(row, "title")),
                date(cell(row, "originalpaperdate")).map(LocalDate::getYear).orElse(0),
                Folding.words(cell(row, "author")),
                pmid(cell(row, "retractionpubmedid")),
                notice);
    }

    private String cell(String[] row, String column) {
        int at = columns.indexOf(column);
        return at >= 0 && at < row.length ? StringUtils.strip(row[at], " \t\r\n\u00A0") : "";
    }

    /** A missing DOI is blank or "unavailable". */
    private static String doi(String cell) {
        return Doi.isWellFormed(cell) ? cell : Doi.in(cell);
    }

    /** A missing PMID is blank or 0. A spreadsheet may have added decimals. */
    private static String pmid(String cell) {
        return StringUtils.stripStart(StringUtils.getDigits(cell.endsWith(".0") ? cell.replace(".0", "") : cell), "0");
    }

    private static String reasons(String list) {
        return Arrays.stream(StringUtils.split(list, ';'))
                .map(reason -> StringUtils.normalizeSpace(StringUtils.stripStart(reason, "+ ")))
                .filter(reason -> !reason.isEmpty())
                .collect(Collectors.joining("; "));
    }

    private Optional<LocalDate> date(String cell) {
        Optional<LocalDate> date = day(MONTH_FIRST.matcher(cell)).or(() -> day(ISO.matcher(cell)));
        if (date.isEmpty() && !StringUtils.getDigits(cell).isEmpty()) {
            oddity(cell, "a date as month/day/year or year-month-day");
        }
        return date;
    }

    private static Optional<LocalDate> day(Matcher parts) {
        try {
            return parts.lookingAt()
                    ? Optional.of(LocalDate.of(
                            Integer.parseInt(parts.group("year")),
                            Integer.parseInt(parts.group("month")),
                            Integer.parseInt(parts.group("day"))))
                    : Optional.empty();
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }

    private void oddity(String value, String expected) {
        String shown = StringUtils.abbreviate(StringUtils.normalizeSpace(value), 40);
        oddities.add("line " + line + " has “" + shown + "” in place of " + expected);
    }
}
