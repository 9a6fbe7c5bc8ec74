package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.Headings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Removes what is printed around the text: running heads, page numbers and line numbers. */
final class PdfFurniture {
    private static final Pattern PAGE_NUMBER =
            Pattern.compile("(?i)[-–— ]*(?:page )?\\d{1,5}(?: ?(?:of|/) ?\\d{1,5})?[-–— ]*");
    private static final int EDGE_LINES = 3;
    private static final int FEWEST_LINE_NUMBERS = 5;

    /** A line as it recurs from page to page. */
    private record Slot(String letters, int height) {
        static Slot of(PdfLine line) {
            StringBuilder letters = new StringBuilder();
            line.text().codePoints().filter(Character::isLetter).forEach(letters::appendCodePoint);
            return new Slot(letters.toString(), Math.round(line.baseline() / 2));
        }
    }

    private PdfFurniture() {}

    static List<List<PdfLine>> remove(List<List<PdfLine>> given) {
        List<List<PdfLine>> pages =
                given.stream().map(PdfFurniture::withoutLineNumbers).toList();
        List<List<PdfLine>> edges = pages.stream().map(PdfFurniture::edges).toList();
        Map<Slot, Integer> counts = new HashMap<>();
        edges.forEach(
                edge -> edge.stream().map(Slot::of).distinct().forEach(slot -> counts.merge(slot, 1, Integer::sum)));
        // Heads alternate between odd and even pages, and change with the chapter.
        int often = pages.size() > 5 ? 3 : 2;
        List<List<PdfLine>> cleared = new ArrayList<>();
        for (int page = 0; page < pages.size(); page++) {
            Set<PdfLine> furniture = new HashSet<>();
            for (PdfLine line : edges.get(page)) {
                if (PAGE_NUMBER.matcher(line.text()).matches()
                        || (counts.getOrDefault(Slot.of(line), 0) >= often && !isListHeading(line))) {
                    furniture.add(line);
                }
            }
            cleared.add(pages.get(page).stream()
                    .filter(line -> !furniture.contains(line))
                    .toList());
        }
        return cleared;
    }

    private static boolean isListHeading(PdfLine line) {
        return line.isBold() && Headings.topic(line.text()) == Headings.Topic.REFERENCES;
    }

    /** The outermost lines at the top and at the bottom, as far as space sets them off from the rest. */
    private static List<PdfLine> edges(List<PdfLine> page) {
        List<PdfLine> downwards =
                page.stream().sorted(Comparator.comparing(PdfLine::baseline)).toList();
        List<PdfLine> upwards = new ArrayList<>(downwards);
        Collections.reverse(upwards);
        return Stream.concat(edge(downwards).stream(), edge(upwards).stream()).toList();
    }

    private static List<PdfLine> edge(List<PdfLine> inwards) {
        int end = 0;
        int heights = 0;
        for (int i = 1; i < inwards.size() && heights < EDGE_LINES; i++) {
            float step = Math.abs(inwards.get(i).baseline() - inwards.get(i - 1).baseline());
            heights += step > 2 ? 1 : 0;
            boolean outermost = heights == 1 && step > 2;
            if (step > (outermost ? 1.35f : 2.5f) * inwards.get(i - 1).size()) {
                end = i;
            }
        }
        return inwards.subList(0, end);
    }

    /** Line numbers stand to the left of all text. */
    private static List<PdfLine> withoutLineNumbers(List<PdfLine> page) {
        Predicate<PdfLine> numeral = line -> line.text().chars().allMatch(Character::isDigit);
        float margin = page.stream().filter(numeral.negate()).map(PdfLine::left).reduce(Float.MAX_VALUE, Math::min);
        List<PdfLine> kept = page.stream()
                .filter(line -> line.right() >= margin || !numeral.test(line))
                .toList();
        int numbers = page.size() - kept.size();
        // The bare numbers of a reference list stand there too, but not beside nearly every line.
        return numbers >= FEWEST_LINE_NUMBERS && numbers * 4 >= kept.size() * 3 ? kept : page;
    }
}
