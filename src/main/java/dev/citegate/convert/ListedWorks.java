package dev.citegate.convert;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Locator;
import dev.citegate.citation.Pointer;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Reading;
import dev.citegate.reference.Stubs;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Makes the works of the new list from entries, full notes, links and a library's records. */
final class ListedWorks {
    /** A short line with no year, address or formula. */
    private static final Pattern FILE_NAME = Pattern.compile("(?!.*\\b\\d{4}\\b)[^/\\uFFFC]{1,150}");

    private ListedWorks() {}

    /** @param amongPages whether the list names no authors; a line that is no reference then names an uploaded file */
    static ListedWork of(int id, Entry entry, boolean amongPages) {
        Work work = entry.work();
        if (amongPages
                && !entry.isParsed()
                && entry.label().isPresent()
                && FILE_NAME.matcher(entry.text()).matches()
                && !Stubs.isStub(entry)
                && entry.passage().stretches(Mark.LINK).isEmpty()) {
            Work file = Work.builder().type(WorkType.REPORT).title(entry.text()).build();
            return new ListedWork(id, file, Optional.of(entry), Optional.empty(), entry.passage(), entry.span());
        }
        if (!entry.isParsed() && opensWithLink(entry)) {
            return new ListedWork(
                    id, linkedPage(entry), Optional.of(entry), Optional.empty(), entry.passage(), entry.span());
        }
        boolean onlyAddress = !work.url().isEmpty()
                && work.container().isEmpty()
                && work.creators().isEmpty();
        return new ListedWork(
                id,
                onlyAddress ? titled(work) : work,
                Optional.of(entry),
                Optional.of(entry.reading()),
                entry.passage(),
                entry.span());
    }

    /** An address alone, or "[Title](address) – Site". */
    private static boolean opensWithLink(Entry entry) {
        return !entry.work().url().isEmpty()
                && (entry.passage().has(Mark.LINK, 0)
                        || entry.text().equals(entry.work().url()))
                && entry.passage().stretches(Mark.LINK).size() <= 1
                && entry.text().indexOf(Passage.OBJECT) < 0;
    }

    private static Work linkedPage(Entry entry) {
        String text = entry.text();
        int end = entry.passage().stretches(Mark.LINK).stream()
                .findFirst()
                .map(Span::end)
                .orElse(text.length());
        return titled(Work.builder()
                .type(WorkType.WEB_PAGE)
                .url(entry.work().url())
                .title(text.startsWith("http") ? "" : text.substring(0, end))
                .container(StringUtils.strip(text.substring(end), " -–—|,.:"))
                .build());
    }

    /** A work that has no entry; none for a note that was not read with certainty, which stays a note. */
    static Optional<ListedWork> of(int id, Work work, Citation citation, Cite cite) {
        boolean link = citation.family() == Family.LINKS;
        if (cite.pointer() instanceof Pointer.InNote note && !link) {
            boolean sure = note.length() == Pointer.InNote.Length.FULL
                    && note.reading().quality() == Reading.Quality.CLEAN;
            return sure
                    ? Optional.of(fromNote(id, work, citation.block().passage(), cite, note.reading()))
                    : Optional.empty();
        }
        return Optional.of(ListedWork.unread(id, link ? titled(work) : work, cite.span()));
    }

    /** Whether a citation is a footnote that holds only an address, and that nothing calls. */
    static boolean isUncalled(Citation citation) {
        return citation.family() == Family.LINKS
                && citation.cites().get(0).pointer() instanceof Pointer.InNote note
                && note.note().calls().isEmpty();
    }

    private static ListedWork fromNote(int id, Work work, Passage text, Cite cite, Reading reading) {
        Span locator = cite.locator()
                .map(Locator::span)
                .filter(cite.span()::contains)
                .orElse(Span.at(cite.span().end()));
        Passage own = new Passage.Builder()
                .append(text, text.indexAt(cite.span().start()), text.indexAt(locator.start()))
                .append(
                        text,
                        text.indexAt(locator.end()),
                        text.indexAt(cite.span().end()))
                .build();
        // A note gives the page cited, where an entry gives all the pages of an article or chapter.
        boolean allPages = work.type().isPart()
                && (cite.locator().isEmpty()
                        || Pages.parse(work.pages()).filter(Pages::isRange).isPresent());
        Work listed = allPages ? work : work.toBuilder().pages("").build();
        return new ListedWork(id, listed, Optional.empty(), Optional.of(reading), own, cite.span());
    }

    /** Where only an address is known, its site and its last part stand in for the title: "Example.org: owl sleep". */
    private static Work titled(Work page) {
        String address =
                page.url().isEmpty() ? "doi.org/" + page.doi() : page.url().replaceFirst("^\\w+://(?:www\\.)?", "");
        String[] parts = StringUtils.split(address.replaceFirst("[?#].*", ""), '/');
        if (!page.title().isEmpty() || parts.length == 0) {
            return page;
        }
        String last = Folding.words(parts[parts.length - 1].replaceFirst("\\.\\p{Alpha}{3,4}$", ""));
        String title = parts.length > 1 && !last.isEmpty() ? parts[0] + ": " + last : parts[0];
        return page.toBuilder()
                .type(WorkType.WEB_PAGE)
                .title(StringUtils.capitalize(title))
                .build();
    }
}
