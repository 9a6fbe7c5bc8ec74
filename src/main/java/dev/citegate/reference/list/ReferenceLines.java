package dev.citegate.reference.list;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.reference.Reading;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.text.Passage;
import dev.citegate.work.Work;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a text in which each line is one reference. */
public final class ReferenceLines {
    private static final Pattern LABEL =
            Pattern.compile("^\\uFEFF?\\s*(?:[-*•]\\s+|[\\[［【]\\d{1,4}[\\]］】]\\s*|\\d{1,3}[.)]\\s+)?");

    private ReferenceLines() {}

    /** One work for each line that is not blank. A line that is no reference is kept as the work's note. */
    public static List<Work> parse(String text) {
        return text.lines()
                .filter(line -> !line.replace('\uFEFF', ' ').isBlank())
                .map(ReferenceLines::workOf)
                .toList();
    }

    private static Work workOf(String line) {
        String bare = LABEL.matcher(line).replaceFirst("").strip();
        List<Block> blocks =
                bare.isEmpty() ? List.of() : Manuscripts.markdown(bare).blocks();
        boolean isProse = blocks.size() == 1 && blocks.get(0).kind() == Block.Kind.PARAGRAPH;
        Reading reading = EntryParser.parse(isProse ? blocks.get(0).passage() : Passage.of(bare));
        return reading.quality() == Reading.Quality.UNPARSED
                ? reading.work().toBuilder().note(bare).build()
                : reading.work();
    }
}
