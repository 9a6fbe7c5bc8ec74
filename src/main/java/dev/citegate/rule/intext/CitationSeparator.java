package dev.citegate.rule.intext;

import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.rule.Finding;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import java.util.Optional;
import java.util.Set;

/** The works of one parenthesis are not parted by semicolons. */
final class CitationSeparator implements CiteRule {
    private static final String PUNCTUATION = ",，、;；";
    private static final Set<String> SIGNALS = Set.of("seealso", "butsee", "cf", "see");

    @Override
    public Optional<Finding> check(Cited cited) {
        return cited.previous()
                .filter(previous -> cited.site().isParenthetical()
                        && cited.ownAuthors().isPresent()
                        && !(previous.cite().link() instanceof Link.Exempt))
                .filter(previous -> previous.cite().gloss().isEmpty())
                .flatMap(previous -> check(previous.cite(), cited));
    }

    private Optional<Finding> check(Cite previous, Cited cited) {
        StyledCitation site = cited.site();
        Optional<Span> leadIn = cited.cite().leadIn();
        if (leadIn.filter(words -> !SIGNALS.contains(Folding.key(site.passage().text(words))))
                .isPresent()) {
            return Optional.empty();
        }
        Span gap = site.between(previous.span(), leadIn.orElse(cited.cite().span()));
        // Between Latin works a Chinese paper may have either semicolon.
        boolean latinPair =
                !cited.hasChineseNames() && !cited.previous().orElseThrow().hasChineseNames();
        if (!site.holdsOnly(gap, PUNCTUATION)
                || (site.style().isChinese() && site.reads(gap, "；"))
                || (latinPair && site.reads(gap, "; "))) {
            return Optional.empty();
        }
        String wanted = site.outerStyle().citations().betweenWorks();
        if (site.reads(gap, wanted)) {
            return Optional.empty();
        }
        Finding finding = error(
                cited.cite().span(),
                "“" + cited.writtenNames() + "” should be parted from the work before it by “" + wanted + "”.");
        return Optional.of(site.retyped(
                finding, gap, wanted, site.outerStyle().title() + ": semicolons part the works of one citation"));
    }
}
