package dev.citegate.convert;

import dev.citegate.citation.Citation;
import dev.citegate.manuscript.Block;
import dev.citegate.text.Span;
import java.util.List;

/**
 * A place in the prose that cites, and what it cites.
 *
 * @param span the source that gives way: a bracket, a superscript or the call of a note
 * @param origin the citation as the author wrote it, which for a call is in its note
 * @param names the words before the span that name the first part's authors, if the role is {@link Role#NAMED}
 */
record CitingPlace(Citation origin, Block block, Span span, List<WordedCite> parts, Role role, Span names) {

    /** What a citation is to its sentence. */
    enum Role {
        /** The sentence is whole without it. */
        APART,
        /** It follows its authors' names: "Ito [3] found". */
        NAMED,
        /** It is itself a word of the sentence: "as [3] shows". */
        NOUN
    }

    boolean isRaised() {
        return origin.form() == Citation.Form.SUPERSCRIPT || origin.form() == Citation.Form.NOTE;
    }

    CitingPlace with(List<WordedCite> changed) {
        return new CitingPlace(origin, block, span, changed, role, names);
    }

    CitingPlace as(Role other, Span words) {
        return new CitingPlace(origin, block, span, parts, other, words);
    }
}
