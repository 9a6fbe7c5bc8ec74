package dev.citegate.catalog.registry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.net.ParallelJobs;
import dev.citegate.work.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerCacheTest extends AgainstStandIn {
    private static final Work UNKNOWN = work("", "Ferns of nowhere");

    @BeforeEach
    void knowMoss() {
        server.on(CROSSREF_LIST, HAS_MOSS);
    }

    @Test
    void aRepeatRunSendsNothing() {
        List<Work> works = List.of(MOSS, UNKNOWN, work("10.5555/none", "Never written"));
        List<Lookup> first = lookUp(works);
        server.forget();
        assertThat(lookUp(works)).isEqualTo(first);
        assertThat(server.seen("/")).isEmpty();
    }

    @Test
    void aNewReferenceIsTheOnlyOneAsked() {
        server.on(CROSSREF_SEARCH, crossrefList(List.of(work("10.5555/fern", UNKNOWN.title()))));
        lookUp(List.of(MOSS, UNKNOWN));
        server.forget();
        lookUp(List.of(work("", "Lichen"), work("10.5555/lichen", "Lichen"), MOSS, UNKNOWN));
        assertThat(server.seen("/")).isNotEmpty().allMatch(it -> it.target().contains("lichen"));
    }

    @Test
    void papersCheckedAtOnceShareALookUp() {
        try (Registries registries = open()) {
            Runnable paper = () -> assertThat(
                            registries.lookUp(List.of(MOSS), SAME_TITLE).get(0).byIdentifier())
                    .hasSize(1);
            ParallelJobs.both(paper, paper);
        }
        assertThat(server.seen("/crossref")).hasSize(1);
    }

    @Test
    void notFoundExpiresSoonerThanFound() throws IOException {
        lookUp(List.of(MOSS, UNKNOWN));
        age(2);
        lookUp(List.of(MOSS, UNKNOWN));
        assertThat(server.seen(CROSSREF_LIST)).hasSize(1);
        assertThat(server.seen(CROSSREF_SEARCH)).hasSize(2);
        age(8);
        lookUp(MOSS);
        assertThat(server.seen(CROSSREF_LIST)).hasSize(2);
        assertThat(files())
                .as("Crossref's and PubMed's new answers; the rest is swept")
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[{\"work\"", "[{}]", "null", "[null]"})
    void aDamagedFileIsAskedForAgain(String damage) throws IOException {
        Lookup first = lookUp(MOSS);
        for (Path file : files()) {
            Files.writeString(file, damage);
        }
        assertThat(lookUp(MOSS)).isEqualTo(first);
    }

    @Test
    void aFolderThatCannotBeWrittenIsMentionedOnce() throws IOException {
        cache = Files.createFile(cache.resolve("file"));
        assertThat(lookUp(MOSS).byIdentifier()).hasSize(1);
        assertThat(progress)
                .filteredOn(line -> line.startsWith("Cannot keep answers"))
                .hasSize(1);
    }

    private void age(int days) throws IOException {
        for (Path file : files()) {
            Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofDays(days))));
        }
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(cache)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
