package dev.citegate.reference.list;

import dev.citegate.manuscript.Block;
import dev.citegate.reference.Reading;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The entries that stand together under one heading or sub-heading. */
final class ListGroup {
    /**
     * @param end where the annotations below it end
     */
    record Member(ListCandidate candidate, int end) {
        boolean isAnnotated() {
            return end > candidate.item().span().end();
        }
    }

    /** So many paragraphs in a row that are no entries end a list. */
    private static final int MOST_STRAYS = 12;

    private final List<Member> members = new ArrayList<>();
    private final List<ListCandidate> undecided = new ArrayList<>();
    private int candidates;
    private int plausible;

    /**
     * Keeps what lies from the first entry to the last. What cannot be read is an entry if entries follow it, or if it
     * carries on their numbers or bullets.
     */
    static ListGroup of(List<ListRow> rows, String source, Function<Passage, Reading> parser) {
        ListGroup group = new ListGroup();
        for (ListItem item : ListSplitter.split(rows, source)) {
            ListCandidate candidate = ListCandidate.of(item, parser);
            if (!candidate.text().isEmpty() && !group.take(candidate)) {
                break;
            }
        }
        group.keepLastAnnotations();
        return group;
    }

    List<Member> members() {
        return members;
    }

    /** Whether it is mostly references, so that it needs no heading to vouch for it. */
    boolean isConvincing() {
        return plausible * 2 > candidates
                && members.stream()
                        .anyMatch(member -> member.candidate.isEvident()
                                || member.candidate.reading().quality() == Reading.Quality.CLEAN
                                || LineShape.hasAddress(member.candidate.text()));
    }

    /** Whether it is numbered and mostly linked titles, which show nothing else of a reference. */
    boolean isOfNumberedLinks() {
        long linked = members.stream()
                .map(Member::candidate)
                .filter(candidate -> candidate.isLabelled()
                        && (!candidate.passage().stretches(Mark.LINK).isEmpty()
                                || LineShape.hasAddress(candidate.text())))
                .count();
        return linked * 2 > candidates;
    }

    /** Returns whether the list may go on. */
    private boolean take(ListCandidate candidate) {
        candidates++;
        if (members.isEmpty()) {
            return takeFirst(candidate);
        }
        ListCandidate last = members.get(members.size() - 1).candidate;
        if (candidate.annotates(last)) {
            candidates--;
            undecided.add(candidate);
            return true;
        }
        boolean setAlike = candidate.isSetLike(last) && !candidate.isRemark();
        // After other text, or without a label in a labelled list, a mere likeness is not enough.
        boolean suspect = (last.isLabelled() && !candidate.isLabelled())
                || undecided.size() > 1
                || (undecided.size() == 1 && undecided.get(0).isRemark());
        if (setAlike || (suspect ? candidate.isEvident() : candidate.isPlausible())) {
            settle(last);
            add(candidate);
        } else {
            undecided.add(candidate);
        }
        return undecided.size() < MOST_STRAYS;
    }

    private boolean takeFirst(ListCandidate candidate) {
        if (candidate.isPlausible() || (candidate.isLabelled() && !LineShape.opensLikeProse(candidate.text()))) {
            // An introduction to the list is a sentence; anything else above a first entry without a label is an entry.
            undecided.stream()
                    .filter(above -> above.isLabelled()
                            || (!candidate.isLabelled()
                                    && !above.isRemark()
                                    && !LineShape.opensLikeProse(above.text())
                                    && !above.text().endsWith(":")))
                    .forEach(this::add);
            undecided.clear();
            add(candidate);
        } else {
            undecided.add(candidate);
        }
        return undecided.size() < MOST_STRAYS;
    }

    /** Places what stood between two entries. */
    private void settle(ListCandidate last) {
        for (ListCandidate between : undecided) {
            if (between.annotates(last) || between.isComment()) {
                annotate(between);
            } else if (!between.isRemark()) {
                add(between);
            }
        }
        undecided.clear();
    }

    /** The bullets below the last entry are its own. A paragraph there may be anything, unless most entries have one. */
    private void keepLastAnnotations() {
        if (!members.isEmpty()) {
            ListCandidate last = members.get(members.size() - 1).candidate;
            undecided.stream()
                    .takeWhile(below -> below.item().first().is(Block.Kind.LIST_ITEM)
                            && last.item().first().opensItem()
                            && below.annotates(last))
                    .forEach(this::annotate);
            if (members.stream().filter(Member::isAnnotated).count() * 2 >= members.size()
                    && !members.get(members.size() - 1).isAnnotated()) {
                undecided.stream()
                        .limit(1)
                        .filter(below -> (below.annotates(last) || below.isComment()) && !below.isRemark())
                        .forEach(this::annotate);
            }
        }
    }

    private void annotate(ListCandidate annotation) {
        int last = members.size() - 1;
        members.set(
                last,
                new Member(members.get(last).candidate, annotation.item().span().end()));
    }

    private void add(ListCandidate candidate) {
        plausible += candidate.isPlausible() ? 1 : 0;
        members.add(new Member(candidate, candidate.item().span().end()));
    }
}
