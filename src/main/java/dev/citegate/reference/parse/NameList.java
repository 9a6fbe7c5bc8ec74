package dev.citegate.reference.parse;

import dev.citegate.lexicon.Vocabulary;
import dev.citegate.reference.parse.NameForm.Found;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.work.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A list of names. It is read once for each form that its first name can have, and the best reading wins.
 *
 * @param shortened whether "et al." or an ellipsis stands for further names
 */
record NameList(List<Found> members, boolean shortened, int end) {
    static NameList of(Found name) {
        return new NameList(List.of(name), false, name.end());
    }

    static Optional<NameList> at(EntryTokens tokens, int start) {
        if (!tokens.at(start).isWord() && !tokens.at(start).isHan()) {
            return Optional.empty();
        }
        NameList best = null;
        for (NameForm form : NameForm.values()) {
            Found first = form.at(tokens, start);
            NameList list = first == null ? null : new NameListReader(tokens, first).read();
            if (list != null && (best == null || list.isBetterThan(best, tokens))) {
                best = list;
            }
        }
        return Optional.ofNullable(best);
    }

    List<Name> names() {
        List<Name> names = new ArrayList<>(members.size());
        for (Found member : members) {
            names.add(member.name());
        }
        return List.copyOf(names);
    }

    int start() {
        return members.get(0).start();
    }

    NameForm form() {
        return members.get(0).form();
    }

    NameList followedBy(NameList rest) {
        List<Found> all = new ArrayList<>(members);
        all.addAll(rest.members);
        return new NameList(all, shortened || rest.shortened, rest.end);
    }

    /** As a rule the longer reading is the better, and of two equals the earlier form. */
    private boolean isBetterThan(NameList other, EntryTokens tokens) {
        if (form() == NameForm.FULL && other.form() == NameForm.TRAILING_INITIALS && members.size() == 1) {
            // "Kei A. Ito. Title" or "Ito K. Sleep. Source"
            boolean sourceFollows =
                    tokens.at(end + 1).is("in") && tokens.at(end + 2).is(":");
            boolean title = Vocabulary.kind(tokens.at(end - 1).text()) == Vocabulary.Kind.COMMON
                    && !NameListReader.opensNextPart(tokens, end);
            return end > other.end
                    && !sourceFollows
                    && !title
                    && !tokens.at(end).isMark("-/[")
                    && !hasVancouverDate(tokens, end);
        }
        if (other.form() == NameForm.INVERTED_INITIALS && takesInitialsForward(tokens)) {
            return false; // "Ito, K. Deep Sleep. Source"
        }
        if (end != other.end) {
            return end > other.end;
        }
        if (form() == NameForm.ALONE && other.form() == NameForm.INVERTED_FULL) {
            // In "Adler, Brink, & Cole" the last has no given name, so the first has none either.
            return other.members.get(other.members.size() - 1).form() == NameForm.ALONE;
        }
        // Two words, a comma and two more are one inverted name only where a period closes the list.
        return form() == NameForm.FULL
                && other.form() == NameForm.INVERTED_FULL
                && members.stream().noneMatch(member -> member.form() == NameForm.ALONE)
                && (tokens.at(end).is(",") || members.size() > 2);
    }

    private boolean takesInitialsForward(EntryTokens tokens) {
        return form() == NameForm.ALONE
                || (form() == NameForm.INVERTED_FULL
                        && members.size() == 2
                        && tokens.at(end).is(":")
                        && tokens.at(start() + 2).isLetter());
    }

    static boolean hasVancouverDate(EntryTokens tokens, int from) {
        return IntStream.range(from, Math.min(tokens.size(), from + SentenceEnds.MAX_SENTENCE))
                .filter(at -> tokens.at(at).isYear())
                .anyMatch(year -> tokens.at(year - 1).is(";")
                        || tokens.at(year + 1).is(";")
                        || EntryDates.isMonth(tokens.at(year + 1)));
    }
}
