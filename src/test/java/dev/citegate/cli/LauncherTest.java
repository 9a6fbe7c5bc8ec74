package dev.citegate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real script. Its java and mvn only note their calls, but for one run that reaches citegate itself. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    private Path calls;

    @BeforeEach
    void installTools() throws IOException {
        calls = folder.resolve("calls");
        script("tools/bin/java", """
                echo "java $*" >>"$CALLS"
                case $* in *cli.Main*) if [ -n "$REAL_JAVA" ]; then exec "$REAL_JAVA" "$@"; fi ;; esac
                for flag; do case $flag in -XX:SharedArchiveFile=*/archive) : >"${flag#*=}" ;; esac; done
                """);
        script("tools/bin/mvn", "echo mvn >>\"$CALLS\"; touch target/citegate.jar");
    }

    @Test
    void theArchiveRunsThroughALinkFromAPathWithSpaces() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("cg"), unpacked("my tools"));
        Path draft = Files.writeString(folder.resolve("my draft.md"), "Fog lifts (Abe, 2020).\n");

        Cli run = launch(
                link, Path.of(System.getProperty("java.home"), "bin", "java").toString(), "check", draft.toString());

        assertThat(run.out()).contains("my draft.md:1:", "[missing-list]");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void theClassDataIsArchivedOnce() throws Exception {
        Path launcher = unpacked("dist");

        launch(launcher, "", "--version");
        launch(launcher, "", "--version");

        assertThat(Files.readAllLines(calls))
                .filteredOn(call -> call.contains("-Xshare:dump"))
                .hasSize(1);
        assertThat(Files.readAllLines(calls))
                .filteredOn(call -> call.endsWith("cli.Main --version"))
                .hasSize(2);
    }

    @Test
    void aCheckoutIsBuiltOnlyWhenItsSourceHasChanged() throws Exception {
        Path launcher = script("clone/citegate", Files.readString(Path.of("citegate")));
        Path pom = Files.createFile(folder.resolve("clone/pom.xml"));
        for (String source : List.of("src/main", "routes", "references")) {
            Files.createDirectories(folder.resolve("clone").resolve(source));
        }

        launch(launcher, "", "--version");
        launch(launcher, "", "--version");
        assertThat(Files.readAllLines(calls)).containsOnlyOnce("mvn");

        Files.setLastModifiedTime(pom, FileTime.from(Instant.now().plusSeconds(60)));
        launch(launcher, "", "--version");
        assertThat(Files.readAllLines(calls)).filteredOn("mvn"::equals).hasSize(2);
    }

    @Test
    void withoutJavaACommandCannotRunAndAHookBlocksNothing() throws Exception {
        Path launcher = unpacked("dist");
        Files.delete(folder.resolve("tools/bin/java"));

        assertThat(launch(launcher, "", "check", "draft.md"))
                .isEqualTo(new Cli(2, "", "citegate: needs Java 17 or later, on the PATH or in JAVA_HOME\n"));
        assertThat(launch(launcher, "", "hook").exit()).isEqualTo(1);
    }

    /** Its jar only points at the classes under test. */
    private Path unpacked(String name) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        Path jar = Files.createDirectories(folder.resolve(name).resolve("lib")).resolve("citegate.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return script(name + "/bin/citegate", Files.readString(Path.of("citegate")));
    }

    private Path script(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text.startsWith("#!") ? text : "#!/bin/sh\n" + text);
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Cli launch(Path launcher, String realJava, String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("sh", launcher.toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("JAVA_HOME", folder.resolve("tools").toString());
        builder.environment()
                .merge("PATH", folder.resolve("tools/bin").toString(), (path, tools) -> tools + ":" + path);
        builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        builder.environment().put("CALLS", calls.toString());
        builder.environment().put("REAL_JAVA", realJava);
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Cli(process.waitFor(), out, err);
    }
}
