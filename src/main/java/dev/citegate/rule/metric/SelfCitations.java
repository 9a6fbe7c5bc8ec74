package dev.citegate.rule.metric;

import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * How often a paper cites its own authors.
 *
 * @param own the citations of works by the authors
 * @param all the citations of any work
 * @param entries the entries by the authors
 */
public record SelfCitations(int own, int all, List<Entry> entries) {
    /** Unknown without the authors' names, or without a citation that reaches a work. */
    public static Optional<SelfCitations> of(Draft draft) {
        List<Name> authors = draft.settings().authors();
        if (authors.isEmpty()
                || draft.citations().cites().allMatch(cite -> cite.link().work().isEmpty())) {
            return Optional.empty();
        }
        Predicate<Work> isOwn = work -> work.creators().stream()
                .anyMatch(name -> authors.stream().anyMatch(author -> isSamePerson(author, name)));
        return Optional.of(new SelfCitations(
                (int) draft.citations()
                        .cites()
                        .flatMap(cite -> cite.link().work().stream())
                        .filter(isOwn)
                        .count(),
                (int) draft.citations().cites().count(),
                draft.references().all().stream()
                        .filter(entry -> isOwn.test(entry.work()))
                        .toList()));
    }

    public double ratio() {
        return own / (double) all;
    }

    /** A namesake with another initial is somebody else. */
    private static boolean isSamePerson(Name author, Name cited) {
        if (!Folding.key(author.family()).equals(Folding.key(cited.family()))) {
            return false;
        }
        String one = Folding.key(author.given());
        String other = Folding.key(cited.given());
        return one.isEmpty() || other.isEmpty() || one.charAt(0) == other.charAt(0);
    }
}
