package dev.citegate.rule.sheet;

import static dev.citegate.style.Latitude.ALL_AUTHORS;
import static dev.citegate.style.Latitude.DASH;
import static dev.citegate.style.Latitude.EMPHASIS;
import static dev.citegate.style.Latitude.FINAL_PERIOD;
import static dev.citegate.style.Latitude.LETTER_CASE;
import static dev.citegate.style.Latitude.MORE_DETAILS;
import static dev.citegate.style.Latitude.SPACES;

import dev.citegate.csl.EntryComparison;
import dev.citegate.style.Latitude;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Tells the differences from a sheet that the style's manual allows. */
record Allowances(Set<Latitude> latitude) {
    /** Whether an entry differs from its rendering only in what is left to the author. */
    boolean cover(EntryComparison comparison, boolean marksCount) {
        Passage entry = comparison.entry();
        Passage expected = comparison.expected().text();
        boolean endsInAddress = !comparison.reading().work().doi().isEmpty()
                || !comparison.reading().work().url().isEmpty();
        if (!settled(entry.text(), endsInAddress).equals(settled(expected.text(), endsInAddress))) {
            return false;
        }
        if (!marksCount) {
            return true;
        }
        if (latitude.contains(EMPHASIS)) {
            return expected.stretches(Mark.BOLD).stream().allMatch(bold -> entry.fontAt(bold.start()) != 0);
        }
        return marksOfWords(entry).equals(marksOfWords(expected));
    }

    /** Whether the manual has room for a detail that the sheet would drop. */
    boolean keep(String detail) {
        return latitude.contains(detail.startsWith("later ") ? ALL_AUTHORS : MORE_DETAILS);
    }

    private String settled(String text, boolean endsInAddress) {
        String settled = EntryComparison.typed(text);
        settled = latitude.contains(SPACES)
                ? StringUtils.deleteWhitespace(Normalizer.normalize(settled, Normalizer.Form.NFKC))
                : settled;
        settled = latitude.contains(LETTER_CASE) ? settled.toLowerCase(Locale.ROOT) : settled;
        settled = latitude.contains(DASH) ? settled.replace('–', '-') : settled;
        return latitude.contains(FINAL_PERIOD) && endsInAddress ? StringUtils.stripEnd(settled, ".") : settled;
    }

    private static List<Integer> marksOfWords(Passage text) {
        return IntStream.range(0, text.length())
                .filter(at -> Character.isLetterOrDigit(text.text().charAt(at)))
                .mapToObj(at -> text.fontAt(at))
                .toList();
    }
}
