package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.Endnotes;
import dev.citegate.manuscript.Headings;
import dev.citegate.manuscript.transcript.TextRun;
import dev.citegate.text.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Takes the footnotes out of the text of pages, and turns the raised numbers that call them into calls. */
final class PdfFootnotes {
    /** Exponents and isotopes seldom make more different numbers. */
    private static final int FEWEST_CITED = 10;

    private final List<PdfLine> body = new ArrayList<>();
    private final List<List<PdfLine>> notes = new ArrayList<>();

    private int startOfPage;
    private int lastCall;

    PdfFootnotes(List<List<PdfLine>> pages) {
        pages.forEach(this::read);
        // Where raised numbers cite a list, the notes are the authors' addresses, and must not take a citation for a
        // call.
        if (raisedNumbersAbove(notes.size()) > Math.max(FEWEST_CITED, 2 * notes.size())) {
            body.clear();
            notes.clear();
            pages.forEach(body::addAll);
        }
    }

    private long raisedNumbersAbove(int highest) {
        return body.stream()
                .flatMap(line -> line.words().stream())
                .flatMap(word -> word.runs().stream())
                .filter(run -> run.has(Mark.SUPERSCRIPT))
                .flatMap(run -> Stream.of(StringUtils.split(run.text(), ",–-")))
                .map(NumberUtils::toInt)
                .filter(number -> number > highest)
                .distinct()
                .count();
    }

    List<PdfLine> body() {
        return body;
    }

    /** The lines of each note, without its number; they are numbered from 1. */
    List<List<PdfLine>> notes() {
        return notes;
    }

    private void read(List<PdfLine> page) {
        int searchFrom = Math.max(lastCall, startOfPage);
        startOfPage = body.size();
        boolean inNote = false;
        for (int i = 0; i < page.size(); i++) {
            PdfLine line = page.get(i);
            String number = Integer.toString(notes.size() + 1);
            if (i > 0
                    && opensWith(line, number)
                    && (inNote || isSetOff(page.get(i - 1), line))
                    && call(number, Math.max(searchFrom, lastCall))) {
                notes.add(new ArrayList<>(List.of(withoutNumber(line, number))));
                inNote = true;
            } else if (i > 0
                    && (inNote
                            ? page.get(i - 1).isAbove(line) && page.get(i - 1).hasSizeOf(line)
                            : carriesOn(page.get(i - 1), line))) {
                notes.get(notes.size() - 1).add(line);
                inNote = true;
            } else {
                body.add(line);
                inNote = false;
            }
        }
    }

    /** Whether a line is the rest of a note that did not fit at the foot of the column before. */
    private boolean carriesOn(PdfLine above, PdfLine line) {
        if (notes.isEmpty()) {
            return false;
        }
        List<PdfLine> note = notes.get(notes.size() - 1);
        PdfLine last = note.get(note.size() - 1);
        boolean unfinished = !StringUtils.stripEnd(last.text(), "”’\")").endsWith(".")
                && line.page() - last.page() <= 1
                && line.hasSizeOf(last);
        boolean apart = line.baseline() - above.baseline() > 1.4f * line.size();
        return unfinished && apart && !isHeading(above) && (line.isSmallerThan(above) || line.opensInLowerCase());
    }

    private static boolean opensWith(PdfLine line, String number) {
        String text = line.text();
        return text.startsWith(number)
                && text.length() > number.length() + 2
                && !Character.isDigit(text.charAt(number.length()));
    }

    /** A reference list under its heading may have raised numbers too. */
    private static boolean isSetOff(PdfLine above, PdfLine line) {
        return (line.isSmallerThan(above) || line.opensRaised()) && !isHeading(above);
    }

    private static boolean isHeading(PdfLine line) {
        return line.isBold() || Headings.topic(line.text()) == Headings.Topic.REFERENCES;
    }

    /** Makes a call of the next raised number that matches, an exponent only if there is no other. */
    private boolean call(String number, int from) {
        return call(number, from, false) || call(number, from, true);
    }

    private boolean call(String number, int from, boolean evenAnExponent) {
        for (int i = from; i < body.size(); i++) {
            PdfLine line = body.get(i);
            int at = 0;
            for (int w = 0; w < line.words().size(); w++, at++) {
                List<TextRun> runs = line.words().get(w).runs();
                for (int r = 0; r < runs.size(); r++) {
                    TextRun run = runs.get(r);
                    if (run.has(Mark.SUPERSCRIPT)
                            && run.text().equals(number)
                            && (evenAnExponent || !Endnotes.isExponent(line.text(), at))) {
                        body.set(i, line.withRun(w, r, run.withMarks(Mark.NOTE_CALL.bit())));
                        lastCall = i;
                        return true;
                    }
                    at += run.text().length();
                }
            }
        }
        return false;
    }

    private static PdfLine withoutNumber(PdfLine line, String number) {
        TextRun first = line.first().runs().get(0);
        String rest = StringUtils.stripStart(StringUtils.substring(first.text(), number.length()), ".");
        return rest.isEmpty() && line.first().runs().size() == 1 && line.words().size() > 1
                ? line.with(line.words().subList(1, line.words().size()))
                : line.withRun(0, 0, first.with(rest));
    }
}
