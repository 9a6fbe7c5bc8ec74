package dev.citegate.workspace;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.citegate.csl.CslSheets;
import dev.citegate.text.Ids;
import dev.citegate.text.InputException;
import java.nio.file.Path;
import java.util.List;

/** The options that may travel with a manuscript to another machine: none of them names a file or an address. */
public final class PortableOptions {
    private static final List<String> KEYS = List.of(
            "version",
            "style",
            "locale",
            "author",
            "paper-type",
            "today",
            "ignore",
            "encoding",
            "seminal",
            "keep-retracted");
    private static final ObjectMapper JSON = new ObjectMapper();

    private PortableOptions() {}

    /** As JSON with the keys of {@code citegate.yaml}. What was not set is left to the receiver. */
    public static String of(Options options) {
        ObjectNode json = JSON.createObjectNode()
                .put("version", ConfigFile.VERSION)
                .put("encoding", options.encoding().name());
        options.profile().ifPresent(style -> json.put("style", portable(style.id())));
        options.locale().ifPresent(tag -> json.put("locale", tag));
        options.paperType().ifPresent(type -> json.put("paper-type", Ids.of(type)));
        options.today().ifPresent(today -> json.put("today", today.toString()));
        options.authors().forEach(author -> json.withArrayProperty("author").add(author));
        options.ignore().forEach(rule -> json.withArrayProperty("ignore").add(rule));
        options.seminal().forEach(work -> json.withArrayProperty("seminal").add(work));
        options.keptRetractions()
                .forEach((work, choice) ->
                        json.withObjectProperty("keep-retracted").put(work, Ids.of(choice)));
        return json.toString();
    }

    public static Options over(Options base, String json) {
        try {
            JsonNode sent = JSON.readTree(json);
            portable(sent.path("style").asText(""));
            return ConfigFile.over(base, new ConfigValue("options", sent, Path.of(ConfigFile.NAME)), KEYS);
        } catch (JsonProcessingException e) {
            throw new InputException("the options sent with the manuscript are not JSON", e);
        }
    }

    private static String portable(String style) {
        if (CslSheets.isFile(style)) {
            throw new InputException("a CSL file cannot be sent over a queue; name it in each worker's citegate.yaml");
        }
        return style;
    }
}
