package dev.citegate.catalog.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.text.InputException;
import dev.citegate.text.Trees;
import dev.citegate.work.CslJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Skims CSL-JSON: an array of items, one item, or an object with an {@code items} array. */
final class CslItems {
    private static final int BYTES_PEEKED = 256;

    private final Path file;
    private final byte[] bytes;
    private final JsonParser json;
    private final List<Item> items = new ArrayList<>();

    private CslItems(Path file, byte[] bytes, JsonParser json) {
        this.file = file;
        this.bytes = bytes;
        this.json = json;
    }

    static boolean recognises(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, BYTES_PEEKED), UTF_8)
                .replace('\uFEFF', ' ')
                .strip();
        return start.startsWith("[") || start.startsWith("{");
    }

    /** Jackson skims bytes much faster than it does text. */
    static List<Item> of(Path file, byte[] bytes) {
        try (JsonParser json = new JsonFactory().createParser(bytes)) {
            CslItems skim = new CslItems(file, bytes, json);
            while (json.nextToken() != null) {
                skim.value(true);
            }
            return skim.items;
        } catch (IOException e) {
            throw Trees.fault(file, "JSON", e);
        }
    }

    private void value(boolean outermost) throws IOException {
        if (json.currentToken() == JsonToken.START_OBJECT) {
            item(outermost);
        } else if (json.currentToken() == JsonToken.START_ARRAY && outermost) {
            while (json.nextToken() != JsonToken.END_ARRAY) {
                value(false);
            }
        } else {
            throw new InputException(
                    file + ": line " + json.currentTokenLocation().getLineNr() + ": not a CSL-JSON item");
        }
    }

    private void item(boolean outermost) throws IOException {
        int start = offset();
        String key = "";
        String title = "";
        String creators = "";
        String doi = "";
        String pmid = "";
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String field = json.currentName();
            json.nextToken();
            switch (field) {
                case "id" -> key = key.isEmpty() ? scalar() : key;
                case "citation-key" -> key = scalar();
                case "title" -> title = firstText();
                case "author" -> creators = firstText();
                case "editor" -> creators = creators.isEmpty() ? firstText() : creators;
                case "DOI", "doi" -> doi = scalar();
                case "PMID" -> pmid = scalar();
                default -> {
                    if (outermost && field.equals("items")) {
                        value(true);
                    }
                }
            }
            json.skipChildren();
        }
        if (!key.isEmpty() || !title.isEmpty()) {
            items.add(new Item(
                    List.of(key), title, creators, Identifiers.of(doi, pmid, ""), reader(key, start, offset() + 1)));
        }
    }

    private Supplier<CatalogRecord> reader(String key, int start, int end) {
        return () -> {
            JsonNode item = Trees.json(file, new String(bytes, start, end - start, UTF_8));
            List<String> shortNames = Stream.of("container-title-short", "journalAbbreviation", "event-title", "event")
                    .map(field -> item.path(field).asText())
                    .toList();
            return Records.of(CslJson.read(item).toBuilder().id(key).build(), Provider.LIBRARY, shortNames);
        };
    }

    private String scalar() throws IOException {
        return json.getValueAsString("");
    }

    /** A string, or the strings of an array's first element. */
    private String firstText() throws IOException {
        if (json.currentToken() != JsonToken.START_ARRAY) {
            return scalar();
        }
        StringBuilder text = new StringBuilder();
        for (int depth = 1; depth > 0; ) {
            JsonToken token = json.nextToken();
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            if (token == JsonToken.VALUE_STRING && (depth == 1 || isInFirstElement())) {
                text.append(json.getText()).append(' ');
            }
        }
        return text.toString();
    }

    private boolean isInFirstElement() {
        return json.getParsingContext().getParent().getCurrentIndex() == 0;
    }

    private int offset() {
        return (int) json.currentTokenLocation().getByteOffset();
    }
}
