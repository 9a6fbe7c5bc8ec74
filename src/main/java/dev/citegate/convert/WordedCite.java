package dev.citegate.convert;

import dev.citegate.citation.Cite;
import dev.citegate.citation.Locator;
import dev.citegate.citation.Pointer;
import dev.citegate.text.Folding;
import dev.citegate.work.Pages;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * One cite with the author's words around it.
 *
 * @param source absent if the cite stays as it is
 * @param before such as "see also", or empty
 * @param own the cite as written
 * @param after such as ", for a review", with the comma or space that opens it; or empty
 * @param markers the comments that stood with it
 */
record WordedCite(Cite cite, Optional<ListedWork> source, String before, String own, String after, String markers) {
    /** The cite's pointer, if it names a group by an abbreviation or introduces one. */
    Optional<Pointer.AuthorDate> group() {
        return cite.pointer() instanceof Pointer.AuthorDate pointer
                        && source.filter(found -> found.surnames().size() == 1).isPresent()
                        && pointer.authors().names().size() == 1
                        && (pointer.abbreviation().isPresent()
                                || StringUtils.isAllUpperCase(
                                        pointer.authors().names().get(0).name().family()))
                        && source.get().work().creators().get(0).literal()
                ? Optional.of(pointer)
                : Optional.empty();
    }

    /** The place cited. A full note that gives all the pages of an article cites none in particular. */
    Optional<Locator> locator() {
        boolean full = cite.pointer() instanceof Pointer.InNote note && note.length() == Pointer.InNote.Length.FULL;
        Optional<Pages> whole = source.filter(found -> full)
                .flatMap(found -> Pages.parse(found.work().pages()))
                .filter(Pages::isRange)
                .map(Pages::expanded);
        return cite.locator()
                .filter(at ->
                        whole.isEmpty() || !whole.equals(Pages.parse(at.value()).map(Pages::expanded)));
    }

    boolean hasWords() {
        return !before.isEmpty() || !after.isEmpty();
    }

    WordedCite withBefore(String words) {
        return new WordedCite(cite, source, words, own, after, markers);
    }

    /** The words around a new wording of the cite. */
    String around(String wording) {
        return (before.isEmpty() || Folding.hasHan(before) ? before : before + " ") + wording + after;
    }
}
