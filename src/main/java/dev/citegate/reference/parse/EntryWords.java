package dev.citegate.reference.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The small closed vocabularies that tell the parts of a reference apart. Each is a file of lower-case words. */
enum EntryWords {
    /** Left in lower case even in a name or a journal's title. */
    FUNCTION,
    /** Words of journal titles as they are shortened; none is a common last word of a title. */
    ABBREVIATION,
    /** Shortened words after which no sentence ends. */
    RUN_ON,
    /** Words before "thesis", "report" and the like. */
    GENRE_QUALIFIER,
    JOURNAL,
    MEETING,
    PUBLISHER,
    ORGANISATION,
    /** Those words of organisations that end a name and hardly ever a title. */
    BODY,
    /** Words that open the name of a part of a government. */
    SUBDIVISION,
    PLACE,
    NEWSPAPER,
    PREPRINT_SERVER;

    private static final Map<EntryWords, Set<String>> LISTS = load();

    boolean has(EntryToken token) {
        return Objects.requireNonNull(LISTS.get(this)).contains(token.key());
    }

    boolean occursIn(EntryTokens tokens, int from, int to) {
        for (int i = from; i < to; i++) {
            if (has(tokens.at(i))) {
                return true;
            }
        }
        return false;
    }

    private static Map<EntryWords, Set<String>> load() {
        Map<EntryWords, Set<String>> lists = new EnumMap<>(EntryWords.class);
        for (EntryWords list : values()) {
            String file = list.name().toLowerCase(Locale.ROOT).replace('_', '-') + ".txt";
            try (InputStream in = Objects.requireNonNull(EntryWords.class.getResourceAsStream(file), file)) {
                String words = new String(in.readAllBytes(), UTF_8).strip().replace('\n', ' ');
                lists.put(list, new HashSet<>(Arrays.asList(words.split(" ", -1))));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return lists;
    }
}
