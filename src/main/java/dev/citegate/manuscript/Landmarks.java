package dev.citegate.manuscript;

import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Leads an author to a place in a word processor, which shows no paragraph's number: by a heading, and words to find. */
final class Landmarks {
    private static final int LONGEST = 40;
    /** Word may have supplied it, and then Find does not see it. */
    private static final Pattern LABEL = Pattern.compile("[\\[(]?\\d++[\\]).][\\d.]*+ ");

    private Landmarks() {}

    /** " under “Methods”, at “as Ito and Park found”", or as much of that as there is. */
    static String of(Manuscript manuscript, int offset) {
        List<String> signs = new ArrayList<>();
        manuscript.blockAt(offset).ifPresent(block -> {
            String heading = section(manuscript, block).title().replace(String.valueOf(Passage.OBJECT), "");
            if (!heading.isEmpty() && block.kind() != Block.Kind.HEADING) {
                signs.add("under “" + StringUtils.abbreviate(heading, "…", LONGEST) + "”");
            }
            String words = words(block.passage(), block.passage().indexAt(offset));
            if (!words.isEmpty()) {
                signs.add("at “" + words + "”");
            }
        });
        return signs.isEmpty() ? "" : " " + String.join(", ", signs);
    }

    /** A note belongs where it is called. */
    private static Section section(Manuscript manuscript, Block block) {
        return manuscript.notes().stream()
                .filter(note -> block.kind() == Block.Kind.NOTE && note.label().equals(block.label()))
                .flatMap(note -> note.calls().stream())
                .findFirst()
                .flatMap(call -> manuscript.blockAt(call.start()))
                .orElse(block)
                .section();
    }

    /** Whole words from an index on, or before it if too few follow, with nothing between them that is not text. */
    private static String words(Passage passage, int index) {
        String text = passage.text();
        Matcher label = LABEL.matcher(text);
        int first = label.lookingAt() ? label.end() : 0;
        int at = Math.max(first, index);
        int to = Scan.forward(at, Math.min(text.length(), at + LONGEST), i -> isText(passage, i));
        int from = at;
        while (from > first
                && isText(passage, from - 1)
                && (to - from < LONGEST / 2 || (text.charAt(from - 1) != ' ' && at - from < LONGEST))) {
            from--;
        }
        int space = text.lastIndexOf(' ', to);
        boolean cut = to < text.length() && isText(passage, to);
        return text.substring(from, cut && space > at ? space : to).strip();
    }

    private static boolean isText(Passage passage, int index) {
        return passage.text().charAt(index) != Passage.OBJECT && !passage.has(Mark.LINE_BREAK, index);
    }
}
