package dev.citegate.rule.intext;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Locator;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.CitationForm;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cited page is not labelled or set off as the style asks. */
final class LocatorForm implements FormatRule {
    private static final Pattern PAGES =
            Pattern.compile("[A-Za-z]?\\d++(?:\\s?(?:--|[-–—‐‑,])\\s?[A-Za-z]?\\d++)*+|[ivxl]++(?:[-–][ivxl]++)?");
    private static final Pattern HYPHENATED = Pattern.compile("(\\d{1,6})-(\\d{1,6})");
    private static final Pattern YEAR = Pattern.compile("(?:1[5-9]|20)\\d\\d[a-z]?");

    @Override
    public List<Finding> check(Draft draft) {
        return StyledCitation.of(draft, style -> style.citations().pages().settled()).stream()
                .filter(site -> site.citation().form() != Citation.Form.SUPERSCRIPT)
                .flatMap(site -> site.works().stream())
                .flatMap(cited -> check(cited).stream())
                .toList();
    }

    private Optional<Finding> check(Cited cited) {
        return cited.cite()
                .locator()
                .filter(locator -> cited.hasSettledPunctuation() && isPlainlyPages(locator))
                .flatMap(locator -> check(cited, locator));
    }

    private static boolean isPlainlyPages(Locator locator) {
        return locator.isPage()
                && PAGES.matcher(locator.value()).matches()
                && !(locator.label().isEmpty() && YEAR.matcher(locator.value()).matches());
    }

    private Optional<Finding> check(Cited cited, Locator locator) {
        StyledCitation site = cited.site();
        Span shown = site.shown(locator.span());
        Span written = new Span(site.back(shown.start(), ",，:："), shown.end());
        CitationForm.PageForm pages = cited.form().pages();
        String page = ChineseScript.match(pages.label(locator.value()), site.surroundings()) + value(cited, locator);
        char previous = site.charAt(written.start() - 1);
        String before = "(（[".indexOf(previous) >= 0 ? "" : pages.before();
        if (";；".indexOf(previous) >= 0
                || site.reads(written, before + page)
                || isChineseVariant(cited, written.of(site.text()), before, locator)) {
            return Optional.empty();
        }
        String model = (before.isBlank() ? "" : before) + page;
        Finding finding = error(
                locator.span(),
                "The cited page “" + written.of(site.text()).strip() + "” should read “" + model + "”.");
        String requirement =
                (pages.one().isEmpty() ? "a cited page stands bare" : "a cited page follows a comma and its label")
                        + (page.endsWith(locator.value()) ? "" : ", and a range takes an en dash");
        return Optional.of(site.retyped(finding, written, before + page, cited.basis(requirement)));
    }

    /** Only a rising pair is surely a range: a manual may number a page "3-2". */
    private static String value(Cited cited, Locator locator) {
        Matcher range = HYPHENATED.matcher(locator.value());
        boolean dashed = cited.style().list().pages().dash()
                && !cited.site().style().isChinese()
                && !locator.label().equals("p.")
                && range.matches()
                && Integer.parseInt(range.group(1)) < Integer.parseInt(range.group(2));
        return dashed ? locator.value().replace('-', '–') : locator.value();
    }

    /** 頁 is right in either script, with or without its space. */
    private static boolean isChineseVariant(Cited cited, String written, String before, Locator locator) {
        return cited.style().isChinese()
                && written.replace('页', '頁').replace("頁 ", "頁").equals(before + "頁" + locator.value());
    }
}
