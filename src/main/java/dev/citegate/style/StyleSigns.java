package dev.citegate.style;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a style is known by, beside the traits of its list.
 *
 * @param named what is found in the lower-case words of a record that asks for the style
 * @param quotes what the title of an article or chapter may stand in
 * @param article what is found after the title of an article that has a volume
 */
public record StyleSigns(Pattern named, Set<Quotes> quotes, Pattern article) {
    /** What a title stands in. */
    public enum Quotes {
        DOUBLE,
        SINGLE,
        NONE
    }
}
