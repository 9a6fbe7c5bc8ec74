package dev.citegate.rule.existence;

import dev.citegate.catalog.Notice;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.CiteMarkers;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.Phase;
import dev.citegate.text.Edit;
import dev.citegate.text.Passage;
import dev.citegate.verify.Subject;
import dev.citegate.work.Work;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A retracted work. It passes once the author has chosen to keep it, and then every citation of it says so. */
final class Retracted implements VerdictRule {
    private static final String WAYS_OUT = "Replace it (preferred); or, to discuss the retraction, write "
            + RetractionTag.DISCUSSED.text() + " after the citation; or, if what you cite still stands, write "
            + RetractionTag.UNAFFECTED.text() + ".";

    /** One place where the work is cited. */
    private record Mention(Citation citation, Cite cite, Work work) {
        Optional<RetractionTag> tag() {
            Passage passage = citation.block().passage();
            return RetractionTag.in(withoutTitle(passage.text(cite.span()), work))
                    .or(() -> RetractionTag.after(passage, cite.span().end()))
                    .or(() -> RetractionTag.after(passage, citation.span().end()));
        }
    }

    @Override
    public Stream<Finding> check(JudgedWork checked) {
        return checked.verification().retraction().stream().flatMap(notice -> check(checked, notice));
    }

    private Stream<Finding> check(JudgedWork checked, Notice notice) {
        String news = checked.name()
                + (notice.kind() == Notice.Kind.PARTIAL_RETRACTION ? " was partly retracted" : " was retracted")
                + NoticeWording.details(notice, checked.draft());
        List<Mention> mentions = mentions(checked);
        Optional<RetractionTag> choice = mentions.stream()
                .flatMap(mention -> mention.tag().stream())
                .findFirst()
                .or(() -> RetractionTag.in(wordsAround(checked)))
                .or(() -> RetractionTag.configured(checked.draft().settings(), checked));
        if (choice.isEmpty()) {
            boolean advisory = checked.draft()
                    .settings()
                    .phase()
                    .filter(Phase::advisoryRetractions)
                    .isPresent();
            Finding finding = advisory
                    ? warning(checked.span(), news + "; the record's Retraction Policy is advisory.")
                    : error(checked.span(), news + ".");
            return Stream.of(finding.suggesting(WAYS_OUT));
        }
        return mentions.stream()
                .filter(mention -> mention.tag().isEmpty())
                .map(mention -> untagged(checked, mention, choice.get(), news));
    }

    /** After a citation of several works, a tag would seem to retract them all, so the author has to place it. */
    private Finding untagged(JudgedWork checked, Mention mention, RetractionTag tag, String news) {
        Finding finding = warning(mention.cite.span(), news + "; you keep it, but this citation does not say so.");
        if (mention.citation.cites().size() > 1) {
            return finding.suggesting("Cite it on its own, with " + tag.text() + " after the citation.");
        }
        int end = CiteMarkers.of(checked.draft().manuscript(), mention.citation)
                .extent()
                .end();
        return finding.fixedBy(Fix.of(
                "A retracted work that is kept is tagged where it is cited", Edit.insert(end, " " + tag.text())));
    }

    private static List<Mention> mentions(JudgedWork checked) {
        Set<Cite> own = Collections.newSetFromMap(new IdentityHashMap<>());
        own.addAll(checked.subject().cites());
        return checked.draft().citations().citations().stream()
                .flatMap(citation -> citation.cites().stream()
                        .filter(own::contains)
                        .map(cite -> new Mention(citation, cite, checked.work())))
                .toList();
    }

    /** A "[Retracted]" in the title is the publisher's stamp, which came with the record. The author has not chosen. */
    private static String withoutTitle(String words, Work work) {
        return words.replace(work.title(), "");
    }

    /** The entry, or what follows a bare identifier. */
    private static String wordsAround(JudgedWork checked) {
        if (checked.subject().kind() != Subject.Kind.IDENTIFIER) {
            return withoutTitle(checked.subject().text(), checked.work());
        }
        return checked.draft().manuscript().blocks().stream()
                .filter(block -> block.span().contains(checked.span()))
                .flatMap(block ->
                        RetractionTag.after(block.passage(), checked.span().end()).stream())
                .map(RetractionTag::text)
                .collect(Collectors.joining());
    }
}
