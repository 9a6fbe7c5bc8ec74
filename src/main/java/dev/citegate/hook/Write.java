package dev.citegate.hook;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.report.Json;
import dev.citegate.text.InputException;
import dev.citegate.text.Trees;
import dev.citegate.workspace.ConfigFile;
import dev.citegate.workspace.Inputs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One write to one file: made already, or proposed by a coding agent. The file is read only when its text is asked for. */
public final class Write {
    private static final String BEFORE = "PreToolUse";

    private final Path file;
    private final Optional<String> event;
    private final JsonNode proposal;

    private Write(Path file, Optional<String> event, JsonNode proposal) {
        this.file = file.toAbsolutePath().normalize();
        this.event = event;
        this.proposal = proposal;
    }

    /** A file as it is on disk. */
    public static Write of(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + (Files.exists(file) ? ": not a file" : ": no such file"));
        }
        return new Write(file, Optional.empty(), Json.object());
    }

    /** From the JSON that an agent sends its hooks. A tool call that names no file is no write. */
    public static Optional<Write> sent(byte[] json) {
        JsonNode call = parse(json);
        JsonNode input = call.path("tool_input");
        String event = call.path("hook_event_name").asText("PostToolUse");
        boolean proposed = event.equals(BEFORE);
        if (!input.hasNonNull("file_path")
                || (proposed && Stream.of("content", "new_string", "edits").noneMatch(input::hasNonNull))) {
            return Optional.empty();
        }
        Path file = Path.of(call.path("cwd").asText(""))
                .resolve(input.path("file_path").asText());
        return Optional.of(new Write(file, Optional.of(event), proposed ? input : Json.object()));
    }

    Path file() {
        return file;
    }

    /** The agent's name for the moment of the call, if an agent called. */
    public Optional<String> event() {
        return event;
    }

    /**
     * The file's text once written.
     *
     * @param untouched the lines that a proposed edit found there, for which it is not to blame
     */
    record Text(String content, Set<String> untouched) {}

    Text text(Charset encoding) {
        if (proposal.hasNonNull("content")) {
            return new Text(proposal.path("content").asText(), Set.of());
        }
        if (proposal.isEmpty()) {
            return new Text(onDisk(encoding), Set.of());
        }
        String before = Files.exists(file) ? withLineFeeds(onDisk(encoding)) : "";
        String after = before;
        for (JsonNode edit : proposal.hasNonNull("edits") ? proposal.path("edits") : List.of(proposal)) {
            after = edited(after, edit);
        }
        return new Text(after, before.lines().collect(Collectors.toSet()));
    }

    /** Agents match the old text loosely. Where it is not found as given, the new text is still checked. */
    private static String edited(String text, JsonNode edit) {
        String old = withLineFeeds(edit.path("old_string").asText(""));
        String replacement = withLineFeeds(edit.path("new_string").asText(""));
        int at = old.isEmpty() ? -1 : text.indexOf(old);
        if (at < 0) {
            return text.isEmpty() ? replacement : text + "\n\n" + replacement;
        }
        return edit.path("replace_all").asBoolean()
                ? text.replace(old, replacement)
                : text.substring(0, at) + replacement + text.substring(at + old.length());
    }

    /** A binary file, such as a picture among the documentation, has no text. */
    private String onDisk(Charset encoding) {
        byte[] bytes = Inputs.bytesOf(file);
        try {
            return encoding.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            if (CorpusProject.isMarkdown(file)) {
                throw new InputException(
                        file + ": not " + encoding + " text; name its encoding in " + ConfigFile.NAME, e);
            }
            return "";
        }
    }

    private static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n");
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
