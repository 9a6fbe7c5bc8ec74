package dev.citegate.hook;

import dev.citegate.text.Folding;
import java.util.Optional;
import java.util.stream.Stream;

/** The GRADE levels of evidence, weakest first. Wording is measured on the same scale: by the level that it needs. */
enum Grade {
    VERY_LOW,
    LOW,
    MODERATE,
    HIGH;

    /** Reads "very_low", "⊕⊕⊕◯ Moderate" or "LOW (one small trial)". */
    static Optional<Grade> parse(String text) {
        String words = Folding.words(text) + " ";
        return Stream.of(values())
                .filter(grade -> words.startsWith(Folding.words(grade.name()) + " "))
                .findFirst();
    }

    boolean isAbove(Grade other) {
        return compareTo(other) > 0;
    }

    String label() {
        return name().replace('_', ' ');
    }
}
