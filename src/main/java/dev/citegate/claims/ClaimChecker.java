package dev.citegate.claims;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.InTextList;
import dev.citegate.citation.SourceMarker;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Folding;
import dev.citegate.verify.SourceMaterial;
import dev.citegate.verify.Verifications;
import dev.citegate.verify.claim.Grounding;
import dev.citegate.verify.claim.Groundings;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Compares each claim with what is held of its source. */
public final class ClaimChecker {
    private final CitedSources sources;
    private final TermWeights weights;

    /** What hidden markers quote from the work of each cite. */
    private final IdentityHashMap<Cite, List<String>> anchored = new IdentityHashMap<>();

    private ClaimChecker(Verifications verifications, List<SourceMarker> markers) {
        markers.forEach(marker -> marker.cites()
                .forEach(cite -> marker.places("quote")
                        .forEach(quote -> anchored.computeIfAbsent(cite, absent -> new ArrayList<>())
                                .add(quote.decoded()))));
        sources = new CitedSources(verifications);
        weights = sources.weights;
    }

    /** Does nothing unless the text or abstract of some cited work is at hand. */
    public static Groundings ground(Manuscript manuscript, InTextList citations, Verifications verifications) {
        if (verifications.verdicts().stream()
                .map(Verifications.Verdict::material)
                .noneMatch(ClaimChecker::hasText)) {
            return Groundings.NONE;
        }
        ClaimChecker checker = new ClaimChecker(verifications, SourceMarker.in(manuscript, citations));
        return new Groundings(ClaimFinder.in(manuscript, citations).stream()
                .flatMap(claim -> checker.judge(claim).stream())
                .toList());
    }

    private List<Grounding> judge(Claim claim) {
        // A cite that reaches no work is an unknown source, which may hold whatever the others lack.
        List<SourceSentences> cited = claim.cites().stream()
                .map(cite -> sources.of(cite)
                        .orElseGet(
                                () -> new SourceSentences(Work.builder().build(), new SourceMaterial("", List.of()))))
                .toList();
        List<Grounding> groundings = new ArrayList<>();
        for (Citation citation : claim.citations()) {
            for (Cite cite : citation.cites()) {
                SourceSentences source = sources.of(cite).orElse(null);
                if (source != null) {
                    Judgement own = rule(claim, cite, source, cited);
                    Judgement judgement = anchorDoubt(cite, source, cited)
                            .map(doubt -> doubt.worse(own))
                            .orElse(own);
                    groundings.add(new Grounding(
                            citation,
                            cite,
                            claim.span(),
                            claim.text(),
                            judgement.verdict(),
                            judgement.reason(),
                            judgement.passage(),
                            judgement.suggestion()));
                }
            }
        }
        return groundings;
    }

    private Judgement rule(Claim claim, Cite cite, SourceSentences source, List<SourceSentences> cited) {
        Optional<Judgement> quoted = claim.quotations().stream()
                .flatMap(words -> new QuotationCheck(cite, source, cited, weights).of(words).stream())
                .reduce(Judgement::worse);
        if (claim.language() != source.language()) {
            // A quotation that is not there may be the author's translation.
            return quoted.filter(judgement -> judgement.passage().isPresent())
                    .orElseGet(() -> Judgement.of(
                            Grounding.Verdict.UNVERIFIABLE, "The claim and its source are in different languages."));
        }
        WordingCheck wording = new WordingCheck(claim, source, cited, weights);
        return quoted.map(judgement -> judgement.verdict() == Grounding.Verdict.UNVERIFIABLE
                        ? judgement.worse(wording.judgement())
                        : wording.otherFigure().map(judgement::worse).orElse(judgement))
                .orElseGet(wording::judgement);
    }

    /** A marker's quotation is never printed, so it cannot ground the claim, and at worst draws a warning. */
    private Optional<Judgement> anchorDoubt(Cite cite, SourceSentences source, List<SourceSentences> cited) {
        return anchored.getOrDefault(cite, List.of()).stream()
                .filter(words -> !Folding.key(words).isEmpty())
                .flatMap(words -> new QuotationCheck(cite, source, cited, weights).of(words).stream())
                .filter(judgement -> judgement.verdict() != Grounding.Verdict.GROUNDED)
                .map(judgement -> new Judgement(
                        judgement.verdict() == Grounding.Verdict.UNSUPPORTED
                                ? Grounding.Verdict.QUESTIONABLE
                                : judgement.verdict(),
                        judgement.reason().replace("The quotation", "The quotation in its marker"),
                        judgement.passage(),
                        judgement.suggestion()))
                .reduce(Judgement::worse);
    }

    private static boolean hasText(SourceMaterial material) {
        return !material.summary().isBlank() || !material.texts().isEmpty();
    }
}
