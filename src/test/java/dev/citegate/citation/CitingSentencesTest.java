package dev.citegate.citation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the tables of citing sentences. In a table, lines that start with "=" are the entries of the list for the rows
 * below them, and a lone "=" is no list. A line that starts with "+" goes before each row's text, up to the next list.
 * A row is {@code text → links}, as {@link Scanned#links()} tells them or "none", and then perhaps {@code → cites}
 * parted by "¦". In a text, "¶" is a blank line and "↵" a line end.
 */
class CitingSentencesTest {
    private static final Path TABLES = Path.of("src/test/resources/dev/citegate/citation");

    @TestFactory
    List<DynamicTest> everyRowLinksAsItSays() throws IOException {
        List<DynamicTest> rows = new ArrayList<>();
        try (Stream<Path> tables = Files.list(TABLES)) {
            for (Path table : tables.sorted().toList()) {
                read(table, rows);
            }
        }
        assertThat(rows).isNotEmpty();
        return rows;
    }

    private static void read(Path table, List<DynamicTest> rows) throws IOException {
        List<String> entries = new ArrayList<>();
        String opening = "";
        String above = "";
        for (String line : Files.readAllLines(table)) {
            if (line.startsWith("=")) {
                entries = above.startsWith("=") ? entries : new ArrayList<>();
                entries.add(line.substring(1).strip());
                entries.remove("");
                opening = "";
            } else if (line.startsWith("+ ")) {
                opening = line.substring(2) + "¶";
            } else if (line.contains(" → ")) {
                String name = table.getFileName() + ": " + line;
                String[] columns = line.split(" +→ ");
                String before = opening;
                String[] list = entries.toArray(String[]::new);
                rows.add(dynamicTest(name, () -> check(name, before, columns, list)));
            } else {
                assertThat(line).as("a comment in %s", table).matches("|# .*");
            }
            above = line;
        }
    }

    private static void check(String name, String opening, String[] columns, String[] list) {
        Scanned draft = Scanned.of((opening + columns[0]).replace("¶", "\n\n").replace("↵", "\n"), list);
        Scanned row = draft.from(opening.replace("¶", "\n\n").length());
        assertThat(row.list().isEmpty() ? "none" : row.links()).as(name).isEqualTo(columns[1]);
        if (columns.length > 2) {
            assertThat(String.join(" ¦ ", row.cites())).as(name).isEqualTo(columns[2]);
        }
    }
}
