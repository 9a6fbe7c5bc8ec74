package dev.citegate.reference.parse;

import java.util.function.Consumer;

/**
 * What a recogniser found. Finding changes nothing, so a recogniser also serves to look ahead.
 *
 * @param end the token after it
 * @param entry writes it down
 */
record EntryPart(int end, Consumer<ParsedFields> entry) {
    /** Words that are understood but belong in no field. */
    static EntryPart skipping(int end) {
        return new EntryPart(end, fields -> {});
    }

    int writeTo(ParsedFields fields) {
        entry.accept(fields);
        return end;
    }
}
