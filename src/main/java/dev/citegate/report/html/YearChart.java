package dev.citegate.report.html;

import dev.citegate.audit.Metrics;
import dev.citegate.rule.Draft;
import dev.citegate.text.Counts;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The years of the listed sources as bars. Widths are percentages, so that the chart fits any page and its labels
 * keep their size.
 */
record YearChart(List<Bar> bars, String description, int recentYears) {
    private static final int MOST_YEARS = 40;
    private static final int FEWEST_YEARS = 10;
    private static final int BASELINE = 130;
    private static final int TALLEST = 110;
    private static final double BAR_SHARE = 0.76;

    /** {@code tick} is the label under the axis, or empty. */
    record Bar(String years, int count, boolean recent, String tick, double x, double width, int height) {
        public boolean isDrawn() {
            return count > 0;
        }

        public double middle() {
            return rounded(x + width / 2);
        }

        public int top() {
            return BASELINE - height;
        }
    }

    static Optional<YearChart> of(Draft draft) {
        List<Integer> years = draft.references().all().stream()
                .map(entry -> entry.work().issued())
                .filter(WorkDate::isDated)
                .map(WorkDate::year)
                .sorted()
                .toList();
        if (years.isEmpty()) {
            return Optional.empty();
        }
        int undated = draft.references().all().size() - years.size();
        int first = years.get(0);
        int last = years.get(years.size() - 1);
        String range = first == last
                ? first + "."
                : first + " to " + last + "; the median year is " + years.get((years.size() - 1) / 2) + ".";
        String description = Counts.of(years.size(), "dated source") + ", from " + range
                + (undated > 0 ? " Without a year: " + undated + "." : "");
        return Optional.of(
                new YearChart(bars(years, draft.settings().today().getYear()), description, Metrics.RECENT_YEARS));
    }

    /** The first bar also holds all earlier years, and the last all later ones. */
    private static List<Bar> bars(List<Integer> years, int thisYear) {
        int earliest = years.get(0);
        int latest = years.get(years.size() - 1);
        int last = Math.min(latest, thisYear + 1);
        int first = Math.max(last - MOST_YEARS, Math.min(earliest, last - FEWEST_YEARS));
        int[] counts = new int[last - first + 1];
        years.forEach(year -> counts[Math.max(first, Math.min(last, year)) - first]++);
        int most = Arrays.stream(counts).max().orElseThrow();
        int tickEvery = counts.length > 2 * FEWEST_YEARS ? 10 : 5;
        double step = 100.0 / counts.length;
        List<Bar> bars = new ArrayList<>();
        for (int year = first; year <= last; year++) {
            int count = counts[year - first];
            String label = (year == first && earliest < first ? "≤" : year == last && latest > last ? "≥" : "") + year;
            bars.add(new Bar(
                    label,
                    count,
                    year >= thisYear - Metrics.RECENT_YEARS,
                    (last - year) % tickEvery == 0 ? label : "",
                    rounded(step * (year - first + (1 - BAR_SHARE) / 2)),
                    rounded(step * BAR_SHARE),
                    Math.max(2, TALLEST * count / most)));
        }
        return bars;
    }

    private static double rounded(double percent) {
        return Math.round(100 * percent) / 100.0;
    }
}
