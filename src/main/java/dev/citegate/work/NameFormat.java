package dev.citegate.work;

/** How a style writes a person's name. */
public enum NameFormat {
    /** Ito, K. A., Jr. */
    INVERTED_INITIALS,
    /** Ito, Kei, and Min Park */
    FIRST_INVERTED,
    /** K. A. Ito */
    INITIALS_FIRST,
    /** Ito KA Jr */
    BARE_INITIALS,
    /** 周子晴 */
    WHOLE;

    /**
     * A name without given names, such as a group's, stays as it is.
     *
     * @param first whether it opens its list
     */
    public String write(Name name, boolean first) {
        if (name.given().isEmpty()) {
            return name.display();
        }
        String given = Initials.tidied(name.given());
        String suffix = name.suffix().isEmpty() ? "" : " " + name.suffix();
        String setOff = suffix.isEmpty() ? "" : "," + suffix;
        return switch (this) {
            case INVERTED_INITIALS -> name.family() + ", " + Initials.dotted(given) + setOff;
            case INITIALS_FIRST -> Initials.dotted(given) + " " + name.family() + suffix;
            case BARE_INITIALS -> name.family() + " " + Initials.bare(given) + suffix.replace(".", "");
            case FIRST_INVERTED -> first ? name.family() + ", " + given + setOff : WHOLE.write(name, false);
            case WHOLE -> given + " " + name.family() + suffix;
        };
    }
}
