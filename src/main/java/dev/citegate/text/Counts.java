package dev.citegate.text;

/** Numbers in words. */
public final class Counts {

    private Counts() {}

    /** "1 error", "2 errors", "3 entries". */
    public static String of(long count, String noun) {
        String plural = noun.endsWith("ry") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "s";
        return count + " " + (count == 1 ? noun : plural);
    }

    /** A share of 0.153 gives "15%". */
    public static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
