package dev.citegate.manuscript.quarto;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.citegate.manuscript.FrontMatter;
import dev.citegate.text.Span;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds YAML metadata in Markdown, and reads each field on its own, so that a slip in one spoils no other. */
public final class YamlBlocks {
    private static final Pattern OPENER = Pattern.compile("---[ \\t]*+\\R(?=[^\\s])");
    private static final Pattern CLOSER = Pattern.compile("(?m)^(?:---|\\.\\.\\.)[ \\t]*+$");
    private static final Set<String> NAMING_KEYS = Set.of("name", "literal", "long", "text");

    private YamlBlocks() {}

    public static FrontMatter frontMatter(String yaml) {
        List<String> authors = values(yaml, "author");
        return new FrontMatter(
                String.join(" ", values(yaml, "title")),
                authors.isEmpty() ? values(yaml, "authors") : authors,
                values(yaml, "bibliography"));
    }

    /** Each block with its fences. Pandoc takes one anywhere after a blank line, though not in code. */
    static List<Span> in(String text) {
        List<Span> blocks = new ArrayList<>();
        int counted = 0;
        int fences = 0;
        for (int at = text.indexOf("---"); at >= 0; at = text.indexOf("---", at + 3)) {
            boolean opens = at == (text.startsWith("\uFEFF") ? 1 : 0)
                    || text.startsWith("\n\n", at - 2)
                    || text.startsWith("\n\r\n", at - 3);
            if (opens
                    && (at <= 1
                            || OPENER.matcher(text).region(at, text.length()).lookingAt())) {
                Matcher closer = CLOSER.matcher(text);
                if (!closer.find(at + 3)) {
                    break;
                }
                fences += StringUtils.countMatches(text.substring(counted, at), "\n```");
                counted = at;
                if (fences % 2 == 0) {
                    blocks.add(new Span(at, closer.end()));
                    at = closer.start();
                }
            }
        }
        return blocks;
    }

    /** A top-level field with the lines that belong to it, its key written plainly. */
    static Optional<String> field(String yaml, String key) {
        if (!yaml.contains(key)) {
            return Optional.empty();
        }
        Matcher start =
                Pattern.compile("(?m)^\\uFEFF?[\"']?" + key + "[\"']?\\h*+:").matcher(yaml);
        if (!start.find()) {
            return Optional.empty();
        }
        List<String> lines = yaml.substring(start.end()).lines().toList();
        Stream<String> below = lines.stream()
                .skip(1)
                .takeWhile(
                        line -> line.isEmpty() || (" \t-#]".indexOf(line.charAt(0)) >= 0 && !line.startsWith("---")));
        String first =
                lines.isEmpty() ? "" : lines.get(0).replace('\u00A0', ' ').strip();
        return Optional.of(Stream.concat(Stream.of(key + ": " + first), below).collect(Collectors.joining("\n")));
    }

    /** The settings of the first output format that has a field, as if they stood at the top level. */
    static String ofFormat(String yaml, String key) {
        String formats = field(yaml, "format").orElse("");
        Matcher nested = Pattern.compile("(?m)^( ++)" + key + ":").matcher(formats);
        if (!nested.find()) {
            return "";
        }
        String indent = nested.group(1);
        return formats.substring(nested.start())
                .lines()
                .takeWhile(line -> line.startsWith(indent))
                .map(line -> line.substring(indent.length()))
                .collect(Collectors.joining("\n"));
    }

    /** The strings of a field: its value, its items, or the names of the people that it lists. */
    static List<String> values(String yaml, String key) {
        String field = field(yaml, key).orElse(key + ": ").stripTrailing();
        String first = StringUtils.substringBefore(field, '\n')
                .substring(key.length() + 1)
                .strip();
        List<String> asTyped = first.isEmpty() ? List.of() : List.of(first);
        if (field.indexOf('\n') < 0
                && (first.isEmpty() || Character.isLetter(first.charAt(0)))
                && !first.contains(" #")) {
            return asTyped;
        }
        try {
            return Scalars.of(key, field);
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
