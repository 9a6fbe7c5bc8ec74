package dev.citegate.cli;

import dev.citegate.mcp.AllowedFolders;
import dev.citegate.mcp.Calls;
import dev.citegate.mcp.ToolServer;
import dev.citegate.workspace.ConfigFile;
import dev.citegate.workspace.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code citegate mcp}. */
@Command(description = "Serve the Model Context Protocol on standard input and output, for an agent.")
final class McpCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "DIR",
            description = "The folders that it may read and write. Default: the working folder.")
    List<Path> folders = new ArrayList<>();

    @Mixin
    AuditOptions given = new AuditOptions();

    McpCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        AllowedFolders allowed = AllowedFolders.of(folders.isEmpty() ? List.of(Path.of("")) : folders);
        try (Calls calls = new Calls(allowed, this::over, terminal::tell)) {
            new ToolServer(calls, Terminal::describe).serve(Version.number(), terminal.in(), terminal.out());
        }
        return Exit.FINE.code();
    }

    /** Only the flags turn the network on, whatever a configuration says. */
    private Options over(Options found) {
        return given.over(given.config.map(ConfigFile::read).orElse(found)).toBuilder()
                .online(given.online.orElse(false))
                .checkLinks(given.checkLinks.orElse(false))
                .build();
    }
}
