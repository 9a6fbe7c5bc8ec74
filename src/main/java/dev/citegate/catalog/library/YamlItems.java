package dev.citegate.catalog.library;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.citegate.catalog.Provider;
import dev.citegate.text.InputException;
import dev.citegate.text.Trees;
import dev.citegate.work.CslJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads CSL YAML, as a list or under {@code references}, and Typst's Hayagriva, which maps each key to its entry. */
final class YamlItems {
    private static final Map<String, String> CSL_FIELDS = Map.of(
            "title", "title",
            "date", "issued",
            "page-range", "page",
            "volume", "volume",
            "issue", "issue",
            "edition", "edition",
            "publisher", "publisher",
            "url", "URL",
            "abstract", "abstract");

    private YamlItems() {}

    static List<Item> of(LibraryFile file) {
        JsonNode root = Trees.yaml(file.path(), file.text());
        JsonNode list = root.path("references").isArray() ? root.path("references") : root;
        List<JsonNode> items = new ArrayList<>();
        if (list.isArray()) {
            list.forEach(items::add);
        } else {
            list.properties().stream()
                    .filter(entry -> entry.getValue().has("type"))
                    .forEach(entry -> items.add(asCsl(entry.getKey(), entry.getValue())));
            if (items.isEmpty() && !root.isMissingNode() && !root.has("references")) {
                throw new InputException(file.path() + ": not a CSL YAML or Hayagriva library");
            }
        }
        return items.stream()
                .map(item -> Item.of(Records.of(CslJson.read(item), Provider.LIBRARY, List.of())))
                .toList();
    }

    private static JsonNode asCsl(String key, JsonNode entry) {
        JsonNode parent = entry.path("parent").isArray() ? entry.path("parent").path(0) : entry.path("parent");
        ObjectNode item = JsonNodeFactory.instance.objectNode().put("id", key).put("type", type(entry, parent));
        CSL_FIELDS.forEach((name, csl) -> {
            boolean own = entry.has(name) || name.equals("title");
            item.put(csl, text((own ? entry : parent).path(name)));
        });
        item.set("author", names(entry.path("author")));
        item.set("editor", names((entry.has("editor") ? entry : parent).path("editor")));
        return item.put("container-title", text(parent.path("title")))
                .put("DOI", text(entry.has("doi") ? entry.path("doi") : entry.at("/serial-number/doi")));
    }

    private static String type(JsonNode entry, JsonNode parent) {
        String type = text(entry.path("type")).toLowerCase(Locale.ROOT);
        String within = text(parent.path("type")).toLowerCase(Locale.ROOT);
        return switch (type) {
            case "article" ->
                switch (within) {
                    case "proceedings", "conference" -> "paper-conference";
                    case "newspaper" -> "article-newspaper";
                    case "", "periodical" -> "article-journal";
                    default -> "document";
                };
            case "web", "blog" -> "webpage";
            case "anthos" -> "chapter";
            default -> type;
        };
    }

    /** A string may be spelt out as an object, and braces in it only protect capitals. */
    private static String text(JsonNode value) {
        JsonNode words = value.has("value") ? value.path("value") : value.has("name") ? value.path("name") : value;
        return words.asText("").replace("{", "").replace("}", "");
    }

    private static ArrayNode names(JsonNode value) {
        ArrayNode names = JsonNodeFactory.instance.arrayNode();
        for (JsonNode name : value.isArray() ? value : List.of(value)) {
            names.add(text(name) + (name.has("given-name") ? ", " + text(name.path("given-name")) : ""));
        }
        return names;
    }
}
