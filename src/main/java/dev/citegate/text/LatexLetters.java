package dev.citegate.text;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

/** The letters, signs and accents that LaTeX writes as commands. A command is named without its backslash. */
public final class LatexLetters {
    private static final String ACCENTS = "`'^~=u.\"rHvdck";
    private static final String COMBINING =
            "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0323\u0327\u0328";
    private static final Map<String, String> SYMBOLS = table("""
            i=ı j=j l=ł L=Ł o=ø O=Ø ss=ß aa=å AA=Å ae=æ AE=Æ oe=œ OE=Œ dj=đ DJ=Đ th=þ dh=ð &=& %=% $=$ #=# _=_
            textendash=– textemdash=— textquoteright=’ textquoteleft=‘ textquotesingle=' textquotedblleft=“
            textquotedblright=” textunderscore=_ textless=< textgreater=> ldots=… dots=… times=× TeX=TeX LaTeX=LaTeX
            alpha=α beta=β gamma=γ delta=δ epsilon=ε theta=θ kappa=κ lambda=λ mu=μ pi=π sigma=σ tau=τ omega=ω Delta=Δ
            """);

    private LatexLetters() {}

    /** What a command prints, or empty. */
    public static String symbol(String command) {
        return SYMBOLS.getOrDefault(command, "");
    }

    /** The combining character that a command puts on the next letter; empty if it is no accent. */
    public static String accent(String command) {
        int at = command.length() == 1 ? ACCENTS.indexOf(command) : -1;
        return at < 0 ? "" : COMBINING.substring(at, at + 1);
    }

    /** A letter as a command in braces; the letter itself if none is known. */
    public static String command(String letter) {
        String parts = Normalizer.normalize(letter, Normalizer.Form.NFD);
        int accent = parts.length() == 2 && parts.charAt(0) < 128 ? COMBINING.indexOf(parts.charAt(1)) : -1;
        return accent >= 0
                ? "{\\" + ACCENTS.charAt(accent) + "{" + parts.charAt(0) + "}}"
                : SYMBOLS.keySet().stream()
                        .filter(name -> name.length() <= 2 && symbol(name).equals(letter))
                        .findFirst()
                        .map(name -> "{\\" + name + "}")
                        .orElse(letter);
    }

    private static Map<String, String> table(String pairs) {
        Map<String, String> table = new HashMap<>();
        StringTokenizer tokens = new StringTokenizer(pairs, " =\n");
        while (tokens.hasMoreTokens()) {
            table.put(tokens.nextToken(), tokens.nextToken());
        }
        return Map.copyOf(table);
    }
}
