package dev.citegate.report;

/** A report's verdict in one word. It is {@link #FAILED} exactly when its command exits with 1. */
public enum Outcome {
    PASSED("Passed"),
    FAILED("Failed"),
    /** Nothing is wrong, but neither a citation nor a reference was there to be checked. */
    NOT_CHECKED("Nothing checked");

    private final String title;

    Outcome(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
