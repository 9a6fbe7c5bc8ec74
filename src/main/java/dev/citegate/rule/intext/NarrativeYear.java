package dev.citegate.rule.intext;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Block;
import dev.citegate.rule.Finding;
import dev.citegate.style.CitationForm;
import dev.citegate.text.Span;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the names are words of the sentence, the year stands in brackets, and after any possessive. */
final class NarrativeYear implements CiteRule {
    private static final Pattern POSSESSIVE = Pattern.compile("['’]s\\b");

    @Override
    public Optional<Finding> check(Cited cited) {
        Citation citation = cited.site().citation();
        return cited.authorDate()
                .filter(pointer -> !pointer.date().isAbsent()
                        && citation.form() == Citation.Form.NARRATIVE
                        && citation.block().kind() == Block.Kind.PARAGRAPH
                        && citation.cites().size() == 1
                        && cited.exactEntry().isPresent())
                .flatMap(pointer -> check(cited, pointer));
    }

    /** A bare "Ito, 2020" may be a caption's credit or an item of a list, so the sentence must go on after it. */
    private Optional<Finding> check(Cited cited, Pointer.AuthorDate pointer) {
        StyledCitation site = cited.site();
        int names = YearSeparator.endOfNames(cited, pointer);
        Span year = site.shown(pointer.dateSpan());
        int end = site.shown(site.citation().span()).end();
        boolean bare = site.citation().bracket().equals(site.citation().span());
        Matcher possessive =
                POSSESSIVE.matcher(site.text()).region(end, site.text().length());
        boolean owns = possessive.lookingAt();
        char next = site.charAt(site.pastSpaces(end));
        boolean chinese = Character.isIdeographic(next) && next != '年';
        if (!owns && !(bare && (chinese || Character.isLowerCase(next)))) {
            return Optional.empty();
        }
        CitationForm.Brackets brackets = cited.form().brackets();
        String date = bare
                ? (chinese ? "" : " ") + brackets.open() + year.of(site.text()) + brackets.close()
                : site.text().substring(names, end);
        String wanted = (owns ? possessive.group() : "") + date;
        Span written = new Span(names, owns ? possessive.end() : end);
        Span whole = site.citation().span().cover(site.source(written));
        String message = "“" + site.passage().text(whole) + "” should read “" + cited.writtenNames() + wanted + "”.";
        if (!owns && !chinese) {
            return Optional.of(warning(whole, message).suggesting("Put the year in brackets, or the names too."));
        }
        String requirement = "in a sentence the year stands in brackets, after any possessive";
        return Optional.of(site.retyped(error(whole, message), written, wanted, cited.basis(requirement)));
    }
}
