package dev.citegate.catalog.retraction;

import dev.citegate.catalog.Notice;
import dev.citegate.text.Folding;
import dev.citegate.work.Doi;
import dev.citegate.work.Work;
import org.apache.commons.lang3.StringUtils;

/**
 * One row of the Retraction Watch data: a work, and a notice about it. What the row lacks is empty, or 0.
 *
 * @param doi in lower case
 * @param title as {@link #titleKey} gives it
 * @param authors their names as folded words
 */
record WatchRow(String doi, String pmid, String title, int year, String authors, String noticePmid, Notice notice) {
    /** A shorter title, such as "Editorial", is borne by many works of one year. */
    private static final int TELLING_TITLE_LENGTH = 20;

    static String titleKey(String title) {
        return Folding.key(RetractionTitles.unstamped(title));
    }

    boolean isAbout(Work work) {
        String citedDoi = Doi.key(work.doi());
        if (RetractionTitles.isOfNotice(work.title()) && !titleKey(work.title()).equals(title)) {
            return false;
        }
        if (!doi.isEmpty() && !citedDoi.isEmpty()) {
            return doi.equals(citedDoi);
        }
        if (!pmid.isEmpty() && !work.pmid().isEmpty()) {
            return pmid.equals(work.pmid());
        }
        boolean citesTheNotice = (!citedDoi.isEmpty() && citedDoi.equals(Doi.key(notice.doi())))
                || (!noticePmid.isEmpty() && noticePmid.equals(work.pmid()));
        return !citesTheNotice && hasTitleAndYearOf(work) && hasAuthorOf(work);
    }

    private boolean hasTitleAndYearOf(Work work) {
        return !title.isEmpty() && year > 0 && year == work.issued().year() && title.equals(titleKey(work.title()));
    }

    /** A retracted copy has the very title of the honest work that it plagiarised. */
    private boolean hasAuthorOf(Work work) {
        if (authors.isEmpty() || work.creators().isEmpty()) {
            return title.length() >= TELLING_TITLE_LENGTH;
        }
        String padded = " " + authors + " ";
        return work.creators().stream().anyMatch(name -> padded.contains(" " + lastWord(name.family()) + " "));
    }

    private static String lastWord(String surname) {
        return StringUtils.substringAfterLast(" " + Folding.words(surname), ' ');
    }
}
