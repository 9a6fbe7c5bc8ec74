package dev.citegate.lexicon;

import dev.citegate.text.Resources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Reads the lexicon's files, one for each language. */
final class LanguageFiles {
    /** ISO 639 codes; "mul" is for names and the like, which belong to no one language. */
    static final List<String> LANGUAGES =
            List.of("en mul ar cs da de el es fi fr hr hu id it ko la nl no pl pt ro ru sl sv tr uk vi zh".split(" "));

    /** @param number its place in its section, from 1 */
    record Line(String language, int number, String text) {}

    private static final Map<String, List<Line>> SECTIONS = read();

    private LanguageFiles() {}

    static List<Line> lines(String section, Predicate<String> language) {
        List<Line> lines = new ArrayList<>(Objects.requireNonNull(SECTIONS.get(section), section));
        lines.removeIf(line -> !language.test(line.language));
        return lines;
    }

    static Set<String> sections() {
        return SECTIONS.keySet();
    }

    private static Map<String, List<Line>> read() {
        Map<String, List<Line>> sections = new HashMap<>();
        for (String language : LANGUAGES) {
            List<Line> section = new ArrayList<>();
            int number = 0;
            for (String written :
                    Resources.text(LanguageFiles.class, language + ".txt").split("\n", -1)) {
                String line = written.strip();
                if (line.startsWith("[") && line.endsWith("]") && !line.contains(" ")) {
                    section = sections.computeIfAbsent(line.substring(1, line.length() - 1), name -> new ArrayList<>());
                    number = 0;
                } else if (!line.isEmpty() && !line.startsWith("#")) {
                    section.add(new Line(language, ++number, line));
                }
            }
        }
        return sections;
    }
}
