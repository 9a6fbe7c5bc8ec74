package dev.citegate.audit;

import dev.citegate.catalog.union.Catalog;
import dev.citegate.rule.Settings;
import dev.citegate.style.Detection;
import dev.citegate.style.Profile;
import java.util.Optional;
import java.util.function.Function;

/**
 * One manuscript and all that its audit goes by.
 *
 * @param style the one that the user named
 * @param advisor asked for a style when none is configured and none fits
 */
public record Job(
        Input input,
        Purpose purpose,
        Optional<Profile> style,
        RecordRequirements brief,
        Settings settings,
        Catalog catalog,
        Rulebook rulebook,
        Function<Detection, Optional<Profile>> advisor) {

    /** How far the text may be changed. */
    public sealed interface Purpose {
        /** Single corrections only. */
        record Correct() implements Purpose {}

        /** Phase 5a, which also converts a draft that needs it and rebuilds a missing list. */
        record Phase() implements Purpose {}

        /**
         * A conversion that the user asked for.
         *
         * @param keepsFields false if the result is mere text, which no reference manager will refresh
         */
        record Convert(Profile target, boolean keepsFields) implements Purpose {}
    }
}
