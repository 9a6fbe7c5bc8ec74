package dev.citegate.reference.parse;

import dev.citegate.reference.Reading;
import dev.citegate.text.Passage;

/** The order in which the parts of a reference are read. */
public final class Recognisers {
    /** Title and source are found by looking ahead, so their length is limited to keep the time linear. */
    static final int MAX_TOKENS_AFTER_NAMES = 250;

    private Recognisers() {}

    /** Links go first because they may hold any punctuation; the rest is read from left to right. */
    public static Reading read(Passage entry) {
        ParsedFields fields = new ParsedFields(entry);
        EntryTokens tokens = EntryTokenizer.tokens(entry);
        WebPages.whole(tokens).ifPresentOrElse(page -> page.writeTo(fields), () -> readParts(tokens, fields));
        return fields.reading();
    }

    private static void readParts(EntryTokens tokens, ParsedFields fields) {
        AccessDetails.Remainder remainder = AccessDetails.takeFrom(tokens, fields);
        EntryTokens body = remainder.body();
        int title = Lead.read(body, fields);
        if (body.size() - title > MAX_TOKENS_AFTER_NAMES) {
            body = body.first(title + MAX_TOKENS_AFTER_NAMES);
            fields.doubt();
        }
        SourceElements.read(body, Title.read(body, title, fields), fields);
        SourceElements.readTrailer(remainder.trailer(), fields);
    }
}
