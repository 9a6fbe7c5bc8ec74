package dev.citegate.verify.match;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.List;

/** How two lists of authors relate, names and order. */
public enum AuthorMatch {
    SAME,
    /** Some names are shared, but others are added, missing or out of order. */
    OVERLAPPING,
    DIFFERENT,
    /** One list is empty, or they are in different scripts. */
    INCOMPARABLE;

    private static final int MOST_COMPARED = 30;

    public static AuthorMatch of(Work cited, Work recorded) {
        AuthorMatch match = of(cited.creators(), cited.moreAuthors(), recorded.creators(), recorded.moreAuthors());
        boolean citedByEditors = match != SAME
                && !recorded.type().isPart()
                && of(cited.creators(), cited.moreAuthors(), recorded.editors(), false) == SAME;
        return citedByEditors ? SAME : match;
    }

    private static AuthorMatch of(List<Name> cited, boolean moreCited, List<Name> recorded, boolean moreRecorded) {
        if (cited.isEmpty() || recorded.isEmpty() || isLatin(cited) != isLatin(recorded)) {
            return INCOMPARABLE;
        }
        if (inStep(cited, moreCited, recorded, moreRecorded)
                || agreeWithoutGroups(cited, moreCited, recorded, moreRecorded)) {
            return SAME;
        }
        boolean shared = cited.stream()
                .limit(MOST_COMPARED)
                .anyMatch(name -> recorded.stream()
                        .limit(MOST_COMPARED)
                        .anyMatch(other -> NameMatch.sameFamily(name, other) || NameMatch.same(name, other)));
        return shared ? OVERLAPPING : DIFFERENT;
    }

    /** A study group may be named beside its members, or in place of them. */
    private static boolean agreeWithoutGroups(
            List<Name> cited, boolean moreCited, List<Name> recorded, boolean moreRecorded) {
        List<Name> citedPeople = people(cited);
        List<Name> recordedPeople = people(recorded);
        return citedPeople.isEmpty()
                ? recorded.stream().anyMatch(name -> NameMatch.same(cited.get(0), name))
                : !recordedPeople.isEmpty() && inStep(citedPeople, moreCited, recordedPeople, moreRecorded);
    }

    private static boolean inStep(List<Name> cited, boolean moreCited, List<Name> recorded, boolean moreRecorded) {
        if (cited.size() < recorded.size() ? !moreCited : cited.size() > recorded.size() && !moreRecorded) {
            return false;
        }
        int compared = Math.min(cited.size(), recorded.size());
        for (int i = 0; i < compared; i++) {
            boolean afterEllipsis = moreCited && i > 0 && i == cited.size() - 1;
            if (!NameMatch.same(cited.get(i), recorded.get(i))
                    && !(afterEllipsis && NameMatch.same(cited.get(i), recorded.get(recorded.size() - 1)))) {
                return false;
            }
        }
        return true;
    }

    private static List<Name> people(List<Name> names) {
        return names.stream()
                .filter(name -> !name.given().isEmpty() || !name.family().contains(" "))
                .filter(name -> FoldedWords.of(name.display()).stream().noneMatch(Lexicon.BODY::has))
                .toList();
    }

    private static boolean isLatin(List<Name> names) {
        return FoldedWords.isLatin(Folding.key(names.get(0).family()));
    }
}
