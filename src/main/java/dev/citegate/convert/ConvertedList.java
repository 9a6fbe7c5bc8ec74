package dev.citegate.convert;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Locator;
import dev.citegate.citation.Pointer;
import dev.citegate.csl.CslItem;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Reading;
import dev.citegate.reference.RefList;
import dev.citegate.reference.Stubs;
import dev.citegate.style.ListForm;
import dev.citegate.style.ListOrder;
import dev.citegate.style.Profile;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** The works of a manuscript in the target's order, each with the handle that citations know it by. */
final class ConvertedList {
    private static final int LONGEST_FILE_NAME = 150;

    private final Map<Integer, ListedWork> byEntry = new HashMap<>();
    private final Map<Work, ListedWork> byWork = new HashMap<>();
    private final Set<Entry> quotedByLabel = new HashSet<>();
    private final Family family;
    private final List<ListedWork> sources;
    private final Map<Integer, Disambiguation> handles;

    /**
     * @param citations in the order in which a reader meets them
     * @param quoted those that stay as they are, and must still lead to their entries
     */
    ConvertedList(
            Manuscript manuscript,
            RefList references,
            List<Citation> citations,
            List<Citation> quoted,
            Target target,
            ConversionGaps gaps) {
        family = target.family();
        TargetTitles titles = new TargetTitles(prose(manuscript, references, citations), references, target, gaps);
        boolean pages = references.entries().stream()
                .allMatch(entry -> entry.work().creators().isEmpty());
        for (Entry entry : references.entries()) {
            byEntry.put(entry.index(), titles.recased(listed(byEntry.size(), entry, pages)));
        }
        Map<Integer, ListedWork> met = new LinkedHashMap<>();
        Set<Integer> dangling = new HashSet<>();
        quoted.stream()
                .filter(citation -> citation.family() == Family.NUMERIC)
                .flatMap(citation -> citation.entries().stream())
                .forEach(quotedByLabel::add);
        for (Citation citation : citations) {
            for (Cite cite : citation.cites()) {
                if (cite.link() instanceof Link.Unlisted link && isListable(citation, cite)) {
                    byWork.computeIfAbsent(link.target(), work -> titles.recased(unlisted(work, citation, cite)));
                }
                find(cite).ifPresent(source -> met.putIfAbsent(source.id(), source));
                if (cite.pointer() instanceof Pointer.Numeric pointer
                        && find(cite).isEmpty()) {
                    dangling.add(pointer.number());
                }
            }
        }
        references.entries().stream().map(this::of).forEach(source -> met.putIfAbsent(source.id(), source));
        List<ListedWork> ordered = target.profile().sortsList()
                ? sorted(List.copyOf(met.values()), target.profile())
                : List.copyOf(met.values());
        Map<Integer, Integer> numbers = numbers(ordered, dangling, !dangling.isEmpty() || !quotedByLabel.isEmpty());
        this.sources = target.family() == Family.NUMERIC
                ? ordered.stream()
                        .sorted(Comparator.comparing(source -> numbers.getOrDefault(source.id(), 0)))
                        .toList()
                : ordered;
        this.handles = Disambiguations.of(sources, numbers, target);
    }

    List<ListedWork> sources() {
        return sources;
    }

    ListedWork of(Entry entry) {
        return Objects.requireNonNull(byEntry.get(entry.index()));
    }

    Optional<ListedWork> find(Cite cite) {
        return cite.link().entry().map(this::of).or(() -> cite.link().work().map(byWork::get));
    }

    Disambiguation handle(ListedWork source) {
        return Objects.requireNonNull(handles.get(source.id()));
    }

    /** Whether the text still cites a work by its old label: for want of a name, or within a quotation. */
    boolean keepsLabel(ListedWork source) {
        return !source.hasName()
                || source.entry().filter(quotedByLabel::contains).isPresent();
    }

    /** A work as the sheet is to set it, with its number and letter. */
    CslItem item(ListedWork source) {
        Disambiguation handle = handle(source);
        Work work = source.item().work();
        return source.item()
                .with(work.toBuilder()
                        .issued(work.issued().withSuffix(handle.letter()))
                        .build())
                .toldApart(handle.number(), handle.shortTitle(), handle.needsTitle() && family != Family.AUTHOR_DATE);
    }

    /** The paragraphs without their citations, whose short titles would make any word look like a name. */
    private static List<String> prose(Manuscript manuscript, RefList references, List<Citation> citations) {
        Map<Integer, StringBuilder> texts = new LinkedHashMap<>();
        manuscript.blocks().stream()
                .filter(block -> block.kind() == Block.Kind.PARAGRAPH
                        && !references.covers(block.span().start()))
                .forEach(block -> texts.put(block.number(), new StringBuilder(block.text())));
        for (Citation citation : citations) {
            StringBuilder text = texts.get(citation.block().number());
            Passage passage = citation.block().passage();
            for (int i = passage.indexAt(citation.bracket().start()),
                            end = passage.indexAt(citation.bracket().end());
                    text != null && i < end;
                    i++) {
                text.setCharAt(i, ' ');
            }
        }
        return texts.values().stream().map(StringBuilder::toString).toList();
    }

