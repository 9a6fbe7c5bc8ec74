package dev.citegate.manuscript.pdf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Removes running heads, running feet and page numbers. */
final class PdfRunningHeads {
    private static final Pattern PAGE_NUMBER =
            Pattern.compile("(?i)[-–— ]*(?:page )?(\\d{1,5})(?: ?(?:of|/) ?\\d{1,5})?[-–— ]*");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");
    private static final int EDGE_LINES = 3;

    /** A line as it recurs from page to page. */
    private record Slot(String text, int height) {
        /** Only the page's number may change. That tells a running foot from the last lines of similar entries. */
        static Stream<Slot> of(PdfLine line) {
            String text = line.text().replace(" ", "");
            return Stream.concat(
                            Stream.of(text),
                            NUMBER.matcher(line.text()).results().map(number -> counting(line, number)))
                    .map(same -> new Slot(same, Math.round(line.baseline())));
        }

        private static String counting(PdfLine line, MatchResult number) {
            int offset = Integer.parseInt(number.group()) - line.page();
            return (line.text().substring(0, number.start()) + "#" + offset
                            + line.text().substring(number.end()))
                    .replace(" ", "");
        }
    }

    private final Map<Slot, Set<Integer>> pagesWith = new HashMap<>();
    private final int often;

    private PdfRunningHeads(List<List<PdfLine>> edges) {
        edges.stream()
                .flatMap(List::stream)
                .forEach(line -> Slot.of(line)
                        .forEach(slot -> pagesWith
                                .computeIfAbsent(slot, absent -> new HashSet<>())
                                .add(line.page())));
        // Heads alternate between odd and even pages, and change with the chapter.
        often = edges.size() > 7 ? 3 : 2;
    }

    static List<List<PdfLine>> remove(List<List<PdfLine>> pages) {
        List<List<PdfLine>> edges = pages.stream().map(PdfRunningHeads::edges).toList();
        PdfRunningHeads heads = new PdfRunningHeads(edges);
        List<PdfLine> outer = edges.stream().flatMap(List::stream).toList();
        Map<Integer, List<PdfLine>> byHeight =
                outer.stream().collect(Collectors.groupingBy(line -> Math.round(line.baseline())));
        Set<PdfLine> removed = new HashSet<>();
        byHeight.forEach((height, level) -> {
            List<PdfLine> certain = level.stream().filter(heads::isRunningHead).toList();
            // Where most pages have a running head, the others have theirs, though its words differ.
            boolean margin =
                    certain.stream().map(PdfLine::page).distinct().count() * 2 >= Math.max(3, pages.size() - 1);
            removed.addAll(margin ? level : certain);
        });
        removed.removeIf(line -> line.isBold() && PdfReferenceList.isHeading(line));
        return pages.stream()
                .map(page ->
                        page.stream().filter(line -> !removed.contains(line)).toList())
                .toList();
    }

    private boolean isRunningHead(PdfLine line) {
        return line.first().element() == PdfTags.ARTIFACT
                || (PAGE_NUMBER.matcher(line.text()).matches()
                        && NUMBER.matcher(line.text())
                                .results()
                                .anyMatch(number -> Integer.parseInt(number.group()) == line.page()))
                || Slot.of(line).anyMatch(this::recurs);
    }

    private boolean recurs(Slot slot) {
        return IntStream.rangeClosed(slot.height - 2, slot.height + 2)
                        .mapToObj(height -> pagesWith.getOrDefault(new Slot(slot.text, height), Set.of()))
                        .flatMap(Set::stream)
                        .distinct()
                        .limit(often)
                        .count()
                == often;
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
            if (step > (outermost ? 1.35f : 2f) * inwards.get(i - 1).size()) {
                end = i;
            }
        }
        return inwards.subList(0, end);
    }
}
