package dev.citegate.catalog.library;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.citegate.text.InputException;
import java.nio.file.Path;

/** Reads JSON and YAML into trees. Jackson's mappers are slow to load, so only a run that calls this pays for them. */
final class LibraryTrees {
    private static final ObjectMapper JSON = new ObjectMapper();

    private LibraryTrees() {}

    static JsonNode json(Path file, String text) {
        return read(JSON, "JSON", file, text);
    }

    static JsonNode yaml(Path file, String text) {
        return read(new YAMLMapper(), "YAML", file, text);
    }

    private static JsonNode read(ObjectMapper mapper, String format, Path file, String text) {
        try {
            return mapper.readTree(text);
        } catch (JsonProcessingException e) {
            throw fault(file, format, e);
        }
    }

    /** The parser's own message is left out, since it quotes the file, which may hold private notes. */
    static InputException fault(Path file, String format, JsonProcessingException cause) {
        String line =
                cause.getLocation() == null ? "" : "line " + cause.getLocation().getLineNr() + ": ";
        return new InputException(file + ": " + line + "not valid " + format + " in UTF-8");
    }
}
