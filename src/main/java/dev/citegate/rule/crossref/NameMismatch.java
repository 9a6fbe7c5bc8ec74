package dev.citegate.rule.crossref;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A citation whose names differ from those of the entry that it must mean. */
final class NameMismatch implements LinkRule {
    private static final int MOST_SHOWN = 5;

    @Override
    public Optional<Finding> check(Draft draft, Citation citation, Cite cite) {
        return cite.entryIf(Link.Agreement.NAME_DIFFERS)
                .map(entry -> error(cite.span(), message(citation, cite, entry)).suggesting(advice(draft, entry)))
                .or(() -> cite.entryIf(Link.Agreement.EXACT)
                        .filter(entry -> differsInAccents(cite, entry))
                        .map(entry -> warning(cite.span(), message(citation, cite, entry))
                                .suggesting(advice(draft, entry))));
    }

    /** Linking looks past accents, but "Muller" for "Müller" is still a misspelling. */
    private static boolean differsInAccents(Cite cite, Entry entry) {
        List<Name> listed = entry.work().creators();
        List<Authors.Mention> cited = cite.pointer() instanceof Pointer.AuthorDate pointer
                ? pointer.authors().names()
                : List.of();
        return IntStream.range(0, Math.min(listed.size(), cited.size())).anyMatch(i -> {
            String one = cited.get(i).name().family();
            String other = listed.get(i).family();
            return !one.equals(other)
                    && Folding.key(one).equals(Folding.key(other))
                    && !letters(one).equalsIgnoreCase(letters(other));
        });
    }

    private static String letters(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).replaceAll("[\\P{L}ʼ]", "");
    }

    private static String message(Citation citation, Cite cite, Entry entry) {
        return CiteNames.of(citation, cite) + " differs from its entry, which has " + names(entry.work()) + ".";
    }

    private static String advice(Draft draft, Entry entry) {
        return "Check the names against the source, and write them alike here and in the entry ("
                + draft.manuscript().place(entry.span().start()) + ").";
    }

    private static String names(Work work) {
        List<Name> names = work.creators();
        if (names.isEmpty()) {
            return CiteNames.quoted(work.title());
        }
        String shown = names.stream().limit(MOST_SHOWN).map(Name::family).collect(Collectors.joining(", "));
        return "“" + shown + "”" + (names.size() > MOST_SHOWN || work.moreAuthors() ? " and others" : "");
    }
}
