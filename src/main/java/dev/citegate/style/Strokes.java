package dev.citegate.style;

import dev.citegate.text.Resources;
import java.util.List;
import java.util.stream.IntStream;

/** Counts the strokes of a Chinese character, by CLDR's stroke order. */
public final class Strokes {
    /** Line n holds the characters of n strokes. */
    private static final List<String> BY_COUNT =
            Resources.text(Strokes.class, "strokes.txt").lines().toList();

    private Strokes() {}

    /** The strokes of the first Chinese character of a name, or 0 if it has none, or one too rare for the table. */
    public static int ofSurname(String name) {
        int first =
                name.codePoints().filter(Character::isIdeographic).findFirst().orElse(' ');
        return IntStream.range(0, BY_COUNT.size())
                        .filter(line -> BY_COUNT.get(line).indexOf(first) >= 0)
                        .findFirst()
                        .orElse(-1)
                + 1;
    }
}
