package dev.citegate.report;

import dev.citegate.audit.Scorecard;
import dev.citegate.catalog.Provider;
import dev.citegate.text.Counts;
import dev.citegate.text.Ids;
import dev.citegate.verify.Coverage;
import dev.citegate.verify.Subject;
import dev.citegate.verify.Verification;
import dev.citegate.verify.Verifications;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** How the verification report puts its verdicts into words. */
public final class VerificationWording {
    private static final int BAR = 20;

    private VerificationWording() {}

    /** "LIKELY_VALID" gives "Likely Valid". */
    public static String title(Enum<?> constant) {
        return WordUtils.capitalize(Ids.of(constant).replace('-', ' '));
    }

    static String bar(int percent) {
        int filled = Math.round(BAR * percent / 100f);
        return "█".repeat(filled) + "░".repeat(BAR - filled);
    }

    /** What stands beside the health figure. */
    public static String healthBasis(Scorecard card) {
        long passing = card.rows().stream()
                .filter(row -> row.overall() == Scorecard.Overall.PASS)
                .count();
        String leftOut = card.leftOut().stream().map(Scorecard.Column::title).collect(Collectors.joining(", "));
        return passing + " of " + Counts.of(card.rows().size(), "reference")
                + (passing == 1 || card.rows().size() == 1 ? " passes." : " pass.")
                + (leftOut.isEmpty() ? "" : " Not run, and left out: " + leftOut + ".");
    }

    public static String legend() {
        return Stream.of(Scorecard.Grade.values())
                .map(grade -> grade.symbol() + " " + grade.meaning())
                .collect(Collectors.joining(", "));
    }

    public static String name(Subject subject) {
        return subject.entry().map(CrossReferences::name).orElseGet(subject::name);
    }

    public static String confidence(Verification verification) {
        return title(verification.confidence())
                + verification
                        .match()
                        .filter(match -> verification.confidence() == Verification.Confidence.VERIFIED)
                        .map(match -> " (" + match.provider().title() + ")")
                        .orElse("");
    }

    /** The integrity score with its counts, the mode and the providers; nothing if nobody was asked. */
    public static List<String> integrity(Verifications all) {
        List<String> lines = new ArrayList<>();
        Coverage coverage = all.coverage();
        all.score().ifPresent(score -> {
            lines.add("Integrity score: " + score.value() + " of 5 ("
                    + score.band().title() + "; 0 is best).");
            lines.add((all.mode() == Verifications.Mode.LIST
                            ? "The reference list was verified: "
                            : "With no reference list, the text's own citations were verified: ")
                    + counts(Verification.Status.values(), all::count) + ".");
        });
        String problems = Stream.of(
                        counts(Verification.Problem.values(), all::count),
                        all.retracted() > 0 ? all.retracted() + " retracted" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        if (!problems.isEmpty()) {
            lines.add("Problems: " + problems + ".");
        }
        if (!coverage.used().isEmpty() || !coverage.failed().isEmpty()) {
            lines.add((providers("Used", coverage.used())
                            + providers("Did not answer", coverage.failed())
                            + providers("Not used", coverage.skipped()))
                    .strip());
        }
        coverage.retractionDate().ifPresent(date -> lines.add("The Retraction Watch data is of " + date + "."));
        return lines;
    }

    private static <E extends Enum<E>> String counts(E[] kinds, ToIntFunction<E> count) {
        return Stream.of(kinds)
                .filter(kind -> count.applyAsInt(kind) > 0)
                .map(kind -> count.applyAsInt(kind) + " " + Ids.of(kind))
                .collect(Collectors.joining(", "));
    }

    private static String providers(String label, Collection<Provider> providers) {
        return providers.isEmpty()
                ? ""
                : providers.stream()
                        .sorted()
                        .map(Provider::title)
                        .collect(Collectors.joining(", ", label + ": ", ". "));
    }
}
