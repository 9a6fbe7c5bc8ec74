package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.Headings;
import dev.citegate.manuscript.pdf.PdfEntryStarts.Start;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A reference list, gathered from among the tables, figures and boxes that interrupt it.
 *
 * @param start the index of its heading, or of its first line if it has none
 * @param entries the lines of each, with its sub-headings among them
 * @param taken the indexes of those lines
 */
record PdfReferenceList(int start, boolean headed, List<PdfParagraph> entries, BitSet taken) {
    private static final Pattern DATED = Pattern.compile(PdfEntryStarts.YEAR + "|https?:|www\\.|\\b10\\.\\d{4,5}/");

    /** So many lines may introduce a list. */
    private static final int LONGEST_PREAMBLE = 6;

    private static final int HEADER_LINES = 4;
    private static final int FEWEST_WITHOUT_HEADING = 3;

    static List<PdfReferenceList> in(List<PdfLine> lines, PdfLinks links) {
        List<PdfReferenceList> lists = new ArrayList<>();
        for (int at = 0; at + 1 < lines.size(); at++) {
            if (isHeading(lines.get(at)) && !headsColumn(lines, at)) {
                Optional<PdfReferenceList> list = below(lines, at, links);
                list.ifPresent(lists::add);
                at = list.map(found -> found.taken.length() - 1).orElse(at);
            }
        }
        return lists.isEmpty() ? withoutHeading(lines).stream().toList() : lists;
    }

    /** A heading may be letter-spaced. */
    static boolean isHeading(PdfLine line) {
        String text = line.text();
        return text.length() <= Headings.LONGEST / 2
                && !line.opensInLowerCase()
                && (line.lastChar() != '.' || line.isBold())
                && (Headings.topic(text) == Headings.Topic.REFERENCES
                        || (line.words().size() > 1
                                && Headings.topic(text.replace(" ", "")) == Headings.Topic.REFERENCES)
                        || (line.isBold() && !line.hasCells() && Headings.topic(text) == Headings.Topic.SOURCES));
    }

    /** Whether a list's heading is that of a table's column: another like it stands beside it. */
    static boolean headsColumn(List<PdfLine> lines, int at) {
        PdfLine line = lines.get(at);
        return isHeading(line)
                && lines.subList(Math.max(0, at - HEADER_LINES), Math.min(lines.size(), at + HEADER_LINES)).stream()
                        .anyMatch(other -> other.page() == line.page()
                                && other.hasSizeOf(line)
                                && other.isBold() == line.isBold()
                                && Math.abs(other.baseline() - line.baseline()) < 1.5f * line.size()
                                && (other.right() < line.left() || other.left() > line.right()));
    }

    /** Whether the lines have a year or an address, as nearly every entry has. */
    static boolean isDated(List<PdfLine> lines) {
        return lines.stream().anyMatch(line -> DATED.matcher(line.text()).find());
    }

    private static Optional<PdfReferenceList> below(List<PdfLine> lines, int heading, PdfLinks links) {
        for (int at = heading + 1; at < Math.min(lines.size(), heading + 1 + LONGEST_PREAMBLE); at++) {
            Optional<PdfLabel> label = PdfLabel.of(lines.get(at));
            if (label.isPresent() && (label.get().number() == 1 || at == heading + 1)) {
                List<Integer> starts = PdfLabelSequence.from(lines, at);
                if (starts.size() > (at == heading + 1 ? 1 : 2)) {
                    return Optional.of(numbered(lines, heading, true, starts)).filter(PdfReferenceList::isMostlyDated);
                }
            }
        }
        BitSet taken = new PdfListExtent(lines, heading + 1).unnumbered();
        List<PdfLine> own = taken.stream().mapToObj(lines::get).toList();
        return own.isEmpty()
                ? Optional.empty()
                : Optional.of(new PdfReferenceList(
                                heading, true, unnumbered(PdfDrawnDashes.restored(own), links), taken))
                        .filter(PdfReferenceList::isMostlyDated);
    }

    /** Some journals only rule off their numbered list. */
    private static Optional<PdfReferenceList> withoutHeading(List<PdfLine> lines) {
        return IntStream.range(0, lines.size())
                .filter(at -> PdfLabel.of(lines.get(at))
                        .filter(label -> label.number() == 1)
                        .isPresent())
                .filter(at -> isDated(lines.subList(at, Math.min(lines.size(), at + LONGEST_PREAMBLE))))
                .boxed()
                .sorted((a, b) -> b - a)
                .limit(LONGEST_PREAMBLE)
                .map(at -> PdfLabelSequence.from(lines, at))
                .filter(starts -> starts.size() >= FEWEST_WITHOUT_HEADING
                        && starts.get(FEWEST_WITHOUT_HEADING - 1) - starts.get(0) < 10 * FEWEST_WITHOUT_HEADING)
                .map(starts -> numbered(lines, starts.get(0), false, starts))
                .filter(PdfReferenceList::isMostlyDated)
                .findFirst();
    }

    private boolean isMostlyDated() {
        return entries.stream().filter(entry -> isDated(entry.lines())).count() * 2 >= entries.size();
    }

    private static PdfReferenceList numbered(List<PdfLine> lines, int start, boolean headed, List<Integer> starts) {
        PdfListExtent extent = new PdfListExtent(lines, starts.get(0));
        List<PdfParagraph> entries = new ArrayList<>();
        BitSet taken = new BitSet();
        for (int entry = 0; entry < starts.size(); entry++) {
            List<Integer> own = entry + 1 < starts.size()
                    ? extent.between(starts.get(entry), starts.get(entry + 1))
                    : extent.lastEntry(starts);
            own.forEach(taken::set);
            entries.add(new PdfParagraph(
                    PdfParagraph.Kind.ENTRY, own.stream().map(lines::get).toList()));
        }
        return new PdfReferenceList(start, headed, entries, taken);
    }

    /** Where the page leaves a start in doubt, the lines stay together, and their words decide later. */
    private static List<PdfParagraph> unnumbered(List<PdfLine> lines, PdfLinks links) {
        List<Start> starts = PdfEntryStarts.starts(lines, links);
        List<PdfParagraph> entries = new ArrayList<>();
        int from = 0;
        for (int at = 1; at <= lines.size(); at++) {
            if (at == lines.size() || starts.get(at) == Start.YES) {
                Set<PdfLine> doubtful = IntStream.range(from, at)
                        .filter(line -> starts.get(line) == Start.UNKNOWN)
                        .mapToObj(lines::get)
                        .collect(Collectors.toSet());
                PdfParagraph entry = new PdfParagraph(PdfParagraph.Kind.ENTRY, lines.subList(from, at), doubtful);
                int last = entries.size() - 1;
                if (last >= 0 && isRestOf(entries.get(last), entry)) {
                    entries.set(last, entries.get(last).followedBy(entry));
                } else {
                    entries.add(entry);
                }
                from = at;
            }
        }
        return entries;
    }

    /** A stray indent or space may cut the source off an entry, which then lacks its pages. */
    private static boolean isRestOf(PdfParagraph entry, PdfParagraph next) {
        return PdfEntryStarts.isSource(next.text())
                && PdfEntryStarts.YEAR.matcher(entry.text()).find()
                && !PdfEntryStarts.PAGES.matcher(entry.text()).find();
    }
}
