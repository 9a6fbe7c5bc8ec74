package dev.citegate.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.nio.file.Path;

/** Reads JSON or YAML into a tree without an ObjectMapper, which would cost a tenth of a second to start. */
public final class Trees {
    private Trees() {}

    public static JsonNode json(Path file, String text) {
        return read(new JsonFactory(), file, text);
    }

    public static JsonNode yaml(Path file, String text) {
        return read(new YAMLFactory(), file, text);
    }

    /** The parser's own message is left out, since it quotes the file, which may hold private notes. */
    public static InputException fault(Path file, String format, IOException cause) {
        String line = cause instanceof JsonProcessingException syntax && syntax.getLocation() != null
                ? "line " + syntax.getLocation().getLineNr() + ": "
                : "";
        return new InputException(file + ": " + line + "not valid " + format + " in UTF-8");
    }

    private static JsonNode read(JsonFactory format, Path file, String text) {
        try {
            return read(format.createParser(text));
        } catch (IOException e) {
            throw fault(file, format.getFormatName(), e);
        }
    }

    /** The first value of the input, with numbers and flags as the text they were typed as. Closes the parser. */
    public static JsonNode read(JsonParser parser) throws IOException {
        try (parser) {
            return parser.nextToken() == null ? MissingNode.getInstance() : value(parser);
        }
    }

    /** The parser limits how deep this goes. */
    private static JsonNode value(JsonParser parser) throws IOException {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            ObjectNode object = nodes.objectNode();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                parser.nextToken();
                object.set(key, value(parser));
            }
            return object;
        }
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            ArrayNode array = nodes.arrayNode();
            while (parser.nextToken() != null && !parser.hasToken(JsonToken.END_ARRAY)) {
                array.add(value(parser));
            }
            return array;
        }
        return parser.hasToken(JsonToken.VALUE_NULL) ? nodes.nullNode() : nodes.textNode(parser.getText());
    }
}
