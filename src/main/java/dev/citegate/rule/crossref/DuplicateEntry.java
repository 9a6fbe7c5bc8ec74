package dev.citegate.rule.crossref;

import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.text.Folding;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One work listed twice. */
final class DuplicateEntry implements CrossReferenceRule {

    @Override
    public List<Finding> check(Draft draft) {
        return copies(draft).values().stream()
                .map(pair -> warning(pair.second().span(), CiteNames.name(pair.second()) + " is listed twice.")
                        .suggesting("Merge it with the entry at "
                                + draft.manuscript().place(pair.first().span().start()) + "."))
                .toList();
    }

    /** Each entry that repeats an earlier one, by its index. */
    static Map<Integer, Twins.Pair> copies(Draft draft) {
        Map<Integer, Twins.Pair> copies = new TreeMap<>();
        Stream.concat(
                        Twins.everywhereBy(
                                draft, entry -> Folding.key(entry.work().title()))
                                .stream(),
                        Twins.everywhereBy(draft, entry -> entry.work().doi().toLowerCase(Locale.ROOT)).stream())
                .filter(pair -> isSameWork(pair.first().work(), pair.second().work()))
                .forEach(pair -> copies.putIfAbsent(pair.second().index(), pair));
        return copies;
    }

    /** Chapters may share their book's DOI, and editions, volumes and yearly reports their title, so one sign is not enough. */
    static boolean isSameWork(Work one, Work other) {
        String title = Folding.key(one.title());
        String otherTitle = Folding.key(other.title());
        if (!one.doi().isEmpty() && !other.doi().isEmpty()) {
            return one.doi().equalsIgnoreCase(other.doi())
                    && (title.startsWith(otherTitle) || otherTitle.startsWith(title));
        }
        return !title.isEmpty()
                && title.equals(otherTitle)
                && one.issued().year() == other.issued().year()
                && firstName(one).equals(firstName(other))
                && agree(one.volume(), other.volume())
                && agree(one.edition(), other.edition())
                && agree(one.url(), other.url())
                && agree(one.issue(), other.issue())
                && one.genre().equals(other.genre());
    }

    private static boolean agree(String one, String other) {
        return one.isEmpty() || other.isEmpty() || one.equals(other);
    }

    private static String firstName(Work work) {
        return Folding.key(work.firstSurname());
    }
}
