package dev.citegate.verify.judge;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.text.Folding;
import dev.citegate.verify.Subject;
import dev.citegate.verify.match.AuthorMatch;
import dev.citegate.verify.match.FoldedWords;
import dev.citegate.work.Work;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads an entry again with a record in hand. A detail is not wrong if the entry has the record's words, and the parser
 * merely took them for another field.
 */
final class Rereading {
    private static final int NAMES_CHECKED = 3;

    private Rereading() {}

    static Work of(Subject subject, CatalogRecord record) {
        Work read = subject.work();
        Work recorded = record.work();
        boolean titleMisread = isTitleMisread(subject, record);
        if (subject.clean() && !titleMisread) {
            return read;
        }
        String text = subject.text();
        Work.Builder reread = read.toBuilder().title(titleMisread ? recorded.title() : read.title());
        // What was taken for the venue is then likely the rest of the title, or the title itself.
        if (FoldedWords.contain(text, recorded.container())
                || (titleMisread && FoldedWords.contain(recorded.title(), read.container()))) {
            reread.container(recorded.container());
        }
        if (titleMisread && text.contains("(" + recorded.issued().year() + ")")) {
            reread.issued(recorded.issued());
        }
        if (FoldedWords.contain(text, recorded.pages())) {
            reread.pages(recorded.pages());
        }
        if (AuthorMatch.of(read, recorded) != AuthorMatch.SAME
                && (titleMisread || read.creators().isEmpty())
                && namesAuthors(text, recorded)) {
            reread.authors(recorded.creators());
        }
        return reread.build();
    }

    /** The title of the book that holds a chapter also stands in the chapter's entry, and is no misreading. */
    private static boolean isTitleMisread(Subject subject, CatalogRecord record) {
        Work read = subject.work();
        String title = record.work().title();
        if (FoldedWords.contain(read.title(), title)) {
            return startsWithAuthor(read.title(), record.work());
        }
        return FoldedWords.contain(subject.text(), title)
                && (record.work().type().isPart() || !FoldedWords.contain(read.container(), title));
    }

    /** A group that ends the list of authors is easily taken for the start of the title. */
    private static boolean startsWithAuthor(String readTitle, Work recorded) {
        String before = StringUtils.substringBefore(Folding.words(readTitle), Folding.words(recorded.title()));
        return !before.isEmpty()
                && recorded.creators().stream()
                        .anyMatch(name -> name.given().isEmpty() && FoldedWords.contain(before, name.family()));
    }

    private static boolean namesAuthors(String text, Work recorded) {
        return recorded.creators().stream()
                .limit(NAMES_CHECKED)
                .allMatch(name -> FoldedWords.contain(text, name.family()));
    }
}
