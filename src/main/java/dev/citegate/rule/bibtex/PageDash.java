package dev.citegate.rule.bibtex;

import dev.citegate.rule.Finding;
import dev.citegate.work.Pages;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A range of pages has two hyphens, which every style and engine prints as a dash. */
final class PageDash implements FieldRule {
    private static final Pattern DASH = Pattern.compile("\\s*+[\\p{Pd}−]++\\s*+");

    @Override
    public String id() {
        return "page-range";
    }

    @Override
    public Set<String> fields() {
        return Set.of("pages");
    }

    @Override
    public Optional<Finding> check(Value value) {
        String typed = value.latex();
        String wanted = Stream.of(typed.split(",", -1)).map(PageDash::dashed).collect(Collectors.joining(","));
        if (wanted.equals(typed)) {
            return Optional.empty();
        }
        Finding finding = warning(value.span(), "The pages " + typed.strip() + " are not parted by two hyphens.")
                .suggesting("Write " + wanted.strip() + ".");
        return Optional.of(value.rewritten(finding, "BibTeX: a range of pages is written with --", wanted));
    }

    /** What runs backwards or stands still, as the article number 061101-1 does, may be no range. */
    private static String dashed(String pages) {
        boolean range = Pages.parse(pages)
                .filter(read -> read.from().isPresent()
                        ? read.to().orElse(0) > read.from().getAsInt()
                                && read.first().length() < 6
                        : (read.first() + " " + read.last()).matches("[ivxl]+ [ivxl]+"))
                .isPresent();
        return range && !pages.matches("[^-]*--[^-]*")
                ? DASH.matcher(pages.stripTrailing()).replaceAll("--")
                : pages;
    }
}
