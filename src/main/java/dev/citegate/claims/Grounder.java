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
import java.util.Objects;
import java.util.Optional;

/** Compares each claim with what is held of its source. */
public final class Grounder {
    private final IdentityHashMap<Cite, SourceSentences> sources = new IdentityHashMap<>();
    private final TermWeights shelf;

    /** What hidden markers quote from the work of each cite. */
    private final IdentityHashMap<Cite, List<String>> anchored = new IdentityHashMap<>();

    private Grounder(Verifications verifications, List<SourceMarker> markers) {
        markers.forEach(marker -> marker.cites()
                .forEach(cite -> marker.places("quote")
                        .forEach(quote -> anchored.computeIfAbsent(cite, absent -> new ArrayList<>())
                                .add(quote.decoded()))));
        List<SourceSentences> all = new ArrayList<>();
        for (Verifications.Verdict verdict : verifications.verdicts()) {
            SourceSentences source = new SourceSentences(verdict.subject().work(), verdict.material());
            verdict.subject().cites().forEach(cite -> sources.put(cite, source));
            all.add(source);
        }
        shelf = new TermWeights(all);
    }

    /** Does nothing unless the text or abstract of some cited work is at hand. */
    public static Groundings ground(Manuscript manuscript, InTextList citations, Verifications verifications) {
        if (verifications.verdicts().stream()
                .map(Verifications.Verdict::material)
                .noneMatch(Grounder::hasText)) {
            return Groundings.NONE;
        }
        Grounder grounder = new Grounder(verifications, SourceMarker.in(manuscript, citations));
        return new Groundings(Claims.in(manuscript, citations).stream()
                .flatMap(claim -> grounder.judge(claim).stream())
                .toList());
    }

    private List<Grounding> judge(Claim claim) {
        // A cite that reaches no work is an unknown source, which may hold whatever the others lack.
        List<SourceSentences> cited = claim.cites().stream()
                .map(cite -> Objects.requireNonNullElseGet(
                        sources.get(cite),
                        () -> new SourceSentences(Work.builder().build(), new SourceMaterial("", List.of()))))
                .toList();
        List<Grounding> groundings = new ArrayList<>();
        for (Citation citation : claim.citations()) {
            for (Cite cite : citation.cites()) {
                SourceSentences source = sources.get(cite);
                if (source != null) {
                    Ruling own = rule(claim, cite, source, cited);
                    Ruling ruling = anchorDoubt(cite, source, cited)
                            .map(doubt -> doubt.worse(own))
                            .orElse(own);
                    groundings.add(new Grounding(
                            citation,
                            cite,
                            claim.span(),
                            claim.text(),
                            ruling.verdict(),
                            ruling.reason(),
                            ruling.passage(),
                            ruling.suggestion()));
                }
            }
        }
        return groundings;
    }

    private Ruling rule(Claim claim, Cite cite, SourceSentences source, List<SourceSentences> cited) {
        Optional<Ruling> quoted = claim.quotations().stream()
                .flatMap(words -> new QuotationCheck(cite, source, cited, shelf).of(words).stream())
                .reduce(Ruling::worse);
        if (claim.language() != source.language()) {
            // A quotation that is not there may be the author's translation.
            return quoted.filter(ruling -> ruling.passage().isPresent())
                    .orElseGet(() -> Ruling.of(
                            Grounding.Verdict.UNVERIFIABLE, "The claim and its source are in different languages."));
        }
        WordingCheck wording = new WordingCheck(claim, source, cited, shelf);
        return quoted.map(ruling -> ruling.verdict() == Grounding.Verdict.UNVERIFIABLE
                        ? ruling.worse(wording.ruling())
                        : wording.otherFigure().map(ruling::worse).orElse(ruling))
                .orElseGet(wording::ruling);
    }

    /** A marker's quotation is never printed, so it cannot ground the claim, and at worst draws a warning. */
    private Optional<Ruling> anchorDoubt(Cite cite, SourceSentences source, List<SourceSentences> cited) {
        return anchored.getOrDefault(cite, List.of()).stream()
                .filter(words -> !Folding.key(words).isEmpty())
                .flatMap(words -> new QuotationCheck(cite, source, cited, shelf).of(words).stream())
                .filter(ruling -> ruling.verdict() != Grounding.Verdict.GROUNDED)
                .map(ruling -> new Ruling(
                        ruling.verdict() == Grounding.Verdict.UNSUPPORTED
                                ? Grounding.Verdict.QUESTIONABLE
                                : ruling.verdict(),
                        ruling.reason().replace("The quotation", "The quotation in its marker"),
                        ruling.passage(),
                        ruling.suggestion()))
                .reduce(Ruling::worse);
    }

    private static boolean hasText(SourceMaterial material) {
        return !material.summary().isBlank() || !material.texts().isEmpty();
    }
}
