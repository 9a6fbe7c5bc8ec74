package dev.citegate.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Input;
import dev.citegate.catalog.library.Library;
import dev.citegate.catalog.net.Web;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Format;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.ProjectFile;
import dev.citegate.manuscript.folder.ProjectFolder;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.manuscript.formats.ProjectHeads;
import dev.citegate.report.TrackedDocument;
import dev.citegate.report.html.FormAdvice;
import dev.citegate.text.InputException;
import dev.citegate.workspace.CorrectedFiles;
import dev.citegate.workspace.ManuscriptFiles;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.Strings;

/**
 * The files of one request, which are all that its manuscript can lead to.
 *
 * @param files by their paths; libraries that were sent stand beside the main file, where a manuscript may name them
 * @param archive the zip file that they came in
 */
record Upload(
        String main,
        Map<String, byte[]> files,
        List<String> libraries,
        Optional<MultipartForm.Part> archive,
        Charset encoding) {
    /** Of a manuscript's own text, which takes far more memory to audit than a library does. */
    static final int MAX_TEXT_BYTES = 4 << 20;

    private static final int MOST_CHOICES = 20;

    static Upload of(MultipartForm form, Charset encoding) {
        List<MultipartForm.Part> sent = form.files("file");
        if (sent.size() != 1) {
            throw new Rejection(400, "send one manuscript, or one project as a zip file, as the part \"file\"");
        }
        MultipartForm.Part file = sent.get(0);
        Optional<MultipartForm.Part> archive =
                Optional.of(file).filter(part -> Strings.CI.endsWith(part.name(), ".zip"));
        Map<String, byte[]> files = new TreeMap<>(
                archive.isPresent()
                        ? ProjectArchive.unpack(file.name(), file.content().getBytes())
                        : Map.of(file.name(), file.content().getBytes()));
        String main = archive.isEmpty()
                ? file.name()
                : form.value("main").orElseGet(() -> onlyHead(file.name(), files, encoding));
        if (!files.containsKey(main)) {
            throw new InputException(file.name() + ": holds no " + main);
        }
        // Read as Markdown, a web page or RTF would be misjudged, and would come back with Markdown in it.
        if (Format.isForeign(main)) {
            throw new InputException(
                    main + ": not a format that citegate reads; save it as Word (.docx), Markdown or plain text");
        }
        List<String> libraries = form.files("library").stream()
                .map(library -> {
                    String path = beside(main, library.name());
                    if (files.putIfAbsent(path, library.content().getBytes()) != null) {
                        throw new InputException(library.name() + ": sent twice");
                    }
                    return path;
                })
                .toList();
        return new Upload(main, files, libraries, archive, encoding);
    }

    Input input() {
        return new Input(main, () -> bytesOf(main), encoding, ProjectFolder.inMemory(files, main));
    }

    /** The libraries to check against. One that the manuscript itself names is audited, and cannot vouch for itself. */
    List<Library> otherLibraries() {
        List<String> own = ownFiles();
        return libraries.stream()
                .filter(path -> !own.contains(path))
                .map(path -> Library.read(Path.of(path), bytesOf(path)))
                .toList();
    }

    /** Refuses more text than the server's memory is shared out for. A packed file has to be read to tell. */
    void requireWithinLimit() {
        long text = Format.of(main).isExtracted()
                ? Manuscripts.read(main, bytesOf(main), encoding).source().length()
                : ownFiles().stream()
                        .filter(path -> path.equals(main) || !Strings.CI.endsWith(path, ".bib"))
                        .mapToLong(path -> bytesOf(path).length)
                        .sum();
        if (text > MAX_TEXT_BYTES) {
            throw Rejection.tooLarge(main + ": its text", MAX_TEXT_BYTES);
        }
    }

    /** The author's own file back: an archive for an archive, and also if a library that was sent has corrections. */
    HttpReply corrected(Audit audit, String suffix) {
        Map<String, byte[]> changed = changed(audit);
        Manuscript manuscript = audit.draft().manuscript();
        if (!manuscript.has(Capability.WRITING) && !manuscript.has(Capability.TRACKED_CHANGES)) {
            return download(
                    main,
                    suffix,
                    manuscript.markup().extension(),
                    audit.correctedText().getBytes(UTF_8));
        }
        if (archive.isPresent()) {
            return download(
                    archive.get().name(),
                    suffix,
                    "zip",
                    ProjectArchive.replacing(archive.get().content().getBytes(), changed));
        }
        changed.putIfAbsent(main, bytesOf(main));
        return changed.size() > 1
                ? download(main, suffix, "zip", ProjectArchive.pack(changed))
                : download(main, suffix, FilenameUtils.getExtension(main), changed.getOrDefault(main, bytesOf(main)));
    }

    private Map<String, byte[]> changed(Audit audit) {
        Map<String, byte[]> changed = new TreeMap<>();
        Manuscript manuscript = audit.draft().manuscript();
        if (manuscript.has(Capability.TRACKED_CHANGES)) {
            changed.put(main, TrackedDocument.advising(bytesOf(main), audit, FormAdvice::text));
        } else if (manuscript.has(Capability.WRITING)) {
            List<ProjectFile> after =
                    audit.correctedDraft().manuscript().files().all();
            for (int i = 0; i < after.size(); i++) {
                ProjectFile old = manuscript.files().all().get(i);
                if (!old.equals(after.get(i))) {
                    String path = beside(main, old.path());
                    if (!Arrays.equals(bytesOf(path), old.text().getBytes(encoding))) {
                        throw new InputException(
                                path + ": not corrected, because " + encoding + " would not keep its bytes");
                    }
                    changed.put(path, CorrectedFiles.encoded(after.get(i), encoding));
                }
            }
        }
        return changed;
    }

    private static HttpReply download(String original, String suffix, String ending, byte[] content) {
        return HttpReply.download(
                FilenameUtils.getBaseName(original) + suffix + (ending.isEmpty() ? "" : "." + ending), content);
    }

    /** The paths of the text files that the manuscript is read from. */
    private List<String> ownFiles() {
        if (Format.of(main).isExtracted()) {
            return List.of();
        }
        return Manuscripts.project(main, bytesOf(main), encoding, ProjectFolder.inMemory(files, main))
                .files()
                .all()
                .stream()
                .map(file -> beside(main, file.path()))
                .toList();
    }

    private byte[] bytesOf(String path) {
        return Objects.requireNonNull(files.get(path), path);
    }

    private static String beside(String main, String path) {
        return ProjectFolder.resolve(ProjectFolder.parent(main), path);
    }

    private static String onlyHead(String name, Map<String, byte[]> files, Charset encoding) {
        List<Path> found = paths(files, file -> ManuscriptFiles.isManuscript(file) && !isAboutTheProject(file));
        List<String> heads = ProjectHeads.among(
                        found.isEmpty() ? paths(files, file -> Strings.CI.endsWith(file.toString(), ".bib")) : found,
                        file -> ProjectFolder.inMemory(files, slashed(file)),
                        encoding)
                .heads()
                .stream()
                .map(Upload::slashed)
                .limit(MOST_CHOICES)
                .toList();
        if (heads.isEmpty()) {
            throw new InputException(name + ": holds no manuscript");
        }
        if (heads.size() > 1) {
            throw new Rejection(
                            422,
                            name + ": holds several manuscripts; name one as \"main\": " + String.join(", ", heads))
                    .with(
                            "Citegate-Manuscripts",
                            heads.stream().map(Web::encode).collect(Collectors.joining(",")));
        }
        return heads.get(0);
    }

    private static List<Path> paths(Map<String, byte[]> files, Predicate<Path> wanted) {
        return files.keySet().stream()
                .map(Path::of)
                .filter(file -> StreamSupport.stream(file.spliterator(), false).noneMatch(ManuscriptFiles::isSkipped))
                .filter(wanted)
                .toList();
    }

    private static boolean isAboutTheProject(Path file) {
        return Strings.CI.startsWithAny(
                String.valueOf(file.getFileName()), "readme", "license", "licence", "changelog");
    }

    private static String slashed(Path file) {
        return FilenameUtils.separatorsToUnix(file.toString());
    }
}
