package dev.citegate.rule.intext;

import dev.citegate.citation.Pointer;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import java.util.Optional;

/** One parenthesis names the same authors again for a further year. */
final class RepeatedAuthor implements CiteRule {

    @Override
    public Optional<Finding> check(Cited cited) {
        return cited.previous()
                .filter(previous -> cited.site().isParenthetical()
                        && cited.ownAuthors().isPresent()
                        && canShareNames(previous, cited))
                .flatMap(previous -> cited.authorDate()
                        .filter(pointer -> !pointer.date().isAbsent())
                        .flatMap(pointer -> merged(previous, cited, pointer)));
    }

    /** Two teams that both read "Ito et al." may stay apart, and a year straight after a page could be misread. */
    private static boolean canShareNames(Cited previous, Cited cited) {
        return previous.writtenNames().equals(cited.writtenNames())
                && previous.cite().locator().isEmpty()
                && cited.cite().locator().isEmpty()
                && cited.cite().gloss().isEmpty()
                && cited.exactEntry().isPresent()
                && !cited.exactEntry().equals(previous.exactEntry())
                && cited.exactEntry()
                        .map(Cited::creators)
                        .equals(previous.exactEntry().map(Cited::creators));
    }

    private Optional<Finding> merged(Cited previous, Cited cited, Pointer.AuthorDate pointer) {
        StyledCitation site = cited.site();
        Span gap = site.between(previous.cite().span(), cited.cite().span());
        if (!site.holdsOnly(gap, ",，、;；")) {
            return Optional.empty();
        }
        Finding finding = error(
                cited.cite().span(),
                "“" + cited.writtenNames() + "” is named twice in one citation, where the further year is enough.");
        Span repeated = new Span(gap.start(), site.shown(pointer.dateSpan()).start());
        return Optional.of(site.retyped(
                finding,
                repeated,
                cited.form().betweenYears(),
                cited.basis("the years of one author follow the name, which is given once")));
    }
}
