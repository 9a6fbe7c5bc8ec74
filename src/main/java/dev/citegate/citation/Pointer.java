package dev.citegate.citation;

import dev.citegate.manuscript.Note;
import dev.citegate.reference.Reading;
import dev.citegate.text.Span;
import dev.citegate.work.WorkDate;
import java.util.Optional;

/** What a citation says to identify a work. */
public sealed interface Pointer {
    /**
     * "Ito &amp; Park, 2020a". Several years of one author share the same {@code authors}.
     *
     * @param date absent in "(Ito)" or "(Ito, p. 4)"
     * @param dateSpan empty, and straight after the names, if the date is absent
     * @param abbreviation the "WHO" of "World Health Organization [WHO]"
     */
    record AuthorDate(Authors authors, WorkDate date, Span dateSpan, Optional<Span> abbreviation) implements Pointer {}

    /**
     * "Ito 4" or "Ito, Short Title 4". The names may stand earlier in the sentence, outside the citation's span.
     *
     * @param authors absent if only a title or page is given
     */
    record AuthorPage(Optional<Authors> authors, Optional<Span> shortTitle) implements Pointer {}

    /**
     * A number.
     *
     * @param digits where it is printed; absent for the inner numbers of a range
     */
    record Numeric(int number, Optional<Span> digits) implements Pointer {}

    /** One work in a footnote, with what the note says of it. */
    record InNote(Note note, Length length, Reading reading) implements Pointer {
        /** How much of the work the note spells out. */
        public enum Length {
            FULL,
            SHORT,
            IBID
        }
    }

    /**
     * A citation key.
     *
     * @param suppressAuthor as in Pandoc's {@code [-@key]} and LaTeX's {@code \citeyear}
     */
    record Key(String key, boolean suppressAuthor) implements Pointer {}

    /** A link or a bare address in the text. */
    record Address(String url) implements Pointer {}

    /** The call of a footnote that the draft does not have. */
    record LostNote(String label) implements Pointer {}
}
