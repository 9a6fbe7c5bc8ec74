package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.transcript.TextRun;
import dev.citegate.text.Mark;
import java.io.IOException;
import java.io.Writer;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;
import org.jspecify.annotations.Nullable;

/** Gathers the glyphs of each page into lines, in the order in which they are drawn. A wide gap ends a line. */
final class PdfGlyphs extends PDFTextStripper {
    /** In ems, as are the next three. A narrower space only marks where the line may break. */
    private static final float NARROWEST_SPACE = 0.05f;

    private static final float WORD_GAP = 0.13f;
    private static final float WIDEST_KERN = 0.17f;
    private static final float COLUMN_GAP = 1.0f;

    /** PDFBox gives the accent over TeX's narrow dotless i to the letter before it. */
    private static final Pattern ACCENTED_I = Pattern.compile("([\\u0300-\\u0302\\u0308])ı|ı(\\p{Mn})");

    private final List<List<PdfLine>> pages = new ArrayList<>();
    private final IdentityHashMap<PDFont, PdfFontMarks> fontMarks = new IdentityHashMap<>();
    private final IdentityHashMap<TextPosition, Integer> elements = new IdentityHashMap<>();
    private final Deque<Integer> openElements = new ArrayDeque<>();
    private final PdfTags tags;

    private PdfGlyphs(PdfTags tags) {
        this.tags = tags;
    }

    /** One list for each page, empty if the page has no text. */
    static List<List<PdfLine>> read(PDDocument document) throws IOException {
        PdfGlyphs glyphs = new PdfGlyphs(new PdfTags(document));
        for (int page = 0; page < document.getNumberOfPages(); page++) {
            glyphs.pages.add(new ArrayList<>());
        }
        glyphs.setShouldSeparateByBeads(false);
        glyphs.writeText(document, Writer.nullWriter());
        return glyphs.pages;
    }

    @Override
    public void beginMarkedContentSequence(COSName tag, @Nullable COSDictionary properties) {
        // PDFBox would drop a hyphen whose replacement text is a soft one, and leave the halves of its word apart.
        boolean softHyphen = properties != null && "\u00AD".equals(properties.getString(COSName.ACTUAL_TEXT));
        super.beginMarkedContentSequence(tag, softHyphen ? null : properties);
        int id = properties == null ? -1 : properties.getInt(COSName.MCID);
        int tagged = id < 0 ? openElement() : tags.elementOf(getCurrentPage(), id);
        openElements.push(COSName.ARTIFACT.equals(tag) ? PdfTags.ARTIFACT : tagged);
    }

    @Override
    public void endMarkedContentSequence() {
        super.endMarkedContentSequence();
        openElements.poll();
    }

    private int openElement() {
        return openElements.isEmpty() ? PdfTags.UNTAGGED : openElements.element();
    }

    @Override
    protected void processTextPosition(TextPosition glyph) {
        if (!isSlanting(glyph.getTextMatrix())) {
            elements.put(glyph, openElement());
            super.processTextPosition(glyph);
        }
    }

    /** A watermark runs from corner to corner. */
    private static boolean isSlanting(Matrix matrix) {
        float across = Math.abs(matrix.getScaleX());
        float up = Math.abs(matrix.getShearY());
        return Math.min(across, up) > Math.max(across, up) / 4;
    }

    @Override
    protected void writePage() {
        List<TextPosition> glyphs =
                getCharactersByArticle().stream().flatMap(List::stream).toList();
        // Stamps in the margin run another way than the text.
        float direction = Measures.commonest(glyphs, TextPosition::getDir);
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
        elements.clear();
        openElements.clear();
    }

    /** Letters from a substitute font may be drawn after the rest of their row. */
    private void addRow(List<TextPosition> row) {
        row.sort(Comparator.comparing(TextPosition::getXDirAdj));
        List<List<TextPosition>> words = new ArrayList<>();
        TextPosition last = null;
        float reach = 0;
        boolean space = false;
        for (TextPosition glyph : row) {
            if (isBlank(glyph.getUnicode())) {
                // Of several glyphs with one replacement text, the first has it all.
                boolean replaced =
                        "".equals(glyph.getUnicode()) && glyph.getXDirAdj() - reach < NARROWEST_SPACE * size(glyph);
                reach = replaced ? Math.max(reach, right(glyph)) : reach;
                space |= !replaced;
                continue;
            }
            float gap = last == null ? 0 : (glyph.getXDirAdj() - reach) / size(glyph);
            if (gap > COLUMN_GAP) {
                addLine(words);
            }
            if (words.isEmpty() || last == null || gap > narrowestSpace(last, glyph, space)) {
                words.add(new ArrayList<>());
            }
            words.get(words.size() - 1).add(glyph);
            last = glyph;
            reach = right(glyph);
            space = false;
        }
        addLine(words);
        row.clear();
    }

