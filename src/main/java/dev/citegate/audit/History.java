package dev.citegate.audit;

import dev.citegate.referee.Objection;
import dev.citegate.rule.Category;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Places;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What has been done to a draft so far.
 *
 * @param gaps what a conversion or a fix had to leave to the author, placed in the input
 * @param skeleton where in the input a rebuilt list was put
 */
record History(Revision revision, List<Made> made, List<Finding> gaps, Optional<Span> skeleton, Progress conversion) {
    /** A change with the stretch of the input that it reaches over. */
    record Made(Change change, Span inInput, Site site) {
        boolean laysOut() {
            return site.edits.stream().anyMatch(Edit::laysOut);
        }
    }

    /**
     * Where a change was made.
     *
     * @param about what its finding is about, in the text before its pass
     * @param place the words that it changes or moves, in the input
     */
    record Site(int pass, Span about, List<Edit> edits, Span place) {
        /** Of an edit that the next pass makes, and that no finding asked for. */
        static Site of(Edit edit, Revision revision) {
            return new Site(revision.passCount(), edit.origin(), List.of(edit), revision.toInput(edit.origin()));
        }
    }

    /**
     * How far a conversion has come.
     *
     * @param spared what the referee's objections to earlier attempts leave as it is, placed in the current text
     */
    record Progress(boolean over, List<Objection> spared) {
        static final Progress OVER = new Progress(true, List.of());
    }

    static History of(String input) {
        return new History(Revision.of(input), List.of(), List.of(), Optional.empty(), new Progress(false, List.of()));
    }

    History then(List<Revision.Step> steps, List<Made> more) {
        return new History(
                revision.then(steps),
                Stream.concat(made.stream(), more.stream()).toList(),
                gaps,
                skeleton,
                conversion);
    }

    History withGaps(List<Finding> left) {
        return new History(
                revision, made, Stream.concat(gaps.stream(), left.stream()).toList(), skeleton, conversion);
    }

    History withSkeleton(Span place) {
        return new History(revision, made, gaps, Optional.of(place), conversion);
    }

    History with(Progress progress) {
        return new History(revision, made, gaps, skeleton, progress);
    }

    /** The changes that have left a trace in the text or its layout. */
    List<Made> lasting() {
        Places corrected = Places.over(revision.corrections().stream().map(Correction::span));
        return made.stream()
                .filter(each -> each.laysOut()
                        || corrected.touch(new Span(Math.max(0, each.inInput.start() - 1), each.inInput.end())))
                .toList();
    }

    /** Whether a finding's fix was made before, so that something has undone it. */
    boolean hasMade(Finding finding) {
        return indexOf(finding) >= 0;
    }

    /** Forgets the changes that have led a place back to where it once was. */
    History withoutCycles(List<Finding> findings) {
        List<Made> kept = new ArrayList<>(made);
        for (Finding finding : findings) {
            int first = indexOf(finding);
            if (first >= 0) {
                Span place = made.get(first).inInput;
                kept.removeAll(made.subList(first, made.size()).stream()
                        .filter(later -> place.contains(later.inInput) || later.inInput.contains(place))
                        .toList());
            }
        }
        return new History(revision, List.copyOf(kept), gaps, skeleton, conversion);
    }

    /** A rebuilt list is incomplete by its nature, and one finding already says so. */
    boolean isInSkeleton(Span inInput) {
        return skeleton.filter(inInput::equals).isPresent();
    }

    private int indexOf(Finding finding) {
        if (made.isEmpty() || finding.fix().isEmpty()) {
            return -1;
        }
        Change again = Fixes.told(finding, Category.FORMAT, revision);
        for (int i = made.size() - 1; i >= 0; i--) {
            Change change = made.get(i).change;
            if (change.offset() == again.offset()
                    && change.rule().equals(again.rule())
                    && change.before().equals(again.before())
                    && change.after().equals(again.after())
                    && change.story().equals(again.story())) {
                return i;
            }
        }
        return -1;
    }
}
