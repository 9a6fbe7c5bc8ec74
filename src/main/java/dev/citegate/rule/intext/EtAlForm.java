package dev.citegate.rule.intext;

import dev.citegate.citation.Authors;
import dev.citegate.rule.Finding;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import java.util.Optional;

/** "et al." is misspelt, or has a comma before it that it should not have. */
final class EtAlForm implements CiteRule {

    @Override
    public Optional<Finding> check(Cited cited) {
        return cited.ownAuthors().flatMap(authors -> authors.etAl().flatMap(etAl -> check(cited, authors, etAl)));
    }

    private Optional<Finding> check(Cited cited, Authors authors, Span etAl) {
        StyledCitation site = cited.site();
        String written = site.passage().text(etAl);
        boolean chinese = cited.style().isChinese();
        // "and colleagues" is prose, not a misspelling.
        boolean latinWords = Folding.key(written).startsWith("eta");
        boolean wrongLanguage = chinese
                ? latinWords && cited.hasChineseNames()
                : Folding.hasHan(written) && cited.hasSettledPunctuation();
        if (!wrongLanguage && (chinese || !latinWords)) {
            return Optional.empty();
        }
        int names = authors.names().size();
        int start = site.shown(authors.names().get(names - 1).span()).end();
        int end = site.shown(etAl).end();
        Span tail = new Span(start, !written.endsWith(".") && site.charAt(end) == '.' ? end + 1 : end);
        String wanted =
                cited.form().serialComma(names > 1) + cited.form().joiners().etAl();
        if (site.reads(tail, wanted)) {
            return Optional.empty();
        }
        String right = site.text().substring(site.shown(authors.span()).start(), start) + wanted;
        Finding finding = error(authors.span(), "“" + cited.writtenNames() + "” should read “" + right + "”.");
        return Optional.of(site.retyped(
                finding,
                tail,
                wanted,
                cited.basis("further authors are written “"
                        + cited.form().joiners().etAl().strip() + "”")));
    }
}
