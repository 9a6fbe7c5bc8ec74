package dev.citegate.audit;

import dev.citegate.rule.Category;
import dev.citegate.text.Ids;
import dev.citegate.verify.Subject;
import dev.citegate.verify.Verification;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One row of marks for each reference, and the share that pass.
 *
 * @param columns the checks that ran; one that did not run at all counts neither for nor against a reference
 */
public record Scorecard(List<Column> columns, List<Row> rows) {
    /** One kind of check. */
    public enum Column {
        CROSS_REFERENCE,
        FORMAT,
        EXISTENCE,
        GROUNDING;

        public String title() {
            return StringUtils.capitalize(Ids.of(this));
        }

        Category category() {
            return Category.valueOf(name());
        }
    }

    /** From best to worst. */
    public enum Grade {
        GOOD("✓", "good"),
        PLAUSIBLE("~", "plausible"),
        UNKNOWN("—", "could not tell"),
        DOUBTFUL("?", "doubtful"),
        BAD("✗", "bad");

        private final String symbol;
        private final String meaning;

        Grade(String symbol, String meaning) {
            this.symbol = symbol;
            this.meaning = meaning;
        }

        public String symbol() {
            return symbol;
        }

        public String meaning() {
            return meaning;
        }

        Grade worse(Grade other) {
            return compareTo(other) >= 0 ? this : other;
        }
    }

    /** A reference's result over all the checks that ran. */
    public enum Overall {
        PASS,
        CHECK,
        FAIL
    }

    /**
     * One entry of the list, or one work cited without an entry.
     *
     * @param grades for the columns that ran
     */
    public record Row(Subject subject, Verification verification, Map<Column, Grade> grades) {
        public Overall overall() {
            return switch (grades.values().stream().reduce(Grade::worse).orElse(Grade.UNKNOWN)) {
                case BAD -> Overall.FAIL;
                case DOUBTFUL, UNKNOWN -> Overall.CHECK;
                case GOOD, PLAUSIBLE -> Overall.PASS;
            };
        }
    }

    /** The rounded percentage of references that pass; absent if there are none, or only their form was checked. */
    public OptionalInt health() {
        long passing =
                rows.stream().filter(row -> row.overall() == Overall.PASS).count();
        return rows.isEmpty() || columns.stream().allMatch(Column.FORMAT::equals)
                ? OptionalInt.empty()
                : OptionalInt.of((int) Math.round(100.0 * passing / rows.size()));
    }

    public List<Column> leftOut() {
        return Stream.of(Column.values())
                .filter(column -> !columns.contains(column))
                .toList();
    }
}
