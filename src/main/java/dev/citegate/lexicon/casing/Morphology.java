package dev.citegate.lexicon.casing;

import dev.citegate.lexicon.Vocabulary;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Recognises the coinages of scholarly English, which a general word list lacks, by how they are built. */
final class Morphology {
    private static final Set<String> PREFIXES = LetterCase.words("""
            anti auto bi bio cardio chemo co counter cyber cyto de dis eco electro endo epi extra geo hetero histo homo
            hydro hyper hypo immuno inter intra macro meta micro mid mis mono multi nano neo neuro non over patho peri
            pharmaco photo poly post pre pro proto pseudo psycho quasi radio re semi socio spatio sub super tele thermo
            trans ultra un under""");

    /** No name ends so. */
    private static final List<String> ENDINGS = List.of(
            "ability",
            "ality",
            "ation",
            "cyte",
            "ectomy",
            "emia",
            "genesis",
            "genic",
            "graphy",
            "graphic",
            "icity",
            "ional",
            "ionally",
            "itis",
            "ivity",
            "ization",
            "izing",
            "ized",
            "lytic",
            "metric",
            "metry",
            "ological",
            "ologic",
            "ology",
            "omal",
            "omic",
            "omics",
            "osis",
            "otype",
            "otypic",
            "pathy",
            "scopic",
            "scopy",
            "ically",
            "plasty",
            "ferase",
            "merase",
            "tase",
            "nase",
            "otomy",
            "trophic",
            "phoric",
            "genetic",
            "tope",
            "some",
            "plasm",
            "philic",
            "phobic",
            "amine",
            "ectional",
            "ification",
            "morphic");

    /** Each makes a common word of a common word. */
    private static final List<String> SUFFIXES = List.of(
            "s", "es", "ed", "ing", "ly", "al", "ness", "ity", "able", "ive", "ional", "less", "wide", "ome", "ers");

    private static final int SHORTEST_STEM = 4;
    private static final int LONGEST_WORD = 40;

    private Morphology() {}

    /** Whether a word in lower case is common, or is built as only common words are. */
    static boolean isCommon(String word) {
        Vocabulary.Kind kind = Vocabulary.kind(word);
        if (kind != Vocabulary.Kind.UNKNOWN || word.length() > LONGEST_WORD) {
            return kind == Vocabulary.Kind.COMMON || kind == Vocabulary.Kind.BOTH;
        }
        return PREFIXES.contains(word) || hasEnding(word) || hasSuffix(word) || hasPrefix(word);
    }

    private static boolean hasEnding(String word) {
        String singular = word.endsWith("ies") ? word.substring(0, word.length() - 3) + "y" : StringUtils.chop(word);
        return ENDINGS.stream()
                .anyMatch(ending -> word.length() > ending.length() + 2
                        && (word.endsWith(ending) || (word.endsWith("s") && singular.endsWith(ending))));
    }

    private static boolean hasSuffix(String word) {
        for (String suffix : SUFFIXES) {
            String stem = word.endsWith(suffix) ? word.substring(0, word.length() - suffix.length()) : "";
            if (stem.length() > SHORTEST_STEM && (isOnlyCommon(stem) || isOnlyCommon(stem + "e"))) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasPrefix(String word) {
        for (int cut = 2; cut <= word.length() - SHORTEST_STEM; cut++) {
            String stem = word.substring(cut);
            if (PREFIXES.contains(word.substring(0, cut)) && (isOnlyCommon(stem) || hasSuffix(stem))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOnlyCommon(String word) {
        return Vocabulary.kind(word) == Vocabulary.Kind.COMMON;
    }
}
