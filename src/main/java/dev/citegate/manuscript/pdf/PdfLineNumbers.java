package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.pdf.PdfLine.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Removes the line numbers of a review copy, from either margin or from between the columns. */
final class PdfLineNumbers {
    private static final int FEWEST_NUMBERS = 4;
    private static final int LONGEST_NUMBER = 5;

    /** A page with more is a table. */
    private static final int MOST_STRIPS = 8;

    /** How far from their text the numbers stand at most, in ems. */
    private static final float FARTHEST = 6;

    private record Numeral(Word word, float baseline, boolean alone) {
        int value() {
            return Integer.parseInt(word.text());
        }
    }

    /** Numerals one below the other, with next to no other text among them. */
    private record Strip(List<Numeral> numerals, float left, float right) {
        static Strip of(List<Numeral> numerals) {
            return new Strip(
                    numerals.stream()
                            .sorted(Comparator.comparing(Numeral::baseline))
                            .toList(),
                    Measures.quantile(numerals, numeral -> numeral.word.left(), 0.5),
                    Measures.quantile(numerals, numeral -> numeral.word.right(), 0.5));
        }

        boolean overlaps(float from, float to) {
            return from < right && left < to;
        }

        boolean isNear(Strip other) {
            return overlaps(other.left - 3, other.right + 3);
        }

        boolean spans(PdfLine line) {
            return line.baseline() > numerals.get(0).baseline - 2
                    && line.baseline() < numerals.get(numerals.size() - 1).baseline + 2;
        }
    }

    private PdfLineNumbers() {}

    static List<List<PdfLine>> remove(List<List<PdfLine>> pages) {
        List<Strip> margins = numberedMargins(pages);
        return margins.isEmpty()
                ? pages
                : pages.stream().map(page -> without(margins, page)).toList();
    }

    /** The bare numbers of a reference list look the same, so only what comes before the list is asked. */
    private static List<Strip> numberedMargins(List<List<PdfLine>> pages) {
        int list = IntStream.range(0, pages.size())
                .filter(page -> pages.get(page).stream().anyMatch(PdfReferenceList::isHeading))
                .max()
                .orElse(pages.size() - 1);
        List<Strip> counting = new ArrayList<>();
        for (int at = 0; at <= list; at++) {
            List<PdfLine> page = at < list
                    ? pages.get(at)
                    : pages.get(at).stream()
                            .takeWhile(line -> !PdfReferenceList.isHeading(line))
                            .toList();
            strips(page).stream().filter(strip -> countsLines(strip, page)).forEach(counting::add);
        }
        // The rows of a table are numbered too, but not on page after page.
        return counting.stream()
                .filter(strip -> counting.stream().filter(strip::isNear).count() * 5 > list)
                .toList();
    }

    private static List<PdfLine> without(List<Strip> margins, List<PdfLine> page) {
        Set<Word> numbers = new HashSet<>();
        strips(page).stream()
                .filter(strip -> margins.stream().anyMatch(strip::isNear))
                .forEach(strip -> strip.numerals.forEach(numeral -> numbers.add(numeral.word)));
        List<PdfLine> kept = new ArrayList<>();
        for (PdfLine line : page) {
            List<Word> words = line.words().stream()
                    .filter(word -> !numbers.contains(word))
                    .toList();
            if (!words.isEmpty()) {
                kept.add(line.with(words));
            }
        }
        return kept;
    }

    private static List<Strip> strips(List<PdfLine> page) {
        List<Numeral> numerals = page.stream()
                .flatMap(line -> Stream.of(line.first(), line.last())
                        .distinct()
                        .filter(PdfLineNumbers::isNumeral)
                        .map(word ->
                                new Numeral(word, line.baseline(), line.words().size() == 1)))
                .sorted(Comparator.comparing(numeral -> numeral.word.left()))
                .toList();
        List<Strip> strips = new ArrayList<>();
        int start = 0;
        for (int at = 1; at <= numerals.size(); at++) {
            if (at == numerals.size()
                    || numerals.get(at).word.left() >= numerals.get(start).word.right()) {
                strips.add(Strip.of(numerals.subList(start, at)));
                start = at;
            }
        }
        return strips.stream()
                .sorted(Comparator.comparing(strip -> -strip.numerals.size()))
                .limit(MOST_STRIPS)
                .filter(strip -> isClear(strip, page)
                        || (strip.numerals.size() > 2 * FEWEST_NUMBERS
                                && strip.numerals.stream().allMatch(Numeral::alone)))
                .toList();
    }

    private static boolean isNumeral(Word word) {
        return word.text().length() <= LONGEST_NUMBER && StringUtils.containsOnly(word.text(), "0123456789");
    }

    /** A title or a wide table may cross the space between columns. */
    private static boolean isClear(Strip strip, List<PdfLine> page) {
        long crossing = page.stream()
                .flatMap(line -> line.words().stream())
                .filter(word -> strip.overlaps(word.left(), word.right()) && !isNumeral(word))
                .count();
        return crossing * 3 <= strip.numerals.size() + 3;
    }

    /** Whether the numbers rise in even steps, with about as many lines from one to the next. */
    private static boolean countsLines(Strip strip, List<PdfLine> page) {
        List<Numeral> numerals = strip.numerals;
        List<Float> steps = IntStream.range(1, numerals.size())
                .mapToObj(at ->
                        (float) (numerals.get(at).value() - numerals.get(at - 1).value()))
                .toList();
        float step = Measures.commonest(steps, value -> value);
        if (numerals.size() < FEWEST_NUMBERS
                || step < 1
                || steps.stream().filter(other -> other == step).count() * 4 < steps.size() * 3L) {
            return false;
        }
        List<PdfLine> beside = page.stream()
                .filter(line -> strip.spans(line) && line.hasLetters())
                .toList();
        long before = beside.stream()
                .filter(line -> line.left() < strip.left && strip.left - line.right() < FARTHEST * line.size())
                .count();
        long after = beside.stream()
                .filter(line -> line.right() > strip.right && line.left() - strip.right < FARTHEST * line.size())
                .count();
        return Math.max(before, after) * 3 <= numerals.size() * step * 4;
    }
}
