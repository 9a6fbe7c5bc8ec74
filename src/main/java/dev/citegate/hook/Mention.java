package dev.citegate.hook;

import dev.citegate.text.Span;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One citation in the written text, and where it leads.
 *
 * @param text as the report shows it
 */
record Mention(Kind kind, String text, Span span, Standing standing) {
    /** How it names its source. */
    enum Kind {
        ID,
        PATH,
        DOI,
        AUTHOR_YEAR
    }

    /** What the corpus has for it. */
    sealed interface Standing {}

    record Known(CorpusSource source) implements Standing {}

    /**
     * Not in the corpus, or not as cited.
     *
     * @param reason what follows the citation in a sentence
     */
    record Unknown(String reason) implements Standing {}

    /** Not in the corpus, but perhaps no citation at all: "Fortran (1957)". */
    record Doubtful() implements Standing {}

    /** Not in the corpus, but listed as still to be fetched. */
    record Wanted() implements Standing {}

    Optional<CorpusSource> source() {
        return standing instanceof Known known ? Optional.of(known.source()) : Optional.empty();
    }

    /** The same, once it has turned out to describe another work than its source. */
    Mention disagreeingWith(CorpusSource source) {
        return new Mention(kind, text, span, disagreement(source));
    }

    static Standing disagreement(CorpusSource source) {
        Work work = source.work();
        String authors = work.authors().stream().limit(3).map(Name::family).collect(Collectors.joining(", "));
        return new Unknown("does not agree with " + source.name() + ", which is "
                + (authors + " (" + work.issued().label() + ") " + work.title())
                        .replace("()", "")
                        .strip());
    }
}
