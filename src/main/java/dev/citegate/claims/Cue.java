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
    /** A figure, table or section of this paper. */
    POINTER,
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
    /** "causes", "higher" */
    EFFECT,
    /** What is lacking, wanted or supposed cannot be cited. */
    GAP,
    /** The sentence opens by pointing back. */
    BACK_REFERENCE,
    UNIVERSAL,
    NEGATION,
    RISE,
    FALL;

    static Set<Cue> in(String sentence) {
        return CuePhrases.cuesIn(sentence);
    }
}
