package dev.citegate.convert;

import dev.citegate.manuscript.Manuscript;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The footnotes that a conversion adds, under labels that the manuscript does not use yet. */
final class NewNotes {
    private static final Pattern NUMBER = Pattern.compile("\\[\\^(\\d{1,9})]");

    private final Set<Integer> taken;
    private final List<String> definitions = new ArrayList<>();
    private int last;

    NewNotes(Manuscript manuscript) {
        // A call without a definition is no note of the manuscript's, yet its label is taken too.
        taken = NUMBER.matcher(manuscript.source())
                .results()
                .map(call -> Integer.parseInt(call.group(1)))
                .collect(Collectors.toSet());
    }

    /** Returns the call. */
    String add(String text) {
        do {
            last++;
        } while (taken.contains(last));
        String call = "[^" + last + "]";
        definitions.add(call + ": " + text);
        return call;
    }

    List<String> definitions() {
        return definitions;
    }
}
