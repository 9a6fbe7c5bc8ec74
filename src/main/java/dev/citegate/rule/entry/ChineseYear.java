package dev.citegate.rule.entry;

import dev.citegate.rule.Finding;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The year of a Chinese entry is Western, without 民國 or 年. */
final class ChineseYear implements StyleRule {
    private static final Pattern YEAR =
            Pattern.compile("[^（(]*+[（(]((?:(?:中華|中华)?民[國国]? ?(\\d{1,3})|(?:西元|公元)? ?(\\d{4})) ?年?)[a-z]?[）)]");
    private static final int YEAR_BEFORE_REPUBLIC = 1911;

    @Override
    public String id() {
        return "chinese-entry-year";
    }

    @Override
    public boolean needsFields() {
        return false;
    }

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        Matcher year = YEAR.matcher(entry.text());
        if (!entry.style().isChinese() || !year.lookingAt()) {
            return Optional.empty();
        }
        String western = year.group(2) == null
                ? year.group(3)
                : Integer.toString(YEAR_BEFORE_REPUBLIC + Integer.parseInt(year.group(2)));
        return entry.rewrite()
                .certain(true)
                .replaceWhole(year.start(1), year.end(1), western)
                .report(this, "the year is Western, without 民國 or 年");
    }
}
