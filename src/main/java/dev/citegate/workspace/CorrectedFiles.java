package dev.citegate.workspace;

import dev.citegate.audit.Audit;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.ProjectFile;
import dev.citegate.manuscript.formats.Endings;
import dev.citegate.report.TrackedDocument;
import dev.citegate.text.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The corrected files of a manuscript: over the old ones, or in the same layout elsewhere. */
public record CorrectedFiles(Path main, Audit audit, Charset encoding) {
    /** Writes the files that have corrections. If one of them cannot be written as it was read, none is. */
    public void replace() {
        if (audit.draft().manuscript().has(Capability.TRACKED_CHANGES)) {
            TrackedDocument.writer(Inputs.of(main), audit)
                    .ifPresent(writer -> WriteGuard.forFile(main).write(main, writer::accept));
            return;
        }
        if (!audit.draft().manuscript().has(Capability.WRITING)
                || (Endings.isMisread(main.toString()) && !changed().isEmpty())) {
            throw new InputException(
                    main
                            + ": such a file cannot be corrected in place; --output FILE.md writes a corrected copy as Markdown");
        }
        Map<Path, byte[]> changed = new LinkedHashMap<>();
        for (int i : changed()) {
            ProjectFile old = audit.draft().manuscript().files().all().get(i);
            Path file = main.resolveSibling(old.path());
            // This also catches an author's save during a slow look-up, which writing would undo.
            if (!holds(file, old.text().getBytes(encoding))) {
                throw new InputException(old.name() + ": not corrected, because it changed meanwhile or " + encoding
                        + " would not keep its bytes"
                        + (encoding.equals(StandardCharsets.UTF_16) ? "; give --encoding UTF-16LE" : ""));
            }
            changed.put(file, bytes(files().get(i)));
        }
        WriteGuard.forFiles(changed.keySet()).writeAll(contents(changed));
    }

    /** Writes a corrected copy: a file, or for a project a folder. */
    public void writeTo(Path named) {
        boolean folder =
                Files.isDirectory(named) || !String.valueOf(named.getFileName()).contains(".");
        if (folder && files().size() > 1) {
            Map<Path, WriteGuard.Content> copies = under(named);
            copies.keySet().forEach(copy -> WriteGuard.requireNotAmong(copy, originals()));
            WriteGuard.forFolder(named).writeAll(copies);
        } else if (reachParts()) {
            throw new InputException(
                    main + ": its corrections lie in other files too; name a folder with --output, or give --in-place");
        } else {
            WriteGuard.requireNotAmong(named, originals());
            WriteGuard.forFile(named).write(named, mainContent(named));
        }
    }

    /** Whether a file other than the main one has corrections. */
    public boolean reachParts() {
        return changed().stream().anyMatch(index -> index > 0);
    }

    /** Every file at its place under a folder, which stands for the innermost one that holds them all. */
    public Map<Path, WriteGuard.Content> under(Path folder) {
        List<Path> places = originals().stream()
                .map(file -> file.toAbsolutePath().normalize())
                .toList();
        Path common = Stream.iterate(places.get(0).getParent(), Objects::nonNull, Path::getParent)
                .filter(above -> places.stream().allMatch(place -> place.startsWith(above)))
                .findFirst()
                .orElseThrow();
        Map<Path, byte[]> laidOut = new LinkedHashMap<>();
        for (int i = 0; i < places.size(); i++) {
            laidOut.put(folder.resolve(common.relativize(places.get(i))), bytes(files().get(i)));
        }
        return contents(laidOut);
    }

    public List<Path> originals() {
        return files().stream().map(file -> main.resolveSibling(file.path())).toList();
    }

    /** The main file as it is written under a name, whose ending must fit. */
    public WriteGuard.Content mainContent(Path name) {
        if (Endings.asksForTracking(audit.draft().manuscript().name(), name.toString())) {
            return TrackedDocument.writer(Inputs.of(main), audit).orElse(this::copyMain)::accept;
        }
        Endings.requireFit(audit.draft().manuscript(), name.toString());
        byte[] bytes = bytes(files().get(0));
        return out -> out.write(bytes);
    }

    private void copyMain(OutputStream out) throws IOException {
        try (InputStream in = Files.newInputStream(main)) {
            in.transferTo(out);
        }
    }

    private List<ProjectFile> files() {
        return audit.correctedDraft().manuscript().files().all();
    }

    private List<Integer> changed() {
        List<ProjectFile> before = audit.draft().manuscript().files().all();
        return IntStream.range(0, before.size())
                .filter(i -> !before.get(i).equals(files().get(i)))
                .boxed()
                .toList();
    }

    private byte[] bytes(ProjectFile file) {
        return encoded(file, encoding);
    }

    /** A corrected file's bytes, if the encoding has all its characters. */
    public static byte[] encoded(ProjectFile file, Charset encoding) {
        if (!encoding.newEncoder().canEncode(file.text())) {
            throw new InputException(file.name() + ": not corrected, because a correction needs a character that "
                    + encoding + " lacks");
        }
        return file.text().getBytes(encoding);
    }

    private static boolean holds(Path file, byte[] bytes) {
        try {
            return Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private static Map<Path, WriteGuard.Content> contents(Map<Path, byte[]> files) {
        Map<Path, WriteGuard.Content> contents = new LinkedHashMap<>();
        files.forEach((file, bytes) -> contents.put(file, out -> out.write(bytes)));
        return contents;
    }
}
