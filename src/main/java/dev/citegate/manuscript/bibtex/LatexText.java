package dev.citegate.manuscript.bibtex;

import dev.citegate.text.LatexLetters;
import dev.citegate.text.Scan;
import java.text.Normalizer;
import org.apache.commons.lang3.StringUtils;

/** Turns the LaTeX of a BibTeX value into text. */
public final class LatexText {
    /** Stands for a character in braces. */
    public static final char HIDDEN = '\u0001';

    private final String latex;
    private final StringBuilder text;

    /** The accent that waits for its letter. */
    private String accent = "";

    private LatexText(String latex) {
        this.latex = latex;
        text = new StringBuilder(latex.length());
    }

    /** With accents, symbols, dashes and quotation marks resolved, and without other commands and braces. */
    public static String plain(String latex) {
        if (isPlain(latex)) {
            return latex;
        }
        String text = unescaped(latex)
                .replace("---", "—")
                .replace("--", "–")
                .replace("``", "“")
                .replace("''", "”");
        return Normalizer.normalize(StringUtils.normalizeSpace(text), Normalizer.Form.NFC);
    }

    /** The quick part of {@link #plain}, which is enough for text that is folded anyway. */
    public static String unescaped(String latex) {
        LatexText reader = new LatexText(latex);
        int at = 0;
        while (at < latex.length()) {
            char c = latex.charAt(at++);
            if (c == '\\') {
                at = reader.command(at);
            } else if (c != '{' && c != '}' && c != '$') {
                reader.text.append(c == '~' ? ' ' : c);
                reader.placeAccent();
            }
        }
        return reader.text.toString();
    }

    /** A DOI or URL, in which exporters escape some characters and not others. */
    public static String verbatim(String latex) {
        return StringUtils.replaceChars(latex.replace("\\textunderscore", "_").replace("\\url", ""), "\\{} \r\n", "");
    }

    /** LaTeX that prints a text. BibTeX counts even escaped braces, so they become commands. */
    public static String escaped(String text) {
        return StringUtils.replaceEach(
                text, new String[] {"\\", "{", "}", "~", "^", "&", "%", "$", "#", "_"}, new String[] {
                    "\\textbackslash{}",
                    "\\textbraceleft{}",
                    "\\textbraceright{}",
                    "\\textasciitilde{}",
                    "\\textasciicircum{}",
                    "\\&",
                    "\\%",
                    "\\$",
                    "\\#",
                    "\\_"
                });
    }

    /** The same length of text, with each group and its braces {@link #HIDDEN}: what BibTeX parts and re-cases. */
    public static String outsideBraces(String latex) {
        char[] chars = latex.toCharArray();
        int depth = 0;
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            depth += c == '{' ? 1 : 0;
            chars[i] = depth > 0 ? HIDDEN : c;
            depth -= c == '}' && depth > 0 ? 1 : 0;
        }
        return new String(chars);
    }

    /** Most values are ASCII words with single spaces between them. */
    private static boolean isPlain(String latex) {
        char before = ' ';
        for (int i = 0; i < latex.length(); i++) {
            char c = latex.charAt(i);
            if (c < ' ' || c > 'z' || c == '\\' || c == '$' || (c == before && " -`'".indexOf(c) >= 0)) {
                return false;
            }
            before = c;
        }
        return before != ' ' || latex.isEmpty();
    }

    private int command(int from) {
        int end = Scan.past(latex, from, Character::isLetter);
        boolean word = end > from;
        String name = StringUtils.substring(latex, from, word ? end : from + 1);
        String mark = LatexLetters.accent(name);
        if (mark.isEmpty()) {
            print(name.isBlank() ? " " : LatexLetters.symbol(name));
        } else {
            accent = mark;
        }
        return from + name.length() + (word && latex.startsWith(" ", end) ? 1 : 0);
    }

    private void print(String letters) {
        text.append(letters.equals("ı") && !accent.isEmpty() ? "i" : letters);
        placeAccent();
    }

    private void placeAccent() {
        if (!accent.isEmpty()) {
            text.append(accent);
            accent = "";
        }
    }
}
