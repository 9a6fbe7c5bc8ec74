package dev.citegate.report;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.text.Passage;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** The cross-reference matrix: each work that the text or the list names, once. */
final class CrossReferences {
    private CrossReferences() {}

    /** One work. */
    record Row(String work, int timesCited, boolean listed, String status) {}

    static List<Row> of(Draft draft) {
        Map<Integer, List<Link>> toEntry = new HashMap<>();
        Map<String, List<Link>> elsewhere = new LinkedHashMap<>();
        for (Citation citation : draft.citations().citations()) {
            for (Cite cite : citation.cites()) {
                Link link = cite.link();
                List<Entry> reached = link instanceof Link.Ambiguous doubt
                        ? doubt.candidates()
                        : link
                                .entry()
                                .or(() -> link.work().flatMap(draft.references().stored()::entryOf))
                                .stream()
                                .toList();
                reached.forEach(entry -> toEntry.computeIfAbsent(entry.index(), index -> new ArrayList<>())
                        .add(link));
                if (reached.isEmpty()) {
                    elsewhere
                            .computeIfAbsent(name(citation, cite), name -> new ArrayList<>())
                            .add(link);
                }
            }
        }
        List<Row> rows = new ArrayList<>();
        elsewhere.forEach((name, links) -> rows.add(new Row(name, links.size(), false, status(links.get(0)))));
        for (Entry entry : draft.references().all()) {
            List<Link> links = toEntry.getOrDefault(entry.index(), List.of());
            String status = links.stream()
                    .filter(link -> !(link instanceof Link.Unlisted))
                    .map(CrossReferences::status)
                    .filter(each -> !each.equals("OK"))
                    .findFirst()
                    .orElse(!links.isEmpty() ? "OK" : draft.citations().isEmpty() ? "Not checked" : "Never cited");
            rows.add(new Row(name(entry), links.size(), true, status));
        }
        return rows;
    }

    static String name(Entry entry) {
        Work work = entry.work();
        String name = work.isNameless() ? StringUtils.abbreviate(entry.text(), "…", 40) : work.shortName();
        return entry.label().map(label -> "[" + label.text() + "] ").orElse("") + name;
    }

    private static String name(Citation citation, Cite cite) {
        Passage text = citation.block().passage();
        if (cite.link().work().isPresent()) {
            return cite.link().work().get().shortName();
        }
        if (cite.pointer() instanceof Pointer.AuthorDate named) {
            return text.text(named.authors().span()).replace(" and ", " & ")
                    + (named.date().isAbsent() ? "" : " (" + named.date().label() + ")");
        }
        return cite.pointer() instanceof Pointer.Numeric numbered
                ? "[" + numbered.number() + "]"
                : StringUtils.abbreviate(text.text(cite.span()), "…", 60);
    }

    private static String status(Link link) {
        if (link instanceof Link.Listed listed) {
            return switch (listed.agreement()) {
                case EXACT -> "OK";
                case NAME_DIFFERS -> "Name differs";
                case YEAR_DIFFERS, LETTER_DIFFERS -> "Year differs";
            };
        }
        if (link instanceof Link.Ambiguous) {
            return "Ambiguous";
        }
        return link instanceof Link.Orphan ? "No entry" : "Needs no entry";
    }
}
