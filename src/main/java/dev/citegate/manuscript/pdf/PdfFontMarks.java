package dev.citegate.manuscript.pdf;

import dev.citegate.text.Mark;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.pdmodel.font.PDVectorFont;
import org.apache.pdfbox.text.TextPosition;

/** What a font makes of its glyphs: their text, and italic, bold, or raised for its superior figures. */
final class PdfFontMarks {
    private static final Pattern ITALIC = Pattern.compile("(?i:ital|oblique)|[-.]B?I(?:t|\\b)|CMTI|SFTI");
    private static final Pattern BOLD =
            Pattern.compile("(?i:bold|black|demi|-medi\\b|-medi(?=ital))|[-.]BI?\\b|CMBX|SFBX");

    /** The outline of a superior figure starts above this share of its top. That of any other starts at the baseline. */
    private static final double SUPERIOR = 0.25;

    /** Publishers' symbol fonts that give letters for their signs, so that "12–19" would read "12e19". */
    private static final Map<String, Map<String, String>> MISLABELLED = Map.of(
            "AdvPS44A44B", Map.of("e", "–", "d", "—"),
            "AdvP4C4E74", Map.of("¼", "=", "þ", "+"));

    private final PDFont font;
    private final Map<String, String> signs;
    private final int marks;
    private final Map<Integer, Boolean> superior = new HashMap<>();

    PdfFontMarks(PDFont font) {
        this.font = font;
        String name = Objects.toString(font.getName(), "");
        signs = MISLABELLED.getOrDefault(name.substring(name.indexOf('+') + 1), Map.of());
        PDFontDescriptor descriptor = font.getFontDescriptor();
        boolean italic = ITALIC.matcher(name).find() || (descriptor != null && descriptor.getItalicAngle() != 0);
        marks = (italic ? Mark.ITALIC.bit() : 0) | (BOLD.matcher(name).find() ? Mark.BOLD.bit() : 0);
    }

    String text(TextPosition glyph) {
        return signs.getOrDefault(glyph.getUnicode(), glyph.getUnicode());
    }

    int of(TextPosition glyph) {
        boolean raised = StringUtils.isNumeric(glyph.getUnicode())
                && superior.computeIfAbsent(glyph.getCharacterCodes()[0], this::isSuperior);
        return marks | (raised ? Mark.SUPERSCRIPT.bit() : 0);
    }

    /** OpenType's superior figures stand on the baseline at the size of the text, so only their outlines tell. */
    private boolean isSuperior(int code) {
        try {
            if (font.isEmbedded() && font instanceof PDVectorFont outlines) {
                Rectangle2D bounds = outlines.getPath(code).getBounds2D();
                return bounds.getMaxY() > 0 && bounds.getMinY() > SUPERIOR * bounds.getMaxY();
            }
            return false;
        } catch (IOException | RuntimeException unreadable) {
            // A font with broken outlines still gives its text.
            return false;
        }
    }
}
