package dev.citegate.catalog.library;

import dev.citegate.catalog.CatalogRecord;
import java.util.regex.Pattern;

/** A work of a bibliography, and whether its annotation says that its age is no fault. */
record AnnotatedWork(CatalogRecord record, boolean seminal) {
    private static final Pattern PRAISE =
            Pattern.compile("(?i)\\b(not |non-?)?(?:an? )?(?:seminal|foundational)\\b(\\W{0,4}(?:no|false)\\b)?|奠基");

    static boolean callsSeminal(String annotation) {
        return PRAISE.matcher(annotation).results().anyMatch(words -> words.group(1) == null && words.group(2) == null);
    }
}
