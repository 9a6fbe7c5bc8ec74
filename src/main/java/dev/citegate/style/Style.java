package dev.citegate.style;

import dev.citegate.citation.Family;
import dev.citegate.text.Ids;
import java.util.Arrays;
import java.util.Optional;

/** Names for seven of the profiles. {@link Profiles} has them all. */
public enum Style {
    APA,
    APA_ZH,
    CHICAGO_AUTHOR_DATE,
    CHICAGO_NOTES,
    MLA,
    IEEE,
    VANCOUVER;

    public static Optional<Style> byId(String id) {
        return Arrays.stream(values())
                .filter(style -> style.id().equalsIgnoreCase(id))
                .findFirst();
    }

    public Profile profile() {
        return Profiles.named(id());
    }

    public String id() {
        return Ids.of(this);
    }

    public String title() {
        return profile().title();
    }

    public Family family() {
        return profile().family();
    }

    /** The style that governs one work: in Chinese APA, a work in a Latin script follows APA 7. */
    public Style governing(String namesOrTitle) {
        return profile().governing(namesOrTitle).style().orElseThrow();
    }
}
