package dev.citegate.catalog.library;

import com.google.common.base.Suppliers;
import dev.citegate.manuscript.pdf.PdfPages;
import dev.citegate.text.Folding;
import dev.citegate.text.InputException;
import dev.citegate.work.Doi;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;

/** One PDF or exported note. It is read when its name fits a work, or when no name does. */
final class SourceFile {
    /** A title stands near the top. Further down, the same words would be a citation of another work. */
    private static final int HEAD_LETTERS = 1500;

    private static final int HEAD_CHARS = 6000;
    private static final int SHORTEST_TITLE = 10;
    private static final int NAMES_CHECKED = 10;

    private record Head(String key, String words, String doi) {}

    private final Path path;
    private final String name;
    private final String nameKey;
    private final Consumer<String> progress;
    private final Supplier<Head> head = Suppliers.memoize(this::readHead);
    private final Supplier<SourceText> text;

    SourceFile(Path path, String name, Consumer<String> progress) {
        this.path = path;
        this.name = name;
        this.progress = progress;
        nameKey = Folding.key(StringUtils.substringBeforeLast(String.valueOf(path.getFileName()), "."));
        text = Suppliers.memoize(() -> new SourceText(name, pages()));
    }

    SourceText text() {
        return text.get();
    }

    /** By citation key, DOI, arXiv id or title, or by first author and year as in "Ito et al. - 2020 - Sleep". */
    boolean isNamedFor(FoldedWork wanted) {
        return wanted.fileNames().stream().anyMatch(nameKey::equals)
                || (wanted.title().length() >= SHORTEST_TITLE && nameKey.contains(wanted.title()))
                || (!wanted.author().isEmpty()
                        && nameKey.startsWith(wanted.author())
                        && nameKey.contains(wanted.year())
                        && restFits(wanted));
    }

    /** Whether the first page has the work's DOI before any other, or its title and first author. */
    boolean opensAs(FoldedWork wanted) {
        return hasDoi(wanted.work()) || (hasTitle(wanted) && head.get().key.contains(wanted.author()));
    }

    /** What the first page confirms of a work, if that is at least its title and authors. */
    Optional<Work> confirm(FoldedWork wanted) {
        Work work = wanted.work();
        Head first = head.get();
        if (!hasTitle(wanted)
                || !work.creators().stream()
                        .limit(NAMES_CHECKED)
                        .allMatch(author -> first.key.contains(Folding.key(author.family())))) {
            return Optional.empty();
        }
        boolean dated = first.words.contains(wanted.year()) || nameKey.contains(wanted.year());
        return Optional.of(Work.builder()
                .authors(work.creators())
                .moreAuthors(work.moreAuthors())
                .title(work.title())
                .issued(dated ? work.issued() : WorkDate.ABSENT)
                .doi(hasDoi(work) ? work.doi() : "")
                .build());
    }

    /** One author may have two works in a year, so words after the year must be the title's. */
    private boolean restFits(FoldedWork wanted) {
        String between = nameKey.substring(
                wanted.author().length(), Math.max(wanted.author().length(), nameKey.indexOf(wanted.year())));
        String rest = StringUtils.substringAfter(nameKey, wanted.year());
        return (between.isEmpty() || between.equals("etal") || between.startsWith("and"))
                && (rest.isEmpty()
                        || rest.equals(wanted.work().issued().suffix())
                        || rest.equals("notes")
                        || (rest.length() > 1 && wanted.title().contains(rest)));
    }

    private boolean hasTitle(FoldedWork wanted) {
        int at = head.get().key.indexOf(wanted.title());
        return wanted.title().length() >= SHORTEST_TITLE && at >= 0 && at < HEAD_LETTERS;
    }

    private boolean hasDoi(Work work) {
        return !work.doi().isEmpty() && head.get().doi.equalsIgnoreCase(work.doi());
    }

    private Head readHead() {
        String first = StringUtils.left(text().pages().stream().findFirst().orElse(""), HEAD_CHARS);
        return new Head(Folding.key(first), Folding.words(first), Doi.in(first));
    }

    /** One file that cannot be read is no reason to give up on a folder of hundreds. */
    private List<String> pages() {
        try {
            return name.toLowerCase(Locale.ROOT).endsWith(".pdf")
                    ? PdfPages.of(name, Files.readAllBytes(path))
                    : List.of(Files.readString(path).split("\f", -1));
        } catch (IOException e) {
            progress.accept("Skipping " + InputException.of(name, e).getMessage());
        } catch (InputException e) {
            progress.accept("Skipping " + e.getMessage());
        }
        return List.of();
    }
}
