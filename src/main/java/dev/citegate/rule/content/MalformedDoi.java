package dev.citegate.rule.content;

import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.work.Doi;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What is labelled as a DOI must look like one. */
public final class MalformedDoi implements ContentRule {
    private static final Pattern LABELLED = Pattern.compile("(?i)\\bdoi(?:\\.org/|\\s?[:：]|\\s(?=10\\.))\\s*+(\\S*+)");

    @Override
    public Optional<Finding> check(Entry entry, Draft draft) {
        String doi = entry.work().doi();
        if (Doi.isWellFormed(doi) && !isCutOff(doi) && !entry.text().contains(doi + "...")) {
            return Optional.empty();
        }
        Matcher label = LABELLED.matcher(entry.text());
        if (!mentionsDoi(entry.text()) || !label.find() || (doi.isEmpty() && isOtherAddress(label.group(1)))) {
            return Optional.empty();
        }
        return Optional.of(error(
                        entry.passage().source(label),
                        "“" + label.group().strip()
                                + "” is not a whole DOI, which is 10., four or more digits, a slash and a suffix.")
                .suggesting("Copy the DOI from the work's own page."));
    }

    private static boolean mentionsDoi(String text) {
        return text.contains("doi") || text.contains("DOI") || text.contains("Doi");
    }

    private static boolean isCutOff(String doi) {
        return doi.endsWith("…") || doi.endsWith("-");
    }

    /** A short DOI, or a DOI that only the link's encoding or its target holds. */
    private static boolean isOtherAddress(String value) {
        return value.startsWith("10/")
                || value.contains("%2F")
                || value.contains("%2f")
                || !Doi.in(value).isEmpty();
    }
}
