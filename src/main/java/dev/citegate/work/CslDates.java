package dev.citegate.work;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.IntStream;

/** Dates in CSL-JSON: parts as numbers or strings, or free text under "raw" or "literal". */
final class CslDates {
    private CslDates() {}

    static WorkDate read(JsonNode date) {
        JsonNode parts = date.path("date-parts").path(0);
        if (parts.path(0).asInt() != 0) {
            return TypedDates.dated(
                    parts.path(0).asInt(), parts.path(1).asInt(), parts.path(2).asInt());
        }
        JsonNode fields = date.isArray() ? date.path(0) : date;
        if (fields.path("year").asInt() != 0) {
            // Pandoc's older YAML, which Better BibTeX still exports.
            return TypedDates.dated(
                    fields.path("year").asInt(),
                    fields.path("month").asInt(),
                    fields.path("day").asInt());
        }
        String text = date.isValueNode()
                ? date.asText("")
                : date.path("raw").asText(date.path("literal").asText(""));
        return TypedDates.read(text);
    }

    static ObjectNode write(WorkDate date) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        if (!date.isDated()) {
            return json.put("literal", date.withSuffix("").label());
        }
        ArrayNode parts = json.putArray("date-parts").addArray().add(date.year());
        IntStream.of(date.month(), date.day()).takeWhile(part -> part > 0).forEach(parts::add);
        return json;
    }
}
