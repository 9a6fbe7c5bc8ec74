package dev.citegate.text;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;

/** Reads JSON or YAML into a tree without an ObjectMapper, which would cost a tenth of a second to start. */
public final class Trees {
    private Trees() {}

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
