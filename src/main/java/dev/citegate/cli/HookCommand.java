package dev.citegate.cli;

import dev.citegate.hook.HookVerdict;
import dev.citegate.hook.ToolCall;
import dev.citegate.hook.TriggeredWrite;
import dev.citegate.hook.Write;
import dev.citegate.pipeline.HookRoute;
import dev.citegate.text.InputException;
import dev.citegate.workspace.Inputs;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;

/**
 * {@code citegate hook}. It reads its own arguments: picocli would take longer to start than a skipped write may, and
 * would answer a wrong one with exit code 2, which here blocks the write.
 */
@Command(
        description = "Check one write against the research corpus: FILE, or a write hook's JSON on standard input.",
        customSynopsis = "citegate hook [FILE]",
        footer = "%nExit codes: 0 fine, skipped or warned; 1 could not check; 2 the write is blocked.")
record HookCommand(Terminal terminal) {
    static final String NAME = "hook";

    private static final int PASSED = 0;
    private static final int FAILED = 1;
    private static final int BLOCKED = 2;

    /** Whether a command line runs the hook, and does not just ask about it. */
    static boolean isRunBy(String... args) {
        return args.length > 0
                && args[0].equals(NAME)
                && !(args.length == 2
                        && Set.of("-h", "--help", "-V", "--version").contains(args[1]));
    }

    /** Takes the whole command line. */
    int run(String... args) {
        try {
            ToolCall call = named(List.of(args).subList(1, args.length));
            List<TriggeredWrite> writes = call.triggered();
            return writes.isEmpty() ? PASSED : answer(HookRoute.run(writes), call.event());
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            terminal.fail(e);
            return FAILED;
        }
    }

    private ToolCall named(List<String> args) {
        if (args.equals(List.of("-")) || (args.isEmpty() && !terminal.interactive())) {
            return ToolCall.sent(Inputs.bytesOf("standard input", terminal.in()));
        }
        if (args.size() != 1 || args.get(0).startsWith("-")) {
            throw new InputException(
                    "hook takes one file, or JSON on standard input, and no options; see `citegate hook --help`");
        }
        return new ToolCall(Optional.empty(), List.of(Write.of(Path.of(args.get(0)))));
    }

    private int answer(HookVerdict verdict, Optional<String> event) {
        if (verdict.blocks()) {
            terminal.err().print(verdict.report());
            return BLOCKED;
        }
        if (!verdict.report().isEmpty()) {
            terminal.print(event.map(verdict::forAgent).orElse(verdict.report()));
        }
        return PASSED;
    }
}
