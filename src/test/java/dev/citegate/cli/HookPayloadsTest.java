package dev.citegate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.citegate.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HookPayloadsTest {
    private static final Cli SILENT = new Cli(0, "", "");
    private static final String NOTEBOOK = """
        {"cells": [{"id": "a", "cell_type": "markdown", "source": ["Old: REF-098.\\n", "\\n"]}, {"cell_type": "code", "source": ""}]}""";

    @TempDir
    Path root;

    @BeforeEach
    void copyFixture() throws IOException {
        Folders.copy(Path.of("phase-fixtures/research-corpus"), root);
        Folders.write(root, "docs/old.md", "# Old\n\nSee REF-098.\n\nLast line.\n");
        Folders.write(root, "study.ipynb", NOTEBOOK);
    }

    @Test
    void eachFileOfAPatchIsCheckedOnTheLinesThatItChanges() {
        Cli run = patch("""
        *** Add File: docs/new.md
        +# New
        +
        +See REF-099.
        *** Delete File: docs/sound.md
        *** Update File: docs/old.md
        *** Move to: docs/moved.md
        @@ # Old
         See REF-098.

        -Last line.
        +See REF-097.
        """);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err())
                .contains("docs/new.md:3: blocked: REF-099", "docs/moved.md:5: blocked: REF-097")
                .doesNotContain("REF-098");
    }

    @Test
    void aPatchMayAddASourceAndCiteIt() {
        assertThat(patch("""
        *** Update File: docs/old.md
        @@
        +See REF-099.
        *** Add File: .aiwg/research/findings/REF-099-moss.md
        +---
        +grade: HIGH
        +---
        """)).isEqualTo(SILENT);
    }

    @Test
    void aShellCommandCountsOnlyIfItAppliesThePatch() {
        String patch = " <<'EOF'\n*** Begin Patch\n*** Add File: docs/new.md\n+See REF-099.\n*** End Patch\nEOF";

        assertThat(call("Bash", Map.of("command", List.of("bash", "-lc", "apply_patch" + patch)))
                        .exit())
                .isEqualTo(2);
        assertThat(call("Bash", Map.of("command", "cat" + patch))).isEqualTo(SILENT);
    }

    @Test
    void aPatchsPathsStartFromTheFolderThatItRunsIn() {
        String patch = "*** Begin Patch\n*** Add File: new.md\n+See REF-099.\n*** End Patch\n";

        assertThat(call("Bash", Map.of("command", "cd docs && apply_patch <<'EOF'\n" + patch + "EOF"))
                        .err())
                .startsWith("docs/new.md:1: blocked");
        assertThat(call("shell", Map.of("command", List.of("apply_patch", patch), "workdir", "docs"))
                        .err())
                .startsWith("docs/new.md:1: blocked");
    }

    @Test
    void aMarkdownCellIsCheckedAndACodeCellIsNot() {
        assertThat(cell("a", "Old: REF-098.\n\nNew: REF-099.").err()).startsWith("study.ipynb:3: blocked: REF-099");
        assertThat(cell("cell-1", "print('REF-099')")).isEqualTo(SILENT);
    }

    private Cli cell(String id, String source) {
        return call("NotebookEdit", Map.of("notebook_path", "study.ipynb", "cell_id", id, "new_source", source));
    }

    private Cli patch(String sections) {
        return call("apply_patch", Map.of("command", "*** Begin Patch\n" + sections + "*** End Patch\n"));
    }

    private Cli call(String tool, Map<String, Object> input) {
        JsonNode json = new ObjectMapper()
                .valueToTree(Map.of(
                        "hook_event_name",
                        "PreToolUse",
                        "cwd",
                        root.toString(),
                        "tool_name",
                        tool,
                        "tool_input",
                        input));
        return Cli.withInput(json.toString(), "hook");
    }
}
