package dev.citegate.work;

import java.util.Locale;

/** International Standard Book Numbers, of 10 or 13 digits. */
public final class Isbn {

    private Isbn() {}

    /** The form in which ISBNs are compared and looked up: digits, and a final X, only. */
    public static String key(String isbn) {
        return isbn.toUpperCase(Locale.ROOT).replaceAll("[^0-9X]", "");
    }
}
