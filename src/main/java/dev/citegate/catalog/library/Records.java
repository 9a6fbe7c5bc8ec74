package dev.citegate.catalog.library;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the readers of all formats do alike. */
final class Records {
    private static final Pattern DATE =
            Pattern.compile("(?<!\\d)(\\d{4})(?!\\d)(?:[-/](0?[1-9]|1[0-2])(?!\\d)(?:[-/](\\d{1,2})(?!\\d))?)?");
    private static final Set<String> AND_OTHERS = Set.of("others", "etal", "aletal", "alet");

    private Records() {}

    /** Exporters write "et al." as if it were one more author. */
    static CatalogRecord of(Work work, Provider provider, List<String> otherContainers) {
        List<Name> named = work.authors().stream()
                .filter(name -> !AND_OTHERS.contains(Folding.key(name.display())))
                .toList();
        Work tidy = work.toBuilder()
                .authors(named)
                .moreAuthors(work.moreAuthors() || named.size() < work.authors().size())
                .build();
        List<String> containers =
                otherContainers.stream().filter(name -> !name.isBlank()).toList();
        return new CatalogRecord(tidy, provider, List.of(), List.of(), containers, List.of(), "");
    }

    /** The first date in a text such as "2020-05-03", "2020///" or "May 2020". */
    static WorkDate date(String text) {
        Matcher date = DATE.matcher(text);
        if (date.find()) {
            return WorkDate.of(number(date.group(1)), number(date.group(2)), number(date.group(3)));
        }
        return Lexicon.IN_PRESS.matches(text) ? WorkDate.of(WorkDate.Kind.IN_PRESS) : WorkDate.ABSENT;
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
