package dev.citegate.manuscript;

import dev.citegate.manuscript.bibtex.BibDatabase;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.text.Lines;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A manuscript's files, and the libraries that come with it. Most manuscripts are a project of one file.
 *
 * @param database its BibTeX files, which are part of the source, and so are audited and corrected
 * @param libraries those in other formats, which are only consulted
 * @param unread one sentence for each file or macro that could not be followed
 */
public record Project(
        FileMap files, BibDatabase database, BibUsage usage, List<Attachment> libraries, List<String> unread) {
    /** A library in CSL-JSON, YAML or RIS, as its file's bytes. */
    public record Attachment(String name, Supplier<byte[]> bytes) {}

    public static Project single(String name, String source, Lines lines) {
        return new Project(FileMap.single(name, source, lines), BibDatabase.NONE, BibUsage.ALONE, List.of(), List.of());
    }

    /** The same project after its source was edited. */
    public Project in(String revised) {
        FileMap moved = files.in(revised);
        return new Project(
                moved, BibDatabase.read(revised, moved.spans(FileMap.Role.BIBTEX)), usage, libraries, unread);
    }

    /** The entry that the manuscript's typesetter would print for a key. Only BibTeX ignores letter case. */
    public Optional<BibEntry> entry(String key) {
        return database.find(key)
                .or(() -> database.findInAnyCase(key).filter(entry -> usage.processor() == BibUsage.Processor.BIBTEX));
    }

    /** Whether pandoc or Typst will look its keys up. */
    public boolean isForPandoc() {
        return usage.processor() == BibUsage.Processor.CSL && hasLibrary();
    }

    /** Whether it is a BibTeX file on its own, which has no text. */
    public boolean isLibrary() {
        return files.spans(FileMap.Role.TEXT).isEmpty()
                && files.spans(FileMap.Role.NOTEBOOK).isEmpty();
    }

    /** Whether a library comes with the manuscript, though perhaps an empty one. */
    public boolean hasLibrary() {
        return !libraries.isEmpty() || !files.spans(FileMap.Role.BIBTEX).isEmpty();
    }
}
