package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.markdown.TextRun;
import dev.citegate.text.Mark;
import java.io.IOException;
import java.io.Writer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.jspecify.annotations.Nullable;

/** Gathers the glyphs of each page into lines, in the order in which they are drawn. A wide gap ends a line. */
final class PdfGlyphs extends PDFTextStripper {
    private static final float WORD_GAP = 0.13f;
    private static final float COLUMN_GAP = 1.0f;
    private static final Pattern ITALIC_FONT = Pattern.compile("(?i:ital|oblique)|[-.]B?I(?:t|\\b)|CMTI|SFTI");
    private static final Pattern BOLD_FONT =
            Pattern.compile("(?i:bold|black|demi|-medi\\b|-medi(?=ital))|[-.]BI?\\b|CMBX|SFBX");

    private final List<List<PdfLine>> pages = new ArrayList<>();
    private final IdentityHashMap<PDFont, Integer> fontMarks = new IdentityHashMap<>();

    /** One list for each page, empty if the page has no text. */
    static List<List<PdfLine>> read(PDDocument document) throws IOException {
        PdfGlyphs glyphs = new PdfGlyphs();
        for (int page = 0; page < document.getNumberOfPages(); page++) {
            glyphs.pages.add(new ArrayList<>());
        }
        glyphs.setShouldSeparateByBeads(false);
        glyphs.writeText(document, Writer.nullWriter());
        return glyphs.pages;
    }

    @Override
    protected void writePage() {
        List<TextPosition> glyphs =
                getCharactersByArticle().stream().flatMap(List::stream).toList();
        // Stamps and watermarks run another way than the text.
        float direction = commonest(glyphs, TextPosition::getDir);
        List<TextPosition> row = new ArrayList<>();
        for (TextPosition glyph : glyphs) {
            if (glyph.getDir() == direction) {
                if (!row.isEmpty() && !isLevel(row.get(row.size() - 1), glyph)) {
                    addRow(row);
                }
                row.add(glyph);
            }
        }
        addRow(row);
    }

    /** Letters from a substitute font may be drawn after the rest of their row. */
    private void addRow(List<TextPosition> row) {
        row.sort(Comparator.comparing(TextPosition::getXDirAdj));
        List<TextPosition> line = new ArrayList<>();
        List<Boolean> spaced = new ArrayList<>();
        boolean space = false;
        for (TextPosition glyph : row) {
            if (isBlank(glyph.getUnicode())) {
                space = true;
                continue;
            }
            float gap = line.isEmpty() ? 0 : glyph.getXDirAdj() - right(line.get(line.size() - 1));
            if (gap > COLUMN_GAP * size(glyph)) {
                add(line, spaced);
            }
            spaced.add(!line.isEmpty() && gap > (space ? 0 : WORD_GAP * size(glyph)));
            line.add(glyph);
            space = false;
        }
        add(line, spaced);
        row.clear();
    }

    private static boolean isBlank(@Nullable String text) {
        return text == null || text.chars().allMatch(c -> c <= ' ' || Character.isSpaceChar(c));
    }

    private static boolean isLevel(TextPosition last, TextPosition glyph) {
        return Math.abs(glyph.getYDirAdj() - last.getYDirAdj()) < 0.7f * Math.max(size(last), size(glyph));
    }

    private void add(List<TextPosition> line, List<Boolean> spaced) {
        if (line.isEmpty()) {
            return;
        }
        float size = textSize(line);
        float baseline =
                commonest(line.stream().filter(glyph -> size(glyph) == size).toList(), TextPosition::getYDirAdj);
        List<TextRun> glyphs = new ArrayList<>();
        for (int i = 0; i < line.size(); i++) {
            TextPosition glyph = line.get(i);
            if (spaced.get(i)) {
                glyphs.add(TextRun.plain(" "));
            }
            int marks = fontMarks.computeIfAbsent(glyph.getFont(), PdfGlyphs::marks) | script(glyph, size, baseline);
            glyphs.add(new TextRun(letters(glyph.getUnicode()), marks, "", getCurrentPageNo()));
        }
        List<TextRun> runs = TextRun.merged(glyphs);
        float left = line.get(0).getXDirAdj();
        int firstWord = spaced.contains(true) ? spaced.indexOf(true) : line.size();
        pages.get(getCurrentPageNo() - 1)
                .add(new PdfLine(
                        runs,
                        TextRun.text(runs),
                        getCurrentPageNo(),
                        left,
                        right(line.get(line.size() - 1)),
                        baseline,
                        size,
                        right(line.get(firstWord - 1)) - left));
        line.clear();
        spaced.clear();
    }

    /** Raised numbers may outnumber the letters of a short line, so letters decide. */
    private static float textSize(List<TextPosition> line) {
        List<TextPosition> letters = line.stream()
                .filter(glyph -> Character.isLetter(glyph.getUnicode().charAt(0)))
                .toList();
        return letters.isEmpty()
                ? line.stream().map(PdfGlyphs::size).reduce(0f, Math::max)
                : commonest(letters, PdfGlyphs::size);
    }

    private static int script(TextPosition glyph, float size, float baseline) {
        float rise = baseline - glyph.getYDirAdj();
        if (size(glyph) > 0.9f * size || Math.abs(rise) < 0.05f * size) {
            return 0;
        }
        return rise > 0 ? Mark.SUPERSCRIPT.bit() : Mark.SUBSCRIPT.bit();
    }

    /** Takes ligatures apart and puts accents on their letters. */
    private static String letters(String glyph) {
        boolean ligature = glyph.charAt(0) >= '\uFB00' && glyph.charAt(0) <= '\uFB06';
        return Normalizer.normalize(glyph.replace("\0", ""), ligature ? Normalizer.Form.NFKC : Normalizer.Form.NFC);
    }

    private static int marks(PDFont font) {
        String name = Objects.toString(font.getName(), "");
        PDFontDescriptor descriptor = font.getFontDescriptor();
        boolean italic = ITALIC_FONT.matcher(name).find() || (descriptor != null && descriptor.getItalicAngle() != 0);
        return (italic ? Mark.ITALIC.bit() : 0) | (BOLD_FONT.matcher(name).find() ? Mark.BOLD.bit() : 0);
    }

    private static float size(TextPosition glyph) {
        return Math.round(Math.max(1, Math.abs(glyph.getYScale())) * 10) / 10f;
    }

    private static float right(TextPosition glyph) {
        return glyph.getXDirAdj() + glyph.getWidthDirAdj();
    }

    /** The value that most items have, the smallest of them in a tie; 0 if there are none. */
    static <T> float commonest(List<T> items, Function<T, Float> value) {
        Map<Float, Integer> counts = new TreeMap<>();
        items.forEach(item -> counts.merge(value.apply(item), 1, Integer::sum));
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0f);
    }
}
