package dev.citegate.rule.entry;

import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Chinese name stays whole: nothing parts the surname from the given name. */
final class ChineseNameSpacing implements StyleRule {
    private static final Pattern PARTED =
            Pattern.compile("(?<!\\p{IsHan})\\p{IsHan}([,，] ?| )\\p{IsHan}{1,2}(?!\\p{IsHan})");

    @Override
    public String id() {
        return "chinese-entry-names";
    }

    @Override
    public boolean needsFields() {
        return false;
    }

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        Span authors = entry.at(Field.AUTHORS).orElse(null);
        if (!entry.style().isChinese() || authors == null) {
            return Optional.empty();
        }
        Rewrite rewrite = entry.rewrite().certain(true);
        Matcher name = PARTED.matcher(entry.text()).region(authors.start(), authors.end());
        while (name.find()) {
            rewrite.replace(name.start(1), name.end(1), "");
        }
        return rewrite.report(this, "a Chinese name is written whole, surname first");
    }
}
