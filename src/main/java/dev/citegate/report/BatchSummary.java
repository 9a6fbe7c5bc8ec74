package dev.citegate.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.citegate.audit.Audit;
import dev.citegate.rule.Severity;
import dev.citegate.text.Counts;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A batch in one line, or in one spreadsheet row a file. */
public record BatchSummary(List<Row> rows) {
    private static final List<String> HEADER = List.of(
            "path",
            "result",
            "style",
            "citations",
            "references",
            "errors",
            "warnings",
            "notes",
            "corrections",
            "message");

    /** A spreadsheet runs a cell that starts like a formula. */
    private static final Pattern FORMULA = Pattern.compile("^(?=\\s*[=+\\-@＝＋－＠]|[\\t\\r])");

    /** What became of one file. */
    public sealed interface Row {}

    /** A file that was audited. */
    public record Audited(
            String path,
            String style,
            int citations,
            int entries,
            long errors,
            long warnings,
            long notes,
            int corrections)
            implements Row {
        public static Audited of(Audit audit, View view) {
            return new Audited(
                    audit.name(),
                    audit.draft().styleChoice().profile().id(),
                    audit.metrics().citations(),
                    audit.metrics().entries(),
                    view.count(audit, Severity.ERROR),
                    view.count(audit, Severity.WARNING),
                    view.count(audit, Severity.NOTE),
                    audit.changes().size());
        }

        /** From one document of the audit JSON. */
        public static Audited of(JsonNode document) {
            List<String> severities = document.path("findings").findValuesAsText("severity");
            return new Audited(
                    document.path("path").asText(), document.path("style").asText(),
                    document.at("/metrics/citations").asInt(),
                            document.at("/metrics/references").asInt(),
                    Collections.frequency(severities, "error"), Collections.frequency(severities, "warning"),
                    Collections.frequency(severities, "note"),
                            document.path("corrections").size());
        }
    }

    /** A file that could not be. */
    public record Unread(Report.Failure failure) implements Row {}

    public List<Report.Failure> failures() {
        return only(Unread.class).map(Unread::failure).toList();
    }

    public int corrections() {
        return only(Audited.class).mapToInt(Audited::corrections).sum();
    }

    public long errors() {
        return only(Audited.class).mapToLong(Audited::errors).sum();
    }

    /** "3 files: 1 without errors, 2 with 5 errors". */
    public String sentence() {
        long faulty = only(Audited.class).filter(row -> row.errors > 0).count();
        int unread = failures().size();
        return Counts.of(rows.size(), "file") + ": " + (rows.size() - faulty - unread) + " without errors"
                + (faulty > 0 ? ", " + faulty + " with " + Counts.of(errors(), "error") : "")
                + (unread > 0 ? ", " + unread + " failed" : "") + ".";
    }

    /** With a byte-order mark, without which Excel does not read UTF-8. */
    public byte[] csv() throws IOException {
        List<List<String>> table = Stream.concat(
                        Stream.of(HEADER), rows.stream().map(BatchSummary::cells))
                .toList();
        return ("\uFEFF"
                        + new CsvMapper()
                                .writer(CsvSchema.emptySchema().withLineSeparator("\r\n"))
                                .writeValueAsString(table))
                .getBytes(UTF_8);
    }

    private static List<String> cells(Row row) {
        Stream<?> values;
        if (row instanceof Audited it) {
            values = Stream.of(
                    it.path,
                    it.errors > 0 ? "errors" : "fine",
                    it.style,
                    it.citations,
                    it.entries,
                    it.errors,
                    it.warnings,
                    it.notes,
                    it.corrections,
                    "");
        } else {
            Report.Failure failure = ((Unread) row).failure;
            values = Stream.of(failure.path(), "failed", "", "", "", "", "", "", "", failure.message());
        }
        return values.map(value -> FORMULA.matcher(value.toString()).replaceFirst("'"))
                .toList();
    }

    private <T extends Row> Stream<T> only(Class<T> kind) {
        return rows.stream().filter(kind::isInstance).map(kind::cast);
    }
}
