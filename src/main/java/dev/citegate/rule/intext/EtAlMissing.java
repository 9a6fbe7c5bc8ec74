package dev.citegate.rule.intext;

import dev.citegate.citation.Authors;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.CitationForm;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** More authors are spelt out than the style names. */
final class EtAlMissing implements FormatRule {
    /** So many spelt-out citations are a convention, not a slip. */
    private static final int HABIT = 10;

    @Override
    public List<Finding> check(Draft draft) {
        FirstCitations firsts = FirstCitations.of(draft);
        List<Cited> spelt = Cited.all(draft)
                .filter(cited -> spellsOutNames(cited, firsts.mustShortenFrom(cited)))
                .toList();
        if (spelt.isEmpty()) {
            return List.of();
        }
        Namesakes namesakes = new Namesakes(draft.entries());
        List<Finding> findings = spelt.stream()
                .flatMap(cited -> check(cited, cited.authors().orElseThrow(), namesakes).stream())
                .toList();
        return !draft.styleChoice().isNamed() && findings.size() >= HABIT
                ? List.of(habit(findings, spelt.get(0)))
                : findings;
    }

    /** Nobody has asked for this style, and the draft's journal may want an earlier edition. */
    private Finding habit(List<Finding> findings, Cited first) {
        String style = first.style().title();
        return warning(
                        findings.get(0).span(),
                        findings.size() + " citations spell out " + first.form().etAlFrom() + " or more authors; "
                                + style + " uses “et al.” there.")
                .suggesting(
                        "If your journal asks for " + style + ", name the style with --style to have them shortened.");
    }

    private static boolean spellsOutNames(Cited cited, int from) {
        return cited.ownAuthors()
                        .filter(authors ->
                                authors.names().size() >= (authors.etAl().isPresent() ? 2 : from))
                        .isPresent()
                && cited.form().allNames() != CitationForm.AllNames.ANYWHERE
                && !(cited.form().allNames() == CitationForm.AllNames.IN_PROSE && cited.isNarrative())
                && (cited.style().isChinese() || !cited.hasChineseNames());
    }

    private Optional<Finding> check(Cited cited, Authors authors, Namesakes namesakes) {
        StyledCitation site = cited.site();
        CitationForm form = cited.form();
        List<Entry> entries = IntStream.range(
                        cited.place(), site.citation().cites().size())
                .mapToObj(place -> new Cited(site, place))
                .takeWhile(work -> work.place() == cited.place() || work.isFurtherYear())
                .flatMap(work -> work.exactEntry().stream())
                .toList();
        if (entries.isEmpty() || !entries.stream().allMatch(entry -> isShortened(entry, form))) {
            return Optional.empty();
        }
        // A semicolon may part two works, so it joins names only if the entry shows them all.
        if (cited.writtenNames().contains(";")
                && entries.stream().anyMatch(entry -> entry.work().moreAuthors())) {
            return Optional.empty();
        }
        int kept = entries.stream().mapToInt(namesakes::namesNeeded).max().orElse(1);
        if (kept >= authors.names().size()) {
            return Optional.empty();
        }
        String etAl = form.serialComma(kept > 1)
                + authors.etAl()
                        .filter(span -> cited.style().isChinese())
                        .map(site.passage()::text)
                        .orElse(form.joiners().etAl());
        Span dropped = site.shown(new Span(
                authors.names().get(kept - 1).span().end(), authors.span().end()));
        String shortened = site.text().substring(site.shown(authors.span()).start(), dropped.start()) + etAl;
        Finding finding =
                error(authors.span(), "“" + cited.writtenNames() + "” should be shortened to “" + shortened + "”.");
        if (!entries.stream().allMatch(Entry::isClean)) {
            return Optional.of(finding.suggesting(
                    "Check the names against the entry, which could not be read with certainty, then shorten them."));
        }
        // Where "et al." ends a sentence, one period serves both.
        boolean beforePeriod = etAl.endsWith(".") && site.charAt(dropped.end()) == '.';
        return Optional.of(site.retyped(
                finding,
                dropped,
                beforePeriod ? etAl.substring(0, etAl.length() - 1) : etAl,
                cited.basis("from " + form.etAlFrom()
                        + " authors on, a citation names only as many as identify the work")));
    }

    private static boolean isShortened(Entry entry, CitationForm form) {
        return entry.work().moreAuthors() || Cited.creators(entry).size() >= form.etAlFrom();
    }
}
