package dev.citegate.hook;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.citegate.text.Folding;
import dev.citegate.text.InputException;
import dev.citegate.text.Trees;
import dev.citegate.workspace.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The writes of one call of an agent's tool.
 *
 * @param event the agent's name for the moment of the call, if an agent called
 */
public record ToolCall(Optional<String> event, List<Write> writes) {
    private static final String BEFORE = "PreToolUse";
    private static final Pattern CD = Pattern.compile("\\bcd ([^&\\n]+?) *&&");

    /** From the JSON that an agent sends its hooks. A call of any other tool has no writes. */
    public static ToolCall sent(byte[] json) {
        JsonNode call = parse(json);
        JsonNode input = call.path("tool_input");
        String event = call.path("hook_event_name").asText("PostToolUse");
        Path folder = Path.of(call.path("cwd").asText(""));
        List<Write> writes;
        if (input.hasNonNull("notebook_path")) {
            writes = ofCell(folder.resolve(input.path("notebook_path").asText()), input, event.equals(BEFORE));
        } else if (input.hasNonNull("file_path")) {
            Path file = folder.resolve(input.path("file_path").asText());
            writes = event.equals(BEFORE) ? proposed(file, input) : List.of(Write.made(file));
        } else {
            writes = patched(call, folder).stream()
                    .map(write -> event.equals(BEFORE) ? write : Write.made(write.file()))
                    .toList();
        }
        return new ToolCall(Optional.of(event), writes);
    }

    /** The writes that are to be checked. */
    public List<TriggeredWrite> triggered() {
        return writes.stream()
                .flatMap(write -> TriggeredWrite.of(write, writes).stream())
                .toList();
    }

    private static List<Write> proposed(Path file, JsonNode input) {
        if (input.hasNonNull("content")) {
            return List.of(Write.whole(file, input.path("content").asText()));
        }
        List<Write.Replacement> edits = (input.hasNonNull("edits")
                        ? input.path("edits").valueStream()
                        : Stream.of(input))
                .filter(edit -> edit.hasNonNull("new_string"))
                .map(edit -> new Write.Replacement(
                        text(edit.path("old_string")),
                        text(edit.path("new_string")),
                        edit.path("replace_all").asBoolean()))
                .toList();
        return edits.isEmpty() ? List.of() : List.of(Write.edited(file, file, edits));
    }

    /** A cell that is replaced keeps its type unless the call names one. */
    private static List<Write> ofCell(Path notebook, JsonNode input, boolean proposed) {
        String mode = input.path("edit_mode").asText("replace");
        JsonNode old =
                mode.equals("replace") ? cell(notebook, input.path("cell_id").asText("")) : MissingNode.getInstance();
        boolean markdown =
                input.path("cell_type").asText(old.path("cell_type").asText()).equals("markdown");
        return markdown && !mode.equals("delete")
                ? List.of(
                        Write.cell(notebook, text(input.path("new_source")), proposed ? text(old.path("source")) : ""))
                : List.of();
    }

    /** In a notebook without ids, the agent calls the first cell "cell-0". */
    private static JsonNode cell(Path notebook, String id) {
        JsonNode cells = Files.isRegularFile(notebook)
                ? Trees.json(notebook, new String(Inputs.bytesOf(notebook), UTF_8))
                        .path("cells")
                : MissingNode.getInstance();
        return cells.valueStream()
                .filter(cell -> id.equals(cell.path("id").textValue()))
                .findFirst()
                .orElseGet(() -> cells.path(NumberUtils.toInt(id.replace("cell-", ""), -1)));
    }

    /** Agents differ in the field that holds a patch, and some pass it to a shell command of the same name. */
    private static List<Write> patched(JsonNode call, Path folder) {
        JsonNode input = call.path("tool_input");
        String text = Stream.of(input, input.path("command"), input.path("input"), input.path("patch"))
                .flatMap(field -> field.isArray() ? field.valueStream() : Stream.of(field))
                .map(field -> field.asText(""))
                .collect(Collectors.joining("\n"));
        String command = StringUtils.substringBefore(text, Patch.START);
        if (!Folding.key(call.path("tool_name").asText("") + command).contains("applypatch")) {
            return List.of();
        }
        Matcher cd = CD.matcher(command);
        Path start = folder.resolve(input.path("workdir").asText(""))
                .resolve(cd.find() ? StringUtils.strip(cd.group(1), "\"'") : "");
        return Patch.writes(StringUtils.substringAfter(text, Patch.START), start);
    }

    /** A notebook may keep a text as a list of its lines. */
    private static String text(JsonNode value) {
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .map(line -> line.asText(""))
                .collect(Collectors.joining())
                .replace("\r\n", "\n");
    }

    private static JsonNode parse(byte[] json) {
        String expected = "standard input: expected the JSON object of a write hook; or name a file";
        try {
            JsonNode call = Trees.read(new JsonFactory().createParser(json));
            if (!call.isObject()) {
                throw new InputException(expected);
            }
            return call;
        } catch (IOException e) {
            throw new InputException(expected, e);
        }
    }
}
