package dev.citegate.rule.intext;

import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import java.util.Optional;

/** What stands before a year is not what the style puts there: a comma in APA, only a space in Chicago. */
final class YearSeparator implements CiteRule {
    private static final String PUNCTUATION = ",，、;；";

    @Override
    public Optional<Finding> check(Cited cited) {
        return cited.authorDate()
                .filter(pointer -> !pointer.date().isAbsent()
                        && cited.hasSettledPunctuation()
                        && !mayBeAnEvent(cited, pointer)
                        && new NarrativeYear().check(cited).isEmpty())
                .flatMap(pointer -> cited.isFurtherYear() ? afterYear(cited, pointer) : afterNames(cited, pointer));
    }

    /** One name and a year that reach no entry, as in "(Expo 2020)", need not be a citation at all. */
    private static boolean mayBeAnEvent(Cited cited, Pointer.AuthorDate pointer) {
        return cited.cite().link() instanceof Link.Orphan
                && cited.site().citation().cites().size() == 1
                && cited.cite().locator().isEmpty()
                && pointer.authors().names().size() == 1
                && pointer.authors().etAl().isEmpty();
    }

    /** The index after the names, and after a group's abbreviation with its bracket. */
    static int endOfNames(Cited cited, Pointer.AuthorDate pointer) {
        StyledCitation site = cited.site();
        int end = site.shown(pointer.abbreviation().orElse(pointer.authors().span()))
                .end();
        return "]〕.".indexOf(site.charAt(end)) >= 0 ? end + 1 : end;
    }

    private Optional<Finding> afterNames(Cited cited, Pointer.AuthorDate pointer) {
        StyledCitation site = cited.site();
        int start = endOfNames(cited, pointer);
        int end = site.shown(pointer.dateSpan()).start();
        if (cited.isNarrative()) {
            boolean comma =
                    pointer.authors().etAl().isPresent() && site.text().startsWith(", (", start) && end == start + 3;
            return comma
                    ? check(cited, new Span(start, start + 2), " ", "no comma stands before the year's bracket")
                    : Optional.empty();
        }
        // A title keeps its comma within the quotation marks, 31/8/2017 is one date, and Chicago has a comma before
        // "n.d.".
        if (start > end
                || "\"”’》〉」/".indexOf(site.charAt(start - 1)) >= 0
                || !(cited.form().beforeUndated().equals(cited.form().beforeYear())
                        || pointer.date().isDated())) {
            return Optional.empty();
        }
        String wanted = cited.form().beforeYear();
        String requirement = wanted.isBlank()
                ? "no comma stands between author and year"
                : "“" + wanted.strip() + "” stands between author and year";
        return check(cited, new Span(start, end), wanted, requirement);
    }

    private Optional<Finding> afterYear(Cited cited, Pointer.AuthorDate pointer) {
        Cite previous = cited.previous().orElseThrow().cite();
        Span gap = cited.site().between(previous.span(), pointer.dateSpan());
        // After a page a semicolon keeps the next year from being read as one, and "2020a,b" has no year to part.
        if (previous.locator().isPresent()
                || cited.cite().locator().isPresent()
                || !Character.isDigit(cited.site().charAt(gap.end()))) {
            return Optional.empty();
        }
        String wanted = cited.form().betweenYears();
        boolean enumerated = cited.style().isChinese() && cited.site().reads(gap, "、");
        return enumerated
                ? Optional.empty()
                : check(cited, gap, wanted, "“" + wanted.strip() + "” parts the years of one author");
    }

    private Optional<Finding> check(Cited cited, Span gap, String wanted, String requirement) {
        StyledCitation site = cited.site();
        if (site.reads(gap, wanted) || !site.holdsOnly(gap, PUNCTUATION)) {
            return Optional.empty();
        }
        Finding finding = error(
                cited.cite().span(),
                "“" + site.passage().text(cited.cite().span()) + "” is punctuated wrongly: " + requirement + ".");
        return Optional.of(site.retyped(finding, gap, wanted, cited.basis(requirement)));
    }
}
