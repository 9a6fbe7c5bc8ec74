package dev.citegate.manuscript.pdf;

import java.io.IOException;
import java.io.InputStream;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;

/**
 * Stands in for the fonts that a PDF does not embed. Left alone, PDFBox searches the system's fonts and writes a cache to
 * the home folder, and reading text needs neither. Other users of PDFBox in the process keep their own mapper.
 */
final class PdfFonts implements FontMapper {
    private static final String BUNDLED = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
    private static final ThreadLocal<TrueTypeFont> STAND_IN = new ThreadLocal<>();

    static {
        FontMappers.set(new PdfFonts(FontMappers.instance()));
    }

    /** Work on a PDF. */
    interface Reading<T> {
        T run() throws IOException;
    }

    private final FontMapper others;

    private PdfFonts(FontMapper others) {
        this.others = others;
    }

    static <T> T withoutSystemFonts(Reading<T> reading) throws IOException {
        try (InputStream bytes = FontMapper.class.getResourceAsStream(BUNDLED);
                TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(bytes))) {
            STAND_IN.set(font);
            return reading.run();
        } finally {
            STAND_IN.remove();
        }
    }

    @Override
    public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
        return STAND_IN.get() == null
                ? others.getTrueTypeFont(name, descriptor)
                : new FontMapping<>(STAND_IN.get(), true);
    }

    @Override
    public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
        return STAND_IN.get() == null
                ? others.getFontBoxFont(name, descriptor)
                : new FontMapping<>(STAND_IN.get(), true);
    }

    @Override
    public CIDFontMapping getCIDFont(String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
        return STAND_IN.get() == null
                ? others.getCIDFont(name, descriptor, system)
                : new CIDFontMapping(null, STAND_IN.get(), true);
    }
}
