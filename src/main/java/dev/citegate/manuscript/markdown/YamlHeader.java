package dev.citegate.manuscript.markdown;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.citegate.manuscript.FrontMatter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the few fields of YAML front matter that matter here, each on its own, so that a slip in one spoils no other. */
final class YamlHeader {
    private static final Set<String> NAMING_KEYS = Set.of("name", "literal", "long", "text");

    private YamlHeader() {}

    static FrontMatter read(String yaml) {
        List<String> lines = yaml.lines().toList();
        List<String> authors = values(lines, "author");
        return new FrontMatter(
                String.join(" ", values(lines, "title")),
                authors.isEmpty() ? values(lines, "authors") : authors,
                values(lines, "bibliography"));
    }

    private static List<String> values(List<String> lines, String key) {
        List<String> rest =
                lines.stream().dropWhile(line -> !line.startsWith(key + ":")).toList();
        if (rest.isEmpty()) {
            return List.of();
        }
        String first = rest.get(0).substring(key.length() + 1).strip();
        String below = rest.stream()
                .skip(1)
                .takeWhile(line -> line.isEmpty() || " \t-".indexOf(line.charAt(0)) >= 0)
                .collect(Collectors.joining("\n"));
        List<String> asTyped = first.isEmpty() ? List.of() : List.of(first);
        if (below.isBlank() && (first.isEmpty() || Character.isLetter(first.charAt(0))) && !first.contains(" #")) {
            return asTyped;
        }
        try {
            return Scalars.of(key, rest.get(0) + "\n" + below);
        } catch (IOException notYaml) {
            return asTyped;
        }
    }

    /** Apart, so that the YAML parser is loaded only for a value that needs it. */
    private static final class Scalars {
        private static final YAMLFactory YAML = new YAMLFactory();

        static List<String> of(String key, String field) throws IOException {
            List<String> values = new ArrayList<>();
            try (JsonParser parser = YAML.createParser(field)) {
                for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                    // Deeper than the items of a list lie affiliations and the like.
                    int depth = parser.getParsingContext().getNestingDepth();
                    String name = parser.currentName();
                    boolean wanted =
                            name == null ? depth <= 2 : name.equals(key) || (depth <= 3 && NAMING_KEYS.contains(name));
                    if (token == JsonToken.VALUE_STRING
                            && wanted
                            && !parser.getText().isBlank()) {
                        values.add(parser.getText().strip());
                    }
                }
            }
            return List.copyOf(values);
        }
    }
}
