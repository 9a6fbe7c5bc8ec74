package dev.citegate.rule.entry;

import dev.citegate.citation.Family;
import dev.citegate.rule.Finding;
import dev.citegate.work.Doi;
import java.util.Optional;

/** An entry that ends in a DOI or an address has a period after it in some styles, and none in others. */
final class LinkPeriod implements StyleRule {

    @Override
    public boolean needsFields() {
        return false;
    }

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        String text = entry.text().stripTrailing();
        boolean period = text.endsWith(".") || text.endsWith("。");
        int end = period ? text.length() - 1 : text.length();
        boolean doi = endsAt(text, end, entry.work().doi())
                && Doi.isWellFormed(entry.work().doi());
        boolean address = endsAt(text, end, entry.work().url()) && entry.style().family() != Family.NUMERIC;
        if (!(doi || address)
                || entry.form().doi().periodOptional()
                || period == entry.form().doi().period()) {
            return Optional.empty();
        }
        String link = doi ? "the DOI" : "the address";
        return entry.rewrite()
                .certain(true)
                .replace(end, text.length(), period ? "" : ".")
                .report(this, (period ? "no period follows " : "a period follows ") + link);
    }

    private static boolean endsAt(String text, int end, String link) {
        return !link.isEmpty()
                && !link.endsWith(".")
                && !link.endsWith("…")
                && text.startsWith(link, end - link.length());
    }
}
