package dev.citegate.cli;

import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.reference.list.ReferenceLines;
import dev.citegate.report.Exports;
import dev.citegate.workspace.Inputs;
import dev.citegate.workspace.OptionValues;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code citegate parse}. */
@Command(description = "Turn references, one on each line, into a CSL-JSON array.")
final class ParseCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A text file, or - for standard input.")
    Path file = Path.of("");

    @Option(names = "--encoding", paramLabel = "NAME", description = "Default: UTF-8.")
    String encoding = "UTF-8";

    ParseCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        boolean pasted = file.equals(Batch.PASTED);
        byte[] bytes = pasted ? Inputs.bytesOf("standard input", terminal.in()) : Inputs.bytesOf(file);
        String text = Manuscripts.read(pasted ? "<stdin>" : file.toString(), bytes, OptionValues.encoding(encoding))
                .source();
        terminal.print(Exports.cslJson(ReferenceLines.parse(text)));
        return Exit.FINE.code();
    }
}
