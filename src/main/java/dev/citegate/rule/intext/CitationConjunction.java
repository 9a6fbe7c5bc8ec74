package dev.citegate.rule.intext;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Link;
import dev.citegate.manuscript.Block;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import java.util.Optional;
import java.util.Set;

/** The last of several names is joined by the wrong one of "and", "&amp;", 、 and 與. */
final class CitationConjunction implements CiteRule {
    private static final Set<String> CHINESE_WORDS = Set.of("與", "与", "和", "及");
    private static final Set<String> SIGNS = Set.of("and", "&", "＆", "、", "");

    @Override
    public Optional<Finding> check(Cited cited) {
        return cited.ownAuthors()
                .filter(authors -> authors.names().size() > 1 && authors.etAl().isEmpty())
                .filter(authors -> areSeveral(cited, authors))
                .flatMap(authors -> check(cited, authors));
    }

    /** The "and" of "Food and Drug Administration" joins no authors. */
    private static boolean areSeveral(Cited cited, Authors authors) {
        if (cited.cite().link() instanceof Link.Listed listed) {
            return Cited.creators(listed.target()).size() > 1
                    || listed.target().work().moreAuthors();
        }
        return authors.conjunction().isPresent()
                && authors.names().stream()
                        .allMatch(mention -> mention.name().family().indexOf(' ') < 0);
    }

    private Optional<Finding> check(Cited cited, Authors authors) {
        StyledCitation site = cited.site();
        int count = authors.names().size();
        Span gap = site.between(
                authors.names().get(count - 2).span(),
                authors.names().get(count - 1).span());
        String word = gap.of(site.text())
                .replace(',', ' ')
                .replace('，', ' ')
                .replace('\u00A0', ' ')
                .strip();

        if (!(SIGNS.contains(word) || CHINESE_WORDS.contains(word)) || isTolerated(cited, word)) {
            return Optional.empty();
        }
        String conjunction = ChineseScript.match(cited.form().conjunction(cited.isNarrative()), site.surroundings());
        String wanted = cited.form().serialComma(count > 2) + conjunction;
        // A missing serial comma is no matter in names that are to be shortened anyway.
        if (site.reads(gap, wanted) || (count >= cited.form().etAlFrom(true) && site.reads(gap, conjunction))) {
            return Optional.empty();
        }
        String requirement = (cited.isNarrative() ? "in a sentence" : "in parentheses") + " the last name follows “"
                + wanted.strip() + "”";
        Finding finding = error(
                authors.span(), "The names in “" + cited.writtenNames() + "” are joined wrongly: " + requirement + ".");
        return Optional.of(site.retyped(finding, gap, wanted, cited.basis(requirement)));
    }

    private static boolean isTolerated(Cited cited, String word) {
        StyledCitation site = cited.site();
        if (cited.hasChineseNames() && !site.style().isChinese()) {
            return true;
        }
        if (!cited.isNarrative()) {
            return !cited.hasSettledPunctuation();
        }
        // A style of another language leaves an English sentence its own word.
        if (word.equals("and")
                && !cited.style().isChinese()
                && !cited.form().conjunction(true).contains(word)) {
            return true;
        }
        boolean inTable = site.citation().block().kind() == Block.Kind.TABLE_CELL;
        return CHINESE_WORDS.contains(word)
                || (!cited.hasChineseNames() && (word.isEmpty() || word.equals("、")))
                || (site.style().citations().ampersandInTables() && inTable && word.equals("&"));
    }
}