    /** @param drawn whether the file has a space between the two. Some have one wherever an address may break. */
    private float narrowestSpace(TextPosition before, TextPosition after, boolean drawn) {
        if (drawn) {
            return "-/".contains(before.getUnicode()) ? WIDEST_KERN : NARROWEST_SPACE;
        }
        boolean endsItalics = (marksOf(before) & ~marksOf(after) & Mark.ITALIC.bit()) != 0;
        return endsItalics ? WIDEST_KERN : WORD_GAP;
    }

    private int marksOf(TextPosition glyph) {
        return fontOf(glyph).of(glyph);
    }

    private PdfFontMarks fontOf(TextPosition glyph) {
        return fontMarks.computeIfAbsent(glyph.getFont(), PdfFontMarks::new);
    }

    private static boolean isBlank(@Nullable String text) {
        return text == null || text.chars().allMatch(PdfGlyphs::isInvisible);
    }

    /** Typesetters put a space without width wherever an address may break. */
    private static boolean isInvisible(int c) {
        return c <= ' ' || Character.isSpaceChar(c) || (c != '\u00AD' && Character.getType(c) == Character.FORMAT);
    }

    private static boolean isLevel(TextPosition last, TextPosition glyph) {
        return Math.abs(glyph.getYDirAdj() - last.getYDirAdj()) < 0.7f * Math.max(size(last), size(glyph));
    }

    private void addLine(List<List<TextPosition>> words) {
        if (words.isEmpty()) {
            return;
        }
        List<TextPosition> line = words.stream().flatMap(List::stream).toList();
        float size = textSize(line);
        float baseline = Measures.commonest(
                line.stream().filter(glyph -> size(glyph) == size).toList(), TextPosition::getYDirAdj);
        List<PdfLine.Word> set =
                words.stream().map(word -> word(word, size, baseline)).toList();
        pages.get(getCurrentPageNo() - 1).add(PdfLine.of(set, getCurrentPageNo(), baseline, size));
        words.clear();
    }

    private PdfLine.Word word(List<TextPosition> glyphs, float size, float baseline) {
        List<TextRun> runs = new ArrayList<>();
        for (TextPosition glyph : glyphs) {
            int marks = marksOf(glyph) | script(glyph, size, baseline);
            runs.add(new TextRun(fontOf(glyph).text(glyph), marks, "", getCurrentPageNo()));
        }
        // The comma or dash between two superior figures is one of them.
        for (int at = 1; at + 1 < runs.size(); at++) {
            if (runs.get(at - 1).has(Mark.SUPERSCRIPT)
                    && runs.get(at + 1).has(Mark.SUPERSCRIPT)
                    && ",-–".contains(runs.get(at).text())) {
                runs.set(at, runs.get(at - 1).with(runs.get(at).text()));
            }
        }
        TextPosition first = glyphs.get(0);
        return new PdfLine.Word(
                TextRun.merged(runs).stream()
                        .map(run -> run.with(letters(run.text())))
                        .toList(),
                first.getXDirAdj(),
                right(glyphs.get(glyphs.size() - 1)),
                elements.getOrDefault(first, PdfTags.UNTAGGED));
    }

    /** Raised numbers may outnumber the letters of a short line, so letters decide. */
    private float textSize(List<TextPosition> line) {
        List<TextPosition> letters = line.stream()
                .filter(glyph -> Character.isLetter(fontOf(glyph).text(glyph).charAt(0)))
                .toList();
        return letters.isEmpty()
                ? line.stream().map(PdfGlyphs::size).reduce(0f, Math::max)
                : Measures.commonest(letters, PdfGlyphs::size);
    }

    private static int script(TextPosition glyph, float size, float baseline) {
        float rise = baseline - glyph.getYDirAdj();
        // Some fonts have small figures of their own, which are raised at the size of the text.
        boolean raisedFigure =
                rise > 0.25f * size && !Character.isLetter(glyph.getUnicode().charAt(0));
        if ((size(glyph) > 0.9f * size && !raisedFigure) || Math.abs(rise) < 0.05f * size) {
            return 0;
        }
        return rise > 0 ? Mark.SUPERSCRIPT.bit() : Mark.SUBSCRIPT.bit();
    }

    /** Takes ligatures apart and puts accents on their letters. */
    private static String letters(String glyphs) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < glyphs.length(); at++) {
            char c = glyphs.charAt(at);
            if (c >= '\uFB00' && c <= '\uFB06') {
                text.append(Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC));
            } else if (!isInvisible(c)) {
                text.append(c);
            } else if (Character.isSpaceChar(c) && !text.isEmpty() && at + 1 < glyphs.length()) {
                text.append(' ');
            }
        }
        return Normalizer.normalize(text.indexOf("ı") < 0 ? text : withDottedI(text), Normalizer.Form.NFC);
    }

    private static String withDottedI(CharSequence text) {
        return ACCENTED_I
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                .replaceAll("i$1$2");
    }

    private static float size(TextPosition glyph) {
        return Math.round(Math.max(1, Math.abs(glyph.getYScale())) * 10) / 10f;
    }

    private static float right(TextPosition glyph) {
        return glyph.getXDirAdj() + glyph.getWidthDirAdj();
    }
}
