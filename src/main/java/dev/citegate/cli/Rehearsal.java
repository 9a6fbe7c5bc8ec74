package dev.citegate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.citegate.report.Json;
import dev.citegate.report.Manual;
import dev.citegate.text.Resources;
import dev.citegate.workspace.WriteGuard;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** Runs the everyday commands once on a sample, so that the launcher can record which classes they load. */
public final class Rehearsal {
    private static final List<String> SAMPLES = List.of("author-date.md", "numeric.md");

    private Rehearsal() {}

    /** Takes an empty folder to work in. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Path config = Files.writeString(folder.resolve("citegate.yaml"), "cache: cache\n");
        for (String sample : SAMPLES) {
            Path draft = folder.resolve(sample);
            Files.write(draft, Resources.bytes(Rehearsal.class, sample));
            for (String command : List.of("check --format=json", "check", "fix", "fix --in-place")) {
                rehearse(Stream.concat(
                        Stream.of(command.split(" ")), Stream.of("--config=" + config, draft.toString())));
            }
            rehearse(Stream.of("run", folder.toString(), "--draft=" + draft));
        }
        rehearseExamples(folder, config);
        rehearseHook(folder);
    }

    /** A write that is skipped, and one that is checked against a source and draws a warning. */
    private static void rehearseHook(Path folder) throws IOException {
        Files.writeString(
                folder.resolve("citegate.yaml"), "hook: {skip: [drafts/**], enforcement: {overclaiming: warn}}\n");
        Files.writeString(
                Files.createDirectories(folder.resolve(".aiwg/research/findings"))
                        .resolve("REF-001-moss.md"),
                "---\ntitle: Moss\nauthors: [Kei Ito]\nyear: 2020\ndoi: 10.5555/moss\n---\nGRADE Level: LOW\n");
        for (String file : List.of("Main.java", "notes.md")) {
            ObjectNode call = Json.object().put("cwd", folder.toString()).put("hook_event_name", "PreToolUse");
            call.putObject("tool_input")
                    .put("file_path", file)
                    .put("content", "Ito (2020) proves it (REF-001, doi:10.5555/moss).");
            rehearse(new ByteArrayInputStream(Json.print(call).getBytes(UTF_8)), Stream.of(HookCommand.NAME));
        }
    }

    /** The manual's wrong examples reach every rule between them, and its libraries the code that reads one. */
    private static void rehearseExamples(Path folder, Path config) throws IOException {
        List<String> check = new ArrayList<>(List.of("check", "--format=json", "--config=" + config));
        blocks("markdown wrong", ".md", folder).forEach(draft -> check.add(draft.toString()));
        rehearse(check.stream());
        blocks("json library", ".json", folder).forEach(library -> check.add("--library=" + library));
        check.add("--library=" + folder.resolve(WriteGuard.PHASE_FOLDER).resolve("references.bib"));
        check.add("--retractions=" + blocks("csv retractions", ".csv", folder).get(0));
        rehearse(check.stream());
    }

    /** Writes each fenced block of one kind to a file of its own. */
    private static List<Path> blocks(String kind, String ending, Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Manual.Topic topic : Manual.topics()) {
            for (String block :
                    ArrayUtils.nullToEmpty(StringUtils.substringsBetween(topic.text(), "```" + kind, "```"))) {
                files.add(Files.writeString(
                        Files.createTempFile(folder, "", ending), StringUtils.substringAfter(block, "\n")));
            }
        }
        return files;
    }

    private static void rehearse(Stream<String> args) {
        rehearse(InputStream.nullInputStream(), args);
    }

    private static void rehearse(InputStream in, Stream<String> args) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Main.run(new Terminal(in, nowhere, System.err, false, false), args.toArray(String[]::new));
    }
}
