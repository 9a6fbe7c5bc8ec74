package dev.citegate.hook;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Reads the format of {@code apply_patch}: a section for each file, whose hunks have context and no line numbers. */
final class Patch {
    static final String START = "*** Begin Patch";

    private static final Pattern SECTION = Pattern.compile("(?m)^\\*{3} (?=(?:Add|Update|Delete) File: |End Patch)");
    private static final Pattern HUNK = Pattern.compile("(?m)^@@.*\n?");
    private static final String MOVE = "*** Move to: ";

    private Patch() {}

    /** A file that is deleted has nothing to check. */
    static List<Write> writes(String patch, Path folder) {
        return SECTION.splitAsStream(patch.replace("\r\n", "\n"))
                .filter(section -> section.startsWith("Add File: ") || section.startsWith("Update File: "))
                .map(section -> write(section, folder))
                .toList();
    }

    private static Write write(String section, Path folder) {
        Path file = folder.resolve(firstLineAfter(": ", section));
        String body = StringUtils.substringAfter(section, "\n");
        if (section.startsWith("Add")) {
            return Write.whole(file, side(body, '+'));
        }
        List<Write.Replacement> hunks = HUNK.splitAsStream(body)
                .map(hunk -> new Write.Replacement(side(hunk, '-'), side(hunk, '+'), false))
                .toList();
        return Write.edited(file, body.startsWith(MOVE) ? folder.resolve(firstLineAfter(MOVE, body)) : file, hunks);
    }

    /** The context of a hunk with the lines of one sign. An empty line of context often comes without its space. */
    private static String side(String hunk, char sign) {
        return hunk.lines()
                .filter(line -> line.isEmpty() || line.charAt(0) == ' ' || line.charAt(0) == sign)
                .map(line -> StringUtils.substring(line, 1))
                .collect(Collectors.joining("\n"));
    }

    private static String firstLineAfter(String label, String text) {
        return StringUtils.substringBefore(StringUtils.substringAfter(text, label), "\n")
                .strip();
    }
}
