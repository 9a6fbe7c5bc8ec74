package dev.citegate.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The lower-case, hyphenated names that enum constants and rules have in options and reports. */
public final class Ids {
    private static final ClassValue<String> OF_CLASS = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            return String.join("-", StringUtils.splitByCharacterTypeCamelCase(type.getSimpleName()))
                    .toLowerCase(Locale.ROOT);
        }
    };

    private Ids() {}

    /** {@code OrphanCitation} gives "orphan-citation". */
    public static String of(Class<?> type) {
        return OF_CLASS.get(type);
    }

    /** {@code CASE_STUDY} gives "case-study". */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * The constant that a user typed, in any case and with any separator.
     *
     * @param what the kind of thing, for the message if there is no such constant
     */
    public static <E extends Enum<E>> E parse(Class<E> type, String typed, String what) {
        List<E> all = List.of(type.getEnumConstants());
        return all.stream()
                .filter(constant -> Folding.key(constant.name()).equals(Folding.key(typed)))
                .findFirst()
                .orElseThrow(() -> new InputException("unknown " + what + " \"" + typed + "\"; use one of "
                        + all.stream().map(Ids::of).collect(Collectors.joining(", "))));
    }

    /** The message for a name that is not among the known ones, with the one that was probably meant. */
    public static String unknown(String what, String typed, Collection<String> known) {
        return "unknown " + what + " \"" + typed + "\""
                + Similarity.nearest(typed, known)
                        .map(nearest -> "; did you mean \"" + nearest + "\"?")
                        .orElse("");
    }
}