    /** A note that was not read with certainty stays a note, and so do the short notes that refer to it. */
    private static boolean isListable(Citation citation, Cite cite) {
        if (!(cite.pointer() instanceof Pointer.InNote note)) {
            return true;
        }
        return citation.family() == Family.LINKS
                ? !note.note().calls().isEmpty()
                : note.length() == Pointer.InNote.Length.FULL && note.reading().quality() == Reading.Quality.CLEAN;
    }

    /** Where only an address is known, its site and its last part stand in for the title: "example.org: owl sleep". */
    private static Work titled(Work page) {
        if (!page.title().isEmpty()) {
            return page;
        }
        String address =
                page.url().isEmpty() ? "doi.org/" + page.doi() : page.url().replaceFirst("^\\w+://(?:www\\.)?", "");
        String[] parts = StringUtils.split(address.replaceFirst("[?#].*", ""), '/');
        String last = parts.length > 1
                ? ": " + Folding.words(parts[parts.length - 1].replaceFirst("\\.\\p{Alpha}{3,4}$", ""))
                : "";
        return page.toBuilder()
                .type(WorkType.WEB_PAGE)
                .title(StringUtils.capitalize(parts[0] + last))
                .build();
    }

    /** In a list of pages known by their titles, a line that is no reference is the name of a file that was uploaded. */
    private static ListedWork listed(int id, Entry entry, boolean amongPages) {
        boolean onlyTitle = amongPages
                && entry.reading().quality() == Reading.Quality.UNPARSED
                && entry.label().isPresent()
                && entry.text().length() <= LONGEST_FILE_NAME
                && !Stubs.isStub(entry)
                && entry.passage().stretches(Mark.LINK).isEmpty()
                && StringUtils.containsNone(entry.text(), '/', Passage.OBJECT);
        return new ListedWork(
                id,
                onlyTitle
                        ? Work.builder()
                                .type(WorkType.REPORT)
                                .title(entry.text())
                                .build()
                        : entry.work().url().isEmpty()
                                        || !entry.work().container().isEmpty()
                                        || !entry.work().creators().isEmpty()
                                ? entry.work()
                                : titled(entry.work()),
                Optional.of(entry),
                Optional.of(entry.reading()).filter(reading -> !onlyTitle),
                entry.passage(),
                entry.span());
    }

    private ListedWork unlisted(Work work, Citation citation, Cite cite) {
        int id = byEntry.size() + byWork.size();
        if (citation.family() == Family.LINKS) {
            return new ListedWork(id, titled(work), Optional.empty(), Optional.empty(), Passage.of(""), cite.span());
        }
        if (cite.pointer() instanceof Pointer.InNote note) {
            Passage text = citation.block().passage();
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
            return new ListedWork(id, listed, Optional.empty(), Optional.of(note.reading()), own, cite.span());
        }
        return new ListedWork(id, work, Optional.empty(), Optional.empty(), Passage.of(""), cite.span());
    }

    /** By what the new entries will show, since that is the order that a reader and the rules see. */
    private static List<ListedWork> sorted(List<ListedWork> sources, Profile style) {
        ListForm.AuthorList form = style.list().authors();
        Map<Integer, String> keys = new HashMap<>();
        for (ListedWork source : sources) {
            Work work = source.work();
            boolean cut = work.authors().size() > form.most();
            Work shown = work.toBuilder()
                    .authors(cut ? work.authors().subList(0, form.kept()) : work.authors())
                    .moreAuthors(cut || work.moreAuthors())
                    .build();
            // One author's works of a year stand by title; equal stroke counts stay as they stood.
            String title =
                    Folding.hasHan(work.title()) ? "" : ListOrder.of(style).title(work.title());
            keys.put(
                    source.id(),
                    ListOrder.of(style)
                                    .key(
                                            source.hasName()
                                                    ? shown
                                                    : Work.builder()
                                                            .title(source.passage()
                                                                    .text())
                                                            .build())
                            + '\0'
                            + title);
        }
        return sources.stream()
                .sorted(Comparator.comparing((ListedWork source) -> keys.getOrDefault(source.id(), ""))
                        .thenComparing(ListedWork::id))
                .toList();
    }

    /**
     * Numbers that lead nowhere, or stand in a quotation, stay in the text. So that none of them comes to mean another work, the entries then
     * keep the numbers that they have.
     */
    private static Map<Integer, Integer> numbers(List<ListedWork> ordered, Set<Integer> dangling, boolean keepLabels) {
        Map<Integer, Integer> numbers = new HashMap<>();
        Set<Integer> taken = new HashSet<>(dangling);
        for (ListedWork source : keepLabels ? ordered : List.<ListedWork>of()) {
            int label = source.entry()
                    .flatMap(Entry::label)
                    .map(printed -> NumberUtils.toInt(printed.text()))
                    .orElse(0);
            if (label > 0) {
                numbers.put(source.id(), label);
                taken.add(label);
            }
        }
        int next = 0;
        for (ListedWork source : ordered) {
            if (!numbers.containsKey(source.id())) {
                do {
                    next++;
                } while (taken.contains(next));
                numbers.put(source.id(), next);
            }
        }
        return numbers;
    }
}
