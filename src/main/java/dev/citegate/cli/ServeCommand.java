package dev.citegate.cli;

import dev.citegate.server.Access;
import dev.citegate.server.WebServer;
import dev.citegate.text.InputException;
import dev.citegate.workspace.ConfigFile;
import dev.citegate.workspace.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code citegate serve}. */
@Command(description = "Serve a page for authors, and an HTTP API for workflow engines.")
final class ServeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--port", paramLabel = "N", description = "Default: 8370. With 0, any free port.")
    int port = 8370;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on. Default: 127.0.0.1. One that is not loopback needs a token.")
    String host = "127.0.0.1";

    @Option(
            names = "--token",
            paramLabel = "SECRET",
            description = "What the API asks for as a bearer token. Default: $CITEGATE_TOKEN.")
    Optional<String> token = Optional.empty();

    @Option(
            names = "--allow-host",
            paramLabel = "NAME",
            description = "Another name that the server is reached by. Repeatable.")
    List<String> names = new ArrayList<>();

    @Mixin
    AuditOptions given = new AuditOptions();

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        // A citegate.yaml that happens to lie in the working folder is some project's, and not meant for every upload.
        Options options = given.over(given.config.map(ConfigFile::read).orElseGet(Options::defaults));
        if (options.checkLinks() || options.suggest()) {
            throw new InputException(
                    "serve sends nothing but reference details, so it takes neither --check-links nor --suggest");
        }
        Access access = Access.of(host, names, token.or(() -> Optional.ofNullable(System.getenv("CITEGATE_TOKEN"))));
        WebServer server = new WebServer(access, port, options, given.online.orElse(true), failure -> {
            terminal.tell("citegate: " + Terminal.describe(failure));
            terminal.trace(failure);
        });
        terminal.print("Open " + server.address() + " in a browser. Ctrl+C stops the server.\n");
        return UntilStopped.serve(server::close);
    }
}
