package dev.citegate.rule.entry;

import dev.citegate.rule.Finding;
import dev.citegate.style.ListForm;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import dev.citegate.work.Initials;
import dev.citegate.work.Name;
import dev.citegate.work.NameFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Commas part the authors, and the style's conjunction stands before the last. */
final class AuthorSeparators implements StyleRule {
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,;，、]*+(?:and|&|＆|與|与|和|及)?\\s*+");

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        List<Span> names = entry.names();
        Rewrite rewrite = entry.rewrite();
        for (int i = 1; i < names.size(); i++) {
            int from = names.get(i - 1).end();
            from += entry.charAt(from) == '.' ? 1 : 0;
            String written = entry.between(from, names.get(i).start());
            String wanted = wanted(entry, i);
            if (!written.equals(wanted) && isJudged(entry, i, written)) {
                rewrite.replace(from, names.get(i).start(), wanted);
            }
        }
        return rewrite.report(this, requirement(entry.form().authors()));
    }

    private static String wanted(StyledEntry entry, int position) {
        ListForm.AuthorList form = entry.form().authors();
        int count = entry.work().authors().size();
        return position < count - 1 || entry.work().moreAuthors() ? form.separator() : form.beforeLast(count);
    }

    /** An "and" next to a group may be part of its name, and names in another script keep their own marks. */
    private static boolean isJudged(StyledEntry entry, int position, String written) {
        Name before = entry.work().authors().get(position - 1);
        Name after = entry.work().authors().get(position);
        if (written.isEmpty()
                || written.contains("\u00A0")
                || !SEPARATOR.matcher(written).matches()) {
            return false;
        }
        if (entry.style().isChinese()) {
            return Folding.hasHan(before.family())
                    && Folding.hasHan(after.family())
                    && before.family().length() > 1
                    && before.family().length() <= 4;
        }
        boolean partOfName = after.literal()
                && (Initials.areAll(after.family())
                        || Character.isLowerCase(after.family().charAt(0)));
        return !before.literal() && !partOfName && !Folding.hasHan(after.family());
    }

    private static String requirement(ListForm.AuthorList form) {
        if (form.form() == NameFormat.WHOLE) {
            return "“、” parts the authors";
        }
        return form.conjunction().isEmpty()
                ? "only commas part the authors"
                : "commas part the authors and “" + form.conjunction() + "” stands before the last";
    }
}
