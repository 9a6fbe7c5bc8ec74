package dev.citegate.claims;

import dev.citegate.catalog.library.SourceText;
import dev.citegate.text.Folding;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.Locale;
import java.util.OptionalInt;

/** How a file's pages relate to the published work's. */
final class Pagination {
    private static final int SHORTEST_BOOK = 40;
    private static final int PAGES_PER_BLANK = 10;

    private Pagination() {}

    static boolean isPdf(SourceText text) {
        return text.name().toLowerCase(Locale.ROOT).endsWith(".pdf");
    }

    /** Only a whole work can prove that something is not in it: not notes, a few pages, or a file with scanned pages. */
    static boolean isWhole(SourceText text, Work work) {
        int pages = text.pages().size();
        long blank = text.pages().stream().filter(String::isBlank).count();
        boolean book = work.type() == WorkType.BOOK || work.type() == WorkType.THESIS;
        // An author's own copy may be set tighter than the journal's, but not by a third.
        boolean longEnough = book ? pages >= SHORTEST_BOOK : pages * 3 >= length(work) * 2;
        return isPdf(text)
                && longEnough
                && blank * PAGES_PER_BLANK <= pages
                && !Folding.key(text.name()).endsWith("notespdf");
    }

    /** The number printed on the first page, which is known if the file has just the pages that the entry gives. */
    static OptionalInt firstPage(SourceText text, Work work) {
        return isPdf(text) && length(work) == text.pages().size()
                ? Pages.parse(work.pages()).map(Pages::from).orElse(OptionalInt.empty())
                : OptionalInt.empty();
    }

    private static int length(Work work) {
        return Pages.parse(work.pages())
                .filter(pages -> pages.isRange()
                        && pages.from().isPresent()
                        && pages.to().isPresent())
                .map(pages -> pages.to().getAsInt() - pages.from().getAsInt() + 1)
                .orElse(0);
    }
}
