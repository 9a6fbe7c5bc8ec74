package dev.citegate.reference.parse;

import dev.citegate.reference.Reading;
import dev.citegate.reference.token.EntryTokenizer;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.text.Passage;

/** Reads one reference, in whatever style it is written, into a work and the spans of its fields. */
public final class EntryParser {
    /** Title and source are found by looking ahead, so their length is limited to keep the time linear. */
    static final int MAX_TOKENS_AFTER_NAMES = 250;

    /** Room for some hundreds of authors. What is longer is no reference. */
    private static final int MAX_LENGTH = 12_000;

    private EntryParser() {}

    /** Reads an entry without its label or bullet, or one citation of a full note. Any text is accepted. */
    public static Reading parse(Passage entry) {
        ParsedFields fields = new ParsedFields(entry);
        if (entry.length() > MAX_LENGTH) {
            return fields.reading();
        }
        EntryTokens tokens = EntryTokenizer.tokens(entry);
        WebPages.whole(tokens).ifPresentOrElse(page -> page.writeTo(fields), () -> readParts(tokens, fields));
        return fields.reading();
    }

    /** Links go first because they may hold any punctuation; the rest is read from left to right. */
    private static void readParts(EntryTokens tokens, ParsedFields fields) {
        AccessDetails.Remainder remainder = AccessDetails.takeFrom(tokens, fields);
        LegalSources.whole(remainder.body())
                .ifPresentOrElse(law -> law.writeTo(fields), () -> readBody(remainder.body(), fields));
        SourceElements.readTrailer(remainder.trailer(), fields);
    }

    private static void readBody(EntryTokens tokens, ParsedFields fields) {
        EntryTokens body = tokens;
        int title = EntryOpening.read(body, fields);
        if (body.size() - title > MAX_TOKENS_AFTER_NAMES) {
            body = body.first(title + MAX_TOKENS_AFTER_NAMES);
            fields.doubt();
        }
        SourceElements.read(body, TitleExtent.read(body, title, fields), fields);
    }
}
