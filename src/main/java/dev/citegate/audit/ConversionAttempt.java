package dev.citegate.audit;

import dev.citegate.convert.Conversion;
import dev.citegate.referee.Objection;
import dev.citegate.referee.Objection.Harm;
import dev.citegate.rule.Category;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Places;
import dev.citegate.rule.Severity;
import dev.citegate.style.StyleChoice;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One try at a conversion, logged like any other correction. Locked text stays as it is. An entry that would lose words
 * keeps its own at the next try. If a citation would lead to another work, nothing is converted.
 */
record ConversionAttempt(Review review, Rulebook rulebook, String targetTitle) {
    Proposal propose(Conversion conversion, StyleChoice style) {
        List<Objection> trespasses = review.referee().trespasses(conversion.edits());
        // An entry's edit cannot be left out alone, since entries change places.
        List<Objection> inList = trespasses.stream().filter(this::isInList).toList();
        List<Objection> inText =
                trespasses.stream().filter(each -> !isInList(each)).toList();
        Places locked = Places.over(inText.stream().map(Objection::place));
        List<Edit> edits = conversion.edits().stream()
                .filter(edit -> !locked.touch(edit.span())
                        || inText.stream().noneMatch(each -> edit.span().contains(each.place())))
                .toList();

        List<Finding> gaps = Stream.concat(
                        Stream.concat(conversion.gaps().stream(), Untouchable.leftBehind(edits, review.current()))
                                .map(gap -> gap(Severity.WARNING, gap.span(), gap.message(), gap.suggestion())),
                        Stream.concat(spared().stream(), inText.stream()).map(this::keptAsWritten))
                .toList();
        History history = noting(logged(edits), gaps).with(History.Progress.OVER);
        return new Proposal(
                review,
                history,
                style,
                List.of(),
                losses -> outcome(
                        history, Stream.concat(inList.stream(), losses.stream()).toList()));
    }

    private Proposal.Outcome outcome(History converted, List<Objection> objections) {
        List<Objection> toEntries = objections.stream()
                .filter(each -> each.harm() == Harm.ENTRY || each.harm() == Harm.LOCKED_TEXT)
                .toList();
        Places known = Places.over(spared().stream().map(Objection::place));
        List<Objection> fresh =
                toEntries.stream().filter(each -> !known.touch(each.place())).toList();
        if (!fresh.isEmpty()) {
            return takenBack(review.history()
                    .with(new History.Progress(
                            false,
                            Stream.concat(spared().stream(), fresh.stream()).toList())));
        }
        Optional<Objection> fatal = objections.stream()
                .filter(each -> each.harm() != Harm.UNCERTAIN_CITATION)
                .findFirst();
        if (fatal.isPresent()) {
            Finding refusal = gap(
                    Severity.ERROR,
                    fatal.get().place(),
                    "The draft was not converted to " + targetTitle + ", because "
                            + fatal.get().reason() + ".",
                    "Put that right by hand, and convert the draft again.");
            return takenBack(review.history().withGaps(List.of(refusal)).with(History.Progress.OVER));
        }
        Places flagged = Places.of(converted.gaps().stream());
        return new Proposal.Outcome.Kept(noting(
                converted,
                objections.stream()
                        .map(doubt -> gap(
                                Severity.WARNING,
                                doubt.place(),
                                "Check this after the conversion: " + doubt.reason() + ".",
                                "Make sure that it leads to the right entry."))
                        .filter(doubt -> !flagged.touch(doubt.span()))
                        .toList()));
    }

    private History logged(List<Edit> edits) {
        String source = review.current().source();
        String basis = "Converted to " + targetTitle;
        List<History.Made> made = edits.stream()
                .filter(edit -> !edit.origin().of(source).equals(edit.replacement())
                        || !edit.origin().equals(edit.span()))
                .map(edit -> new History.Made(
                        new Change(
                                Rulebook.CONVERSION,
                                Category.FORMAT,
                                inInput(edit.origin()).start(),
                                edit.origin().of(source),
                                edit.replacement(),
                                edit.origin().of(source).equals(edit.replacement()) ? "moved" : "",
                                basis),
                        inInput(edit.span()),
                        History.Site.of(edit, review.revision())))
                .toList();
        return review.history()
                .then(
                        edits.stream()
                                .map(edit -> new Revision.Step(edit, Rulebook.CONVERSION, basis))
                                .toList(),
                        made);
    }

    private History noting(History history, List<Finding> gaps) {
        return rulebook.ignores(Rulebook.CONVERSION_GAP) ? history : history.withGaps(gaps);
    }

    private Finding keptAsWritten(Objection objection) {
        return gap(
                Severity.WARNING,
                objection.place(),
                "This was kept as it is written, because " + objection.reason() + ".",
                "Put it into " + targetTitle + " by hand, if it should change.");
    }

    private Finding gap(Severity severity, Span span, String message, String suggestion) {
        return new Finding(Rulebook.CONVERSION_GAP, severity, inInput(span), message, suggestion, Optional.empty());
    }

    private Proposal.Outcome takenBack(History history) {
        return new Proposal.Outcome.TakenBack(review.with(history));
    }

    private List<Objection> spared() {
        return review.history().conversion().spared();
    }

    private boolean isInList(Objection objection) {
        return review.current().references().covers(objection.place().start());
    }

    private Span inInput(Span span) {
        return review.revision().toInput(span);
    }
}
