package dev.citegate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.report.TextReport;
import dev.citegate.text.InputException;
import dev.citegate.workspace.WriteGuard;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/**
 * The process's streams. Results go to {@code out} and everything else to {@code err}, as UTF-8 in any locale.
 *
 * @param interactive whether a person can be asked a question
 * @param watched whether a person sees {@code err}, so that a progress bar is of use
 */
record Terminal(InputStream in, OutputStream out, PrintStream err, boolean interactive, boolean watched) {
    private static final String STANDARD_OUTPUT = "standard output";

    @SuppressWarnings("SystemConsoleNull") // the launcher sets jdk.console, with which it is null on every version
    static Terminal system() {
        boolean interactive = System.console() != null;
        // Java cannot tell whether one stream alone is a terminal; the launcher can.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        return new Terminal(
                System.in,
                interactive || Boolean.getBoolean("citegate.shown") ? new VisibleControls(out) : out,
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                interactive,
                interactive || Boolean.getBoolean("citegate.watched"));
    }

    void print(String result) {
        write(stream -> stream.write(result.getBytes(UTF_8)), Optional.empty());
    }

    /** Writes a result to the file that the user named, or else to standard output. */
    void write(WriteGuard.Content result, Optional<Path> file) {
        if (file.isPresent()) {
            WriteGuard.forFile(file.get()).write(file.get(), result);
            return;
        }
        try {
            result.writeTo(out);
            out.flush();
        } catch (IOException e) {
            throw InputException.of(STANDARD_OUTPUT, e);
        }
    }

    PrintWriter writer() {
        return new PrintWriter(new OutputStreamWriter(out, UTF_8), true);
    }

    /** One line of progress or explanation, in place of any progress bar. */
    void tell(String line) {
        err.print((watched ? ProgressBar.ERASE : "") + TextReport.printable(line) + "\n");
    }

    String ask(String question) {
        err.print(question);
        err.flush();
        try {
            return Objects.requireNonNullElse(new BufferedReader(new InputStreamReader(in, UTF_8)).readLine(), "")
                    .strip();
        } catch (IOException e) {
            throw InputException.of("standard input", e);
        }
    }

    /** Says in one line why the command could not run, and gives the exit code for that. */
    int fail(Throwable failure) {
        if (!isClosedPipe(failure)) {
            tell("citegate: " + describe(failure));
        }
        trace(failure);
        return Exit.COULD_NOT_RUN.code();
    }

    /** The reader, such as {@code head}, has seen all it wanted. Java tells this only by the system's words. */
    private static boolean isClosedPipe(Throwable failure) {
        return failure.getCause() instanceof IOException cause
                && "Broken pipe".equals(cause.getMessage())
                && String.valueOf(failure.getMessage()).startsWith(STANDARD_OUTPUT);
    }

    void trace(Throwable failure) {
        if (System.getenv("CITEGATE_DEBUG") != null) {
            failure.printStackTrace(err);
        }
    }

    static String describe(Throwable failure) {
        if (failure instanceof InputException || failure instanceof InvalidPathException) {
            return String.valueOf(failure.getMessage());
        }
        return failure instanceof OutOfMemoryError
                ? "out of memory; allow more with CITEGATE_JAVA_OPTS=-Xmx4g"
                : "a bug in citegate stopped it (" + failure + "); CITEGATE_DEBUG=1 shows where";
    }
}
