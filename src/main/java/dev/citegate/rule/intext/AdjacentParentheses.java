package dev.citegate.rule.intext;

import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Edit;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A citation stands back to back with another, or with a parenthesis that could hold it. */
final class AdjacentParentheses implements FormatRule {
    private static final int LONGEST_ASIDE = 120;
    /** An abbreviation such as "(PHQ-9)", or an aside that opens with "e.g.," or "i.e.,". */
    private static final Pattern ASIDE =
            Pattern.compile("(?<= )\\((?:[A-Z]{2}[A-Z\\d-]*+s?|(?:e\\.g|i\\.e)\\., [^();]++)\\)$");

    @Override
    public List<Finding> check(Draft draft) {
        List<Finding> findings = new ArrayList<>();
        List<StyledCitation> sites = StyledCitation.all(draft);
        for (int i = 0; i < sites.size(); i++) {
            StyledCitation site = sites.get(i);
            Span own = site.shown(site.citation().span());
            int close = site.back(own.start(), "") - 1;
            if (!site.isParenthetical()
                    || !")）".contains(String.valueOf(site.charAt(close)))
                    || "(（".indexOf(site.charAt(own.start())) < 0) {
                continue;
            }
            StyledCitation earlier = sites.get(Math.max(0, i - 1));
            if (i > 0 && earlier.citation().span().contains(site.passage().source(close, close + 1))) {
                if (earlier.isParenthetical()) {
                    findings.add(merged(earlier, site, new Span(close, own.start() + 1)));
                }
            } else if (site.style().citations().absorbsAsides()
                    // "**Sleep Index (SI)**" is a term, into which no citation fits.
                    && site.passage().has(Mark.BOLD, close) == site.passage().has(Mark.BOLD, own.start())
                    && ASIDE.matcher(site.text().substring(Math.max(0, close - LONGEST_ASIDE), close + 1))
                            .find()) {
                findings.add(afterAside(site, new Span(close, own.start() + 1)));
            }
        }
        return findings;
    }

    /** "(WHO) (WHO, 2024)" needs its abbreviation only once. */
    private Finding afterAside(StyledCitation site, Span seam) {
        String names = site.works().get(0).writtenNames();
        int start = seam.start() - names.length();
        return site.text().startsWith("(" + names, start - 1) && site.text().startsWith(names, seam.end())
                ? site.retyped(found(site), new Span(start, seam.end()), "", basis(site))
                : site.retyped(found(site), seam, "; ", basis(site));
    }

    /** The markers that followed the first parenthesis go before those of the second. */
    private Finding merged(StyledCitation first, StyledCitation second, Span seam) {
        String separator = (first.outerStyle().isChinese() ? first : second)
                .outerStyle()
                .citations()
                .betweenWorks();
        Span own = second.citation().span();
        boolean sameBrackets =
                first.charAt(seam.start()) == second.charAt(second.shown(own).end() - 1);
        Span markers =
                new Span(first.citation().span().end(), first.markers().extent().end());
        String source = second.draft().source();
        if (!sameBrackets) {
            return found(second).suggesting("Join them, with a semicolon between the works.");
        }
        if (markers.isEmpty()) {
            return second.retyped(found(second), seam, separator, basis(second));
        }
        String gap = source.substring(markers.end(), Math.max(markers.end(), own.start()));
        if (!gap.isBlank()) {
            return found(second).suggesting("Join them, with a semicolon between the works.");
        }
        String joint = gap.contains("\n") ? separator.strip() + gap : separator;
        return found(second)
                .fixedBy(Fix.of(
                        basis(second),
                        Edit.replace(second.source(seam), joint),
                        new Edit(Span.at(own.end()), markers.of(source), markers)));
    }

    private Finding found(StyledCitation site) {
        return error(
                site.citation().span(),
                "“" + site.citation().text() + "” stands back to back with another parenthesis.");
    }

    private static String basis(StyledCitation site) {
        return site.style().title() + ": parentheses that meet are joined by a semicolon";
    }
}
