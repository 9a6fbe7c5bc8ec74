package dev.citegate.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.function.Function;

/** Builds and prints JSON trees without an ObjectMapper, which would cost a tenth of a second to start. */
public final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    private Json() {}

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    public static <T> ArrayNode array(Collection<T> items, Function<T, ? extends JsonNode> node) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode(items.size());
        for (T item : items) {
            array.add(node.apply(item));
        }
        return array;
    }

    static ArrayNode strings(Collection<String> items) {
        return array(items, JsonNodeFactory.instance::textNode);
    }

    static ArrayNode numbers(Collection<Integer> items) {
        return array(items, JsonNodeFactory.instance::numberNode);
    }

    public static String print(JsonNode tree) {
        CharArrayWriter text = new CharArrayWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text).setPrettyPrinter(new TwoLevels());
                JsonParser tokens = tree.traverse()) {
            tokens.nextToken();
            out.copyCurrentStructure(tokens);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Breaks lines in the outer two levels only, so that a finding or an entry is one line for grep and diff. */
    private static final class TwoLevels extends MinimalPrettyPrinter {
        @Override
        public void beforeObjectEntries(JsonGenerator out) throws IOException {
            breakLine(out, 0);
        }

        @Override
        public void beforeArrayValues(JsonGenerator out) throws IOException {
            breakLine(out, 0);
        }

        @Override
        public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
            out.writeRaw(',');
            breakLine(out, 0);
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
            writeObjectEntrySeparator(out);
        }

        @Override
        public void writeEndObject(JsonGenerator out, int entries) throws IOException {
            end(out, entries, '}');
        }

        @Override
        public void writeEndArray(JsonGenerator out, int values) throws IOException {
            end(out, values, ']');
        }

        private static void end(JsonGenerator out, int items, char bracket) throws IOException {
            if (items > 0) {
                breakLine(out, 1);
            }
            out.writeRaw(bracket);
        }

        private static void breakLine(JsonGenerator out, int outdent) throws IOException {
            int depth = out.getOutputContext().getNestingDepth();
            if (depth <= 2) {
                out.writeRaw("\n" + "  ".repeat(depth - outdent));
            }
        }
    }
}
