package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.pdf.PdfLine.Word;
import dev.citegate.manuscript.transcript.TextRun;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** TeX draws the dash that stands for repeated authors as a rule, which leaves only a deep indent in the text. */
final class PdfDrawnDashes {
    private static final String DASH = "———";
    private static final int NEIGHBOURS = 10;

    /** In ems. */
    private static final float WIDEST_DASH = 8;

    private PdfDrawnDashes() {}

    /** The lines of a list, with the dashes written out. */
    static List<PdfLine> restored(List<PdfLine> lines) {
        List<Float> indents = IntStream.range(0, lines.size())
                .mapToObj(at -> indent(lines, at))
                .toList();
        float hanging =
                Measures.quantile(indents.stream().filter(indent -> indent > 3).toList(), indent -> indent, 0.3);
        List<PdfLine> restored = new ArrayList<>(lines);
        for (int at = 1; at < lines.size(); at++) {
            PdfLine line = lines.get(at);
            boolean stop = ".,".contains(line.first().text());
            boolean dated = PdfEntryStarts.YEAR.matcher(line.first().text()).find();
            if (indents.get(at) > (stop ? 1.5f * line.size() : hanging + line.size()) && (stop || dated)) {
                Word first = line.first();
                List<TextRun> runs = new ArrayList<>(first.runs());
                runs.add(0, runs.get(0).with(stop ? DASH : DASH + " "));
                List<Word> words = new ArrayList<>(line.words());
                words.set(0, new Word(runs, first.left() - indents.get(at), first.right(), first.element()));
                restored.set(at, line.with(words));
            }
        }
        return restored;
    }

    private static float indent(List<PdfLine> lines, int at) {
        PdfLine line = lines.get(at);
        return line.left()
                - lines.subList(Math.max(0, at - NEIGHBOURS), Math.min(lines.size(), at + NEIGHBOURS)).stream()
                        .filter(near -> (near.isAbove(line) || line.isAbove(near))
                                && line.left() - near.left() < WIDEST_DASH * line.size())
                        .map(PdfLine::left)
                        .reduce(line.left(), Math::min);
    }
}
