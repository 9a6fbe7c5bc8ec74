package dev.citegate.reference.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Reading;
import dev.citegate.reference.list.RefLists;
import dev.citegate.text.Passage;
import dev.citegate.workspace.Inputs;
import dev.citegate.workspace.ManuscriptFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to parse one entry, taken in turn from the reference lists of any papers. Run by benchmarks/parser. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 2)
@Fork(1)
public class ParserBenchmark {
    private List<Passage> entries;
    private int next;

    @Setup
    public void readEntries() {
        entries =
                ManuscriptFiles.under(Path.of(System.getenv("CITEGATE_PAPERS")), StandardCharsets.UTF_8, line -> {})
                        .stream()
                        .map(file -> Manuscripts.read(file.toString(), Inputs.bytesOf(file), UTF_8))
                        .flatMap(manuscript -> RefLists.find(manuscript, EntryParser::parse).entries().stream())
                        .map(Entry::passage)
                        .toList();
    }

    @Benchmark
    public Reading parseOneEntry() {
        next = (next + 1) % entries.size();
        return EntryParser.parse(entries.get(next));
    }
}
