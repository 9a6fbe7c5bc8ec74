package dev.citegate.audit;

import dev.citegate.citation.Family;
import dev.citegate.convert.Conversion;
import dev.citegate.convert.Converter;
import dev.citegate.manuscript.Capability;
import dev.citegate.referee.Objection;
import dev.citegate.reference.Stubs;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Places;
import dev.citegate.style.Profile;
import dev.citegate.style.StyleChoice;
import dev.citegate.text.InputException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides when a whole draft is converted, and to what. */
final class Conversions {
    /** Its warning is one that only a conversion can mend. */
    private static final String NUMBER_BRACKETS = "number-brackets";

    private Conversions() {}

    static Optional<Profile> target(Job.Purpose purpose, Review review, Rulebook rulebook) {
        if (review.history().conversion().over()) {
            return Optional.empty();
        }
        if (purpose instanceof Job.Purpose.Convert asked) {
            return Optional.of(review.current().styleChoice().detection().inScriptOfDraft(asked.target()));
        }
        Draft draft = review.current();
        StyleChoice choice = draft.styleChoice();
        boolean possible = purpose instanceof Job.Purpose.Phase
                && choice.chosenBy() != StyleChoice.Origin.ASSUMED
                && draft.manuscript().has(Capability.CONVERSION)
                && Untouchable.firstField(draft).isEmpty()
                && draft.entries().stream().noneMatch(Stubs::isStub)
                && draft.citations().cites().anyMatch(cite -> cite.link().work().isPresent());
        return possible && (choice.detection().isMixed() || (choice.isNamed() && isWhollyAstray(review, rulebook)))
                ? Optional.of(choice.profile())
                : Optional.empty();
    }

    /** In another family, with errors all over, or in a sister style that single fixes could only half undo. */
    private static boolean isWhollyAstray(Review review, Rulebook rulebook) {
        Draft draft = review.current();
        FormatErrors errors = FormatErrors.of(draft, review.open(), rulebook);
        Profile wanted = draft.styleChoice().profile();
        boolean inSister = review.original()
                .styleChoice()
                .detection()
                .profile()
                .filter(found -> !found.isAkinTo(wanted))
                .isPresent();
        return draft.profile().isEmpty() || errors.callForConversion() || (inSister && errors.faulty() > 0);
    }

    /**
     * A draft that is already in the target's family is converted only for the sake of its faults. Its sound entries keep
     * their words, and if no fault can be converted, as after an earlier run, nothing is.
     */
    private static Conversion convert(Review review, Job job, Profile target) {
        boolean asked = job.purpose() instanceof Job.Purpose.Convert;
        Draft draft = asked ? heldTo(target, review.current()) : review.current();
        List<Finding> open = asked
                ? job.rulebook()
                        .check(draft, rule -> rule.category() == Category.FORMAT)
                        .reported()
                : review.open();
        // No rule reads the notes of a style that is known only by its sheet, so only a list can show that they follow
        // it.
        boolean unjudged = asked
                && target.family() == Family.NOTES
                && target.entries() == Profile.EntryCheck.BY_SHEET
                && (draft.entries().isEmpty() || !target.cslSheet().traits().hasList());
        boolean mending = draft.profile().isPresent() && !unjudged;
        Places faults = Places.over(Stream.concat(
                draft.styleChoice().detection().strays().stream(),
                open.stream()
                        .filter(finding -> FormatErrors.isError(finding, job.rulebook())
                                || (asked && finding.rule().equals(NUMBER_BRACKETS)))
                        .map(Finding::span)));
        Places spared =
                Places.over(review.history().conversion().spared().stream().map(Objection::place));
        boolean wholly = asked
                ? FormatErrors.of(draft, open, job.rulebook()).areWidespread()
                : draft.styleChoice().isNamed() && isWhollyAstray(review, job.rulebook());
        Conversion conversion = Converter.convert(
                draft.manuscript(),
                draft.references(),
                draft.citations(),
                target,
                entry -> (mending && !wholly && !faults.touch(entry.span())) || spared.touch(entry.span()));
        boolean idle = mending && conversion.edits().stream().noneMatch(edit -> faults.touch(edit.span()));
        return idle ? new Conversion(List.of(), List.of()) : conversion;
    }

    private static Draft heldTo(Profile style, Draft draft) {
        return new Draft(
                draft.manuscript(),
                draft.references(),
                draft.citations(),
                new StyleChoice(
                        style, StyleChoice.Origin.OPTION, draft.styleChoice().detection()),
                draft.verifications(),
                draft.groundings(),
                draft.settings());
    }

    static Proposal propose(Review review, Job job) {
        Profile target = target(job.purpose(), review, job.rulebook()).orElseThrow();
        Untouchable.firstField(review.current()).ifPresent(field -> {
            throw new InputException(
                    review.current().manuscript().name() + ": not converted, because " + field.manager()
                            + " writes its citations and would undo that; choose the style there, unlink the fields in a copy, or convert to a .md file");
        });
        return new ConversionAttempt(review, job.rulebook(), target.title())
                .propose(
                        convert(review, job, target),
                        styleAfter(target, job.purpose(), review.current().styleChoice()));
    }

    private static StyleChoice styleAfter(Profile target, Job.Purpose purpose, StyleChoice before) {
        StyleChoice.Origin origin =
                purpose instanceof Job.Purpose.Convert ? StyleChoice.Origin.OPTION : before.chosenBy();
        return new StyleChoice(target, origin, before.detection());
    }
}
