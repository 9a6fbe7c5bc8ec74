package dev.citegate.style;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a style is known by, beside the traits of its list.
 *
 * @param named what is found in the lower-case words of a record that asks for the style
 * @param kin what the editions and close variants of one style share, or empty
 * @param names how the first name of an entry may be written
 * @param quotes what the title of an article or chapter may stand in
 * @param entry a mark of every entry, which no other style has; or empty
 * @param article what is found after the title of an article that has a volume
 */
public record StyleSigns(
        Pattern named, String kin, Set<NameOrder> names, Set<Quotes> quotes, Pattern entry, Pattern article) {
    /** How the first name of an entry is written. */
    public enum NameOrder {
        /** Surname, Given */
        INVERTED,
        /** SURNAME, Given */
        INVERTED_CAPITALS,
        /** A. Surname */
        INITIALS_FIRST,
        /** Given Surname */
        GIVEN_FIRST,
        /** Surname AB */
        COMPACT,
        /** SURNAME AB */
        COMPACT_CAPITALS,
        /** Surname A.B. */
        OTHER,
        /** A group, a Chinese name or no name, which every style writes alike. */
        NEUTRAL
    }

    /** What a title stands in. */
    public enum Quotes {
        DOUBLE,
        SINGLE,
        NONE
    }
}
