package dev.citegate.cli;

import dev.citegate.text.Ids;
import dev.citegate.text.InputException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code citegate} command. */
@Command(
        name = "citegate",
        description = "Audits the citations of a manuscript, corrects what is certain and reports the rest.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        footer =
                "%nExit codes: 0 fine; 1 a gate failed or an error remains; 2 could not run; 3 with --strict,%nsomething went unchecked.")
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        silenceLibraries();
        System.exit(run(Terminal.system(), args));
    }

    static int run(Terminal terminal, String... args) {
        if (HookCommand.isRunBy(args)) {
            return new HookCommand(terminal).run(args);
        }
        try {
            return commandLine(terminal, args).execute(args);
        } catch (OutOfMemoryError | StackOverflowError e) {
            return terminal.fail(e);
        }
    }

    /** POI and PDFBox would print their own warnings among our results. */
    private static void silenceLibraries() {
        System.setProperty("log4j.provider", "org.apache.logging.log4j.simple.internal.SimpleProvider");
        System.setProperty("log4j2.simplelogLevel", "OFF");
        System.setProperty("org.apache.commons.logging.LogFactory", "org.apache.commons.logging.impl.LogFactoryImpl");
        System.setProperty("org.apache.commons.logging.Log", "org.apache.commons.logging.impl.NoOpLog");
    }

    private static CommandLine commandLine(Terminal terminal, String... args) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("run", () -> new RunCommand(terminal));
        commands.put("check", () -> new CheckCommand(terminal));
        commands.put("fix", () -> new FixCommand(terminal));
        commands.put("convert", () -> new ConvertCommand(terminal));
        commands.put("parse", () -> new ParseCommand(terminal));
        commands.put("styles", () -> new StylesCommand(terminal));
        commands.put("explain", () -> new ExplainCommand(terminal));
        commands.put("retractions", () -> new RetractionsCommand(terminal));
        commands.put("kb", () -> new KbCommand(terminal));
        commands.put(HookCommand.NAME, () -> new HookCommand(terminal));
        commands.put("serve", () -> new ServeCommand(terminal));
        commands.put("mcp", () -> new McpCommand(terminal));
        commands.put("watch", () -> new WatchCommand(terminal));
        commands.put("worker", () -> new WorkerCommand(terminal));
        commands.put("submit", () -> new SubmitCommand(terminal));
        // Reading a command's annotations takes time, so only the one that was asked for is read.
        if (args.length > 0 && commands.containsKey(args[0])) {
            commands.keySet().retainAll(Set.of(args[0]));
        } else {
            commands.put("completion", CompletionCommand::new);
        }
        CommandLine root = new CommandLine(new Main());
        commands.forEach((name, command) -> root.addSubcommand(name, command.get()));
        return root.setOut(terminal.writer())
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> terminal.fail(failure))
                .setParameterExceptionHandler((misuse, given) -> terminal.fail(new InputException(describe(misuse))));
    }

    private static String describe(CommandLine.ParameterException misuse) {
        CommandLine.Model.CommandSpec command = misuse.getCommandLine().getCommandSpec();
        String help = "; see `" + command.qualifiedName() + " --help`";
        if (misuse instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String typed = unmatched.getUnmatched().get(0);
            if (unmatched.isUnknownOption()) {
                return Ids.unknown("option", typed, command.optionsMap().keySet());
            }
            if (!command.subcommands().isEmpty()) {
                return Ids.unknown("command", typed, command.subcommands().keySet());
            }
        }
        return misuse.getMessage() + help;
    }
}
