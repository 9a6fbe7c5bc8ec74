package dev.citegate.style;

/**
 * How a style writes where an article appeared, given by example: volume 12, issue 3 and pages 45 to 67 of "Journal",
 * and 2020 if the year stands among them.
 *
 * @param model such as "Journal, 12(3), 45–67."; empty if the profile does not say
 */
public record SourceForm(String model) {
    public boolean isStated() {
        return !model.isEmpty();
    }

    /** What stands between the journal and its volume, with any year: ", vol. ". */
    public String beforeVolume() {
        return between("Journal", "12");
    }

    public String beforeIssue() {
        return between("12", "3");
    }

    /** The bracket that closes the issue, or empty. */
    public String afterIssue() {
        return model.contains("3)") ? ")" : "";
    }

    /** The mark that follows the issue and its bracket. */
    public String pastIssue() {
        return between("3" + afterIssue(), "45").substring(0, 1);
    }

    /** Whether the year stands between the issue and the pages. */
    public boolean pagesFollowYear() {
        return between("3", "45").contains("2020");
    }

    /** What stands before the pages, after any bracket that closes there: ", pp. ". */
    public String beforePages() {
        return between(pagesFollowYear() ? "2020" : "3", "45").replace(")", "");
    }

    public String dash() {
        return between("45", "67");
    }

    /** The mark that follows the pages. */
    public String pastPages() {
        return model.substring(model.indexOf("67") + 2).substring(0, 1);
    }

    private String between(String first, String second) {
        return isStated() ? model.substring(model.indexOf(first) + first.length(), model.indexOf(second)) : "";
    }
}
