package dev.citegate.convert;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.csl.CslItem;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.style.ListForm;
import dev.citegate.style.ListOrder;
import dev.citegate.style.Profile;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.work.Work;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.math.NumberUtils;

/** The works of a manuscript in the target's order, each with what tells it from the others in a citation. */
final class ConvertedList {

    private final Map<Integer, ListedWork> byEntry = new HashMap<>();
    private final Map<Work, ListedWork> byWork = new HashMap<>();
    private final Set<Entry> quotedByLabel = new HashSet<>();
    private final Family family;
    private final List<ListedWork> sources;
    private final Map<Integer, Disambiguation> distinctions;

    /**
     * @param citations in the order in which a reader meets them
     * @param quoted those that stay as they are, and must still lead to their entries
     */
    ConvertedList(
            Manuscript manuscript,
            RefList references,
            List<Citation> citations,
            List<Citation> quoted,
            ConversionTarget target,
            ConversionGaps gaps) {
        family = target.family();
        TitleRecasing titles = new TitleRecasing(prose(manuscript, references, citations), references, target, gaps);
        boolean pages = references.entries().stream()
                .allMatch(entry -> entry.work().creators().isEmpty());
        for (Entry entry : references.entries()) {
            byEntry.put(entry.index(), titles.recased(ListedWorks.of(byEntry.size(), entry, pages)));
        }
        Map<Integer, ListedWork> met = new LinkedHashMap<>();
        Set<Integer> dangling = new HashSet<>();
        quoted.stream()
                .filter(citation -> citation.family() == Family.NUMERIC)
                .flatMap(citation -> citation.entries().stream())
                .forEach(quotedByLabel::add);
        for (Citation citation : citations) {
            for (Cite cite : citation.cites()) {
                if (cite.link() instanceof Link.Unlisted link && !byWork.containsKey(link.target())) {
                    ListedWorks.of(byEntry.size() + byWork.size(), link.target(), citation, cite)
                            .ifPresent(source -> byWork.put(link.target(), titles.recased(source)));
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
        this.distinctions = Disambiguations.of(sources, numbers, target);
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

    Disambiguation distinction(ListedWork source) {
        return Objects.requireNonNull(distinctions.get(source.id()));
    }

    /** Whether the text still cites a work by its old label: for want of a name, or within a quotation. */
    boolean keepsLabel(ListedWork source) {
        return !source.hasName()
                || source.entry().filter(quotedByLabel::contains).isPresent();
    }

    /** A work as the sheet is to set it, with its number and letter. */
    CslItem item(ListedWork source) {
        Disambiguation distinction = distinction(source);
        Work work = source.item().work();
        return source.item()
                .with(work.toBuilder()
                        .issued(work.issued().withSuffix(distinction.letter()))
                        .build())
                .toldApart(
                        distinction.number(),
                        distinction.shortTitle(),
                        distinction.needsTitle() && family != Family.AUTHOR_DATE);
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
