package dev.citegate.rule.entry;

import dev.citegate.manuscript.Capability;
import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import dev.citegate.work.Pages;
import dev.citegate.work.WorkType;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A page range has the style's dash, digits and label. */
final class PageRange implements StyleRule {
    private static final Pattern LABEL = Pattern.compile("(?<![\\p{Alpha}.])(?:pp?\\.|頁|页) ?$");
    private static final int LONGEST_LABEL = 4;

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        Span span = entry.at(Field.PAGES).orElse(null);
        Pages pages = span == null ? null : Pages.parse(span.of(entry.text())).orElse(null);
        if (span == null || pages == null) {
            return Optional.empty();
        }
        Matcher label = LABEL.matcher(entry.text())
                .region(Math.max(0, span.start() - LONGEST_LABEL), span.start())
                .useTransparentBounds(true);
        int start = label.find() ? label.start() : span.start();
        String written = entry.between(start, span.start());
        String wanted = label(entry, pages, written, start);
        String range = range(entry, pages, span.of(entry.text()));
        Rewrite rewrite =
                entry.rewrite().replace(start, span.start(), wanted).replaceWhole(span.start(), span.end(), range);
        if (entry.style().isChinese() && entry.is(WorkType.ARTICLE) && "頁页".indexOf(entry.charAt(span.end())) >= 0) {
            rewrite.replace(span.end(), span.end() + 1, "");
        }
        return rewrite.report(this, "these pages are written as “" + wanted + range + "”");
    }

    private static String label(StyledEntry entry, Pages pages, String written, int start) {
        boolean journal = entry.is(WorkType.ARTICLE) && !entry.work().volume().isEmpty();
        String latin = pages.isRange() ? "pp. " : "p. ";
        return switch (entry.form().pages().label()) {
            case IN_PARENTHESES -> journal || (written.isEmpty() && entry.charAt(start - 1) != '(') ? "" : latin;
            case ALWAYS -> pages.isRange() && (!written.isEmpty() || entry.charAt(start - 2) == ',') ? latin : written;
            case NOT_IN_ARTICLES -> journal || (entry.style().isChinese() && entry.is(WorkType.ARTICLE)) ? "" : written;
            case ANY -> written;
        };
    }

    /** Two hyphens are how Markdown and LaTeX spell an en dash. */
    private static String range(StyledEntry entry, Pages pages, String written) {
        boolean numeric = pages.from().isPresent()
                && pages.to().isPresent()
                && pages.from().getAsInt() < pages.to().getAsInt();
        if (!pages.isRange() || !numeric || !entry.form().pages().dash() || written.contains(".")) {
            return written;
        }
        String last = entry.form().pages().inFull() ? pages.expanded().last() : pages.last();
        // A PDF's fonts do not reliably tell a dash from a hyphen.
        boolean typeset = entry.draft().manuscript().has(Capability.PAGES) && last.equals(pages.last());
        return typeset ? written : pages.first() + (written.contains("--") ? "--" : "–") + last;
    }
}
