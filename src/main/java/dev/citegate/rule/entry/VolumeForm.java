package dev.citegate.rule.entry;

import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.style.SourceForm;
import dev.citegate.text.Span;
import dev.citegate.work.WorkType;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** A journal's volume and issue are written as the style has them. */
final class VolumeForm implements StyleRule {
    private static final Pattern LABEL = Pattern.compile("(?i), (vol(?:\\.|ume) ?)");
    private static final Pattern BEFORE_ISSUE = Pattern.compile("(?i),? (?:\\(|no\\. ?|issue )");
    private static final Pattern ISSUE_LABEL = Pattern.compile("(?i), (?:no\\. ?|issue )");

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        Span journal = entry.at(Field.CONTAINER).orElse(null);
        Span volume = entry.at(Field.VOLUME).orElse(null);
        if (!entry.is(WorkType.ARTICLE) || journal == null || volume == null) {
            return Optional.empty();
        }
        String gap = entry.between(journal.end(), volume.start());
        SourceForm form = entry.form().source();
        String model = StringUtils.stripEnd(form.model(), ".");
        if (!form.isStated() || entry.style().isChinese()) {
            return Optional.empty();
        }
        if (LABEL.matcher(form.beforeVolume()).matches()) {
            return LABEL.matcher(gap).matches()
                    ? labelled(entry, journal, volume)
                    : foreignIf(
                            !Strings.CI.contains(gap, "vol"),
                            entry,
                            volume,
                            StringUtils.substringBefore(model, "3") + "3");
        }
        return form.beforeVolume().equals(", ")
                ? compact(entry, journal, volume)
                : foreignIf(hasComma(gap), entry, volume, model);
    }

    /** As APA, MLA and IEEE set off a volume. A series between journal and volume has its comma in any style. */
    private static boolean hasComma(String gap) {
        return gap.equals(", ") || LABEL.matcher(gap).matches();
    }

    /** Another style's numbering puts year and pages elsewhere too, so it is a matter for conversion. */
    private Optional<Finding> foreignIf(boolean foreign, StyledEntry entry, Span volume, String model) {
        if (!foreign || !entry.entry().isClean()) {
            return Optional.empty();
        }
        return Optional.of(error(
                        entry.source(volume),
                        "In " + entry.style().title() + ", the source of an article is written as “" + model + "”.")
                .suggesting(FieldOrder.advice(entry)));
    }

    private Optional<Finding> labelled(StyledEntry entry, Span journal, Span volume) {
        Rewrite rewrite = entry.rewrite();
        rewrite.replace(journal.end(), volume.start(), ", vol. ");
        entry.at(Field.ISSUE)
                .filter(issue -> ISSUE_LABEL
                        .matcher(entry.between(volume.end(), issue.start()))
                        .matches())
                .ifPresent(issue -> rewrite.replace(volume.end(), issue.start(), ", no. "));
        return rewrite.report(this, "volume and issue are written as “vol. 12, no. 3”");
    }

    private Optional<Finding> compact(StyledEntry entry, Span journal, Span volume) {
        Rewrite rewrite = entry.rewrite();
        Matcher label = LABEL.matcher(entry.between(journal.end(), volume.start()));
        if (label.matches()) {
            rewrite.replace(journal.end() + label.start(1), volume.start(), "");
        }
        Optional<Span> issue = entry.at(Field.ISSUE);
        if (issue.isPresent()
                && BEFORE_ISSUE
                        .matcher(entry.between(volume.end(), issue.get().start()))
                        .matches()) {
            int end = issue.get().end();
            rewrite.replace(volume.end(), issue.get().start(), "(")
                    .replace(end, end, entry.charAt(end) == ')' ? "" : ")");
        }
        int end = issue.orElse(volume).end();
        int colon = entry.charAt(end) == ')' ? end + 1 : end;
        entry.at(Field.PAGES)
                .filter(pages -> entry.between(colon, pages.start()).strip().equals(":"))
                .ifPresent(pages -> rewrite.replace(colon, pages.start(), ", "));
        return rewrite.report(this, "volume, issue and pages are written as “12(3), 45–67”");
    }
}
