package dev.citegate.hook;

import dev.citegate.text.Span;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ids of a corpus's sources, such as REF-045. */
final class RefIds {
    /** Stands for any id among the triggers. */
    static final String ANY = "REF-nnn";

    private static final Pattern CITED = Pattern.compile("(?<![\\p{Alnum}-])REF-\\d++[a-z]?+(?!\\p{Alnum})");
    private static final Pattern DECLARED = Pattern.compile("(?i)(?<![a-z])REF-0*(\\d++(?:[a-z](?![a-z]))?)");

    private RefIds() {}

    static List<Span> find(String text) {
        return CITED.matcher(text)
                .results()
                .map(id -> new Span(id.start(), id.end()))
                .toList();
    }

    /** The first id in a file's name or a field, in the form in which ids are compared; or empty. */
    static String key(String text) {
        return keys(text).findFirst().orElse("");
    }

    static Stream<String> keys(String text) {
        return DECLARED.matcher(text).results().map(id -> id.group(1).toLowerCase(Locale.ROOT));
    }
}
