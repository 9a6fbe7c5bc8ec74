package dev.citegate.claims;

import java.util.Set;

/** What a word or phrase tells about its sentence. The phrases are in {@code cues.txt}. */
enum Cue {
    /** The authors speak of themselves or of this paper. */
    OWN,
    /** A "we" or "our" that may mean everyone. */
    EVERYONE,
    /** The authors speak of what they published before. */
    OWN_EARLIER,
    /** The words in which authors report their own analysis: "p < .05", "of the participants". */
    RESULT,
    /** A figure, table or section of this paper. */
    POINTER,
    /** A caption, or front matter whose heading is run in. */
    CAPTION,
    /** "studies", "scholars" */
    RESEARCH,
    /** "show", "found" */
    FINDING,
    /** "has been shown", or research that is soon followed by a finding */
    APPEAL,
    /** "it is well known" */
    TRUISM,
    DEFINITION,
    /** "%", "million", "one in five" */
    QUANTITY,
    /** A percentage that is part of a term and measures nothing: "95% confidence". */
    TERM,
    /** "causes", "higher" */
    EFFECT,
    /** What is lacking, wanted or supposed cannot be cited. */
    GAP,
    /** The sentence points back at the one before. */
    BACK_REFERENCE,
    UNIVERSAL,
    NEGATION,
    RISE,
    FALL;

    static Set<Cue> in(String sentence) {
        return CuePhrases.cuesIn(sentence);
    }
}
