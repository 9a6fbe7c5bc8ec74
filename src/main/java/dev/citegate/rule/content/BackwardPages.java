package dev.citegate.rule.content;

import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.work.Pages;
import java.util.Optional;

/** A page range cannot end before it starts. */
public final class BackwardPages implements WorkRule {

    @Override
    public Optional<Finding> check(Entry entry, Draft draft) {
        return Pages.parse(entry.work().pages())
                .filter(Pages::runsBackwards)
                .filter(pages -> !isElectronic(pages))
                .map(pages -> warning(
                                entry.spanOrWhole(Field.PAGES), "The pages " + pages.display() + " run backwards.")
                        .suggesting("Check the first and the last page."));
    }

    /** Publishers count "104512–9" as an article number and its length, and "1203.e4" as an extra page. */
    private static boolean isElectronic(Pages pages) {
        return pages.first().length() > 5
                || pages.first().contains(".")
                || pages.last().contains(".");
    }
}
