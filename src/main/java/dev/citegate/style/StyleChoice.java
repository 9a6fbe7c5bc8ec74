package dev.citegate.style;

/** The style that a draft is held to, and why. */
public record StyleChoice(Profile profile, Origin chosenBy, Detection detection) {
    /** Who chose the style. */
    public enum Origin {
        OPTION,
        RECORD,
        DETECTED,
        /** Nothing fitted, so APA 7 is assumed and no style rule applies. */
        ASSUMED
    }

    public StyleChoice(Style style, Origin origin, Detection detection) {
        this(style.profile(), origin, detection);
    }

    /** No style's rules apply. */
    public static StyleChoice none(Detection detection) {
        return new StyleChoice(Profiles.assumed(), Origin.ASSUMED, detection);
    }

    /** Whether the author asked for this profile. */
    public boolean isNamed() {
        return chosenBy == Origin.OPTION || chosenBy == Origin.RECORD;
    }

    /** Whether entries are compared with each other: no style fits, or only a sheet that nobody named could judge them. */
    public boolean holdsListToItself() {
        return chosenBy == Origin.ASSUMED
                || (chosenBy == Origin.DETECTED && profile.entries() == Profile.EntryCheck.BY_SHEET);
    }

    /** The profile as a {@link Style}. Any other counts as a house style here, so APA 7 is assumed. */
    public Style style() {
        return profile.style().orElse(Style.APA);
    }

    /** Who chose {@link #style}. */
    public Origin origin() {
        return profile.style().isPresent() ? chosenBy : Origin.ASSUMED;
    }

    /** Whether the author asked for {@link #style}. */
    public boolean isConfigured() {
        return isNamed() && profile.style().isPresent();
    }
}
