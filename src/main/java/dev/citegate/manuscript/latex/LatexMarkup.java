package dev.citegate.manuscript.latex;

import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.Markup;

/** Reads and writes LaTeX. */
public final class LatexMarkup implements Markup {
    @Override
    public Contents read(String source) {
        return LatexReader.read(source);
    }

    @Override
    public String extension() {
        return "tex";
    }

    @Override
    public String escaped(String text) {
        return text.replaceAll("[&%#_$]", "\\\\$0");
    }
}
