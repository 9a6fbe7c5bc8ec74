package dev.citegate.lexicon.casing;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a word list cannot tell: the common words that names are made of. */
final class ProperNames {
    /** Common words that in the title of a scholarly work are more often names. */
    private static final Set<String> OFTEN_NAMES = LetterCase.words("""
            afghan alpine amazon android antarctic arctic august bible black blacks bologna catholic chad chile china
            christian cologne congress cox creole earth french god google guinea holocaust homer indigenous intel
            internet japan jersey john johns ken khan lee maria mars martian martin mecca morocco newton oxford ottoman
            pacific parliament peter polish protestant protestants python renaissance republican republicans roman
            senate shanghai smith soviet turkey twitter wales welsh west western yahoo zen democrats march may bush trump
            delta congo aboriginal enlightenment reformation mandarin fisher north south east wright""");

    private static final Set<String> OPENERS = LetterCase.words("""
            cape central east eastern fort great greater gulf king lake lower middle mount new north northeast
            northeastern northern northwest northwestern pope port president prince queen saint south southeast
            southeastern southern southwest southwestern sub upper west western native""");

    private static final Set<String> CLOSERS = LetterCase.words("""
            academy archipelago basin bay canal canyon church city coast college county creek delta desert district
            dynasty empire forest gulf hospital institute island islands isles kingdom lake mountain mountains museum
            ocean park peninsula plain plains plateau prefecture province republic revolution river sea state strait
            street union university valley war wars""");

    private static final Set<String> TITLE_CLOSERS = LetterCase.words("""
            act administration agency agreement checklist commission committee consortium convention council
            foundation initiative inventory organisation organization project questionnaire scale survey treaty
            basin bay desert islands lake mountains plateau river valley""");

    private static final Set<String> STUDY_CLOSERS =
            LetterCase.words("cohort index program programme study test trial");

    private static final Set<String> PHRASES = Set.copyOf(Arrays.asList("""
            big five,black death,black lives matter,black sea,civil war,cold war,dead sea,deep south,far east,\
            first nations,first world war,global north,global south,great barrier reef,great depression,great lakes,\
            great plains,great recession,great war,green revolution,industrial revolution,iron age,bronze age,\
            stone age,ivory coast,labour party,middle ages,middle east,milky way,national health service,near east,\
            new deal,new testament,new world,north sea,old testament,red cross,red sea,second world war,\
            southern ocean,supreme court,sustainable development goals,third world,united arab emirates,\
            united kingdom,united nations,united states,wall street,white house,world bank,world cup,\
            world health organization,world trade organization,world war,world wide web,yellow river,yellow sea,\
            down syndrome,northern hemisphere,southern hemisphere,national park,big bang,arab spring,notre dame,\
            no child left behind,head start,healthy people,common core,new public management""".split(",")));

    private static final int LONGEST_PHRASE = 4;

    private ProperNames() {}

    static boolean isOftenName(Word word) {
        return OFTEN_NAMES.contains(word.key());
    }

    /** Whether the word becomes part of a place's name that follows it. */
    static boolean opensName(Word word) {
        return OPENERS.contains(word.key());
    }

    /** Whether the word becomes part of a name that stands before it. */
    static boolean closesName(Word word) {
        return CLOSERS.contains(word.key());
    }

    /** Whether the word may end the name of an instrument, a law, a body or a region. */
    static boolean closesTitle(Word word) {
        return TITLE_CLOSERS.contains(word.key());
    }

    /** Whether the word ends a name if "the" and another name open it: "the Dunedin Health Study". */
    static boolean closesStudy(Word word) {
        return STUDY_CLOSERS.contains(word.key());
    }

    /** "Bayesian" and "Chinese" are followed by common words, where "Adam" is followed by a surname. */
    static boolean isAdjective(Word name) {
        return !name.stem().equals(name.text())
                || Stream.of("ian", "ean", "can", "ese", "ish").anyMatch(name.text()::endsWith);
    }

    /** The number of words in the well-known name that starts at an index, or 0. */
    static int lengthAt(List<Word> words, int index) {
        StringBuilder phrase = new StringBuilder(words.get(index).key());
        int found = 0;
        for (int i = index + 1;
                i < Math.min(words.size(), index + LONGEST_PHRASE)
                        && words.get(i).isAttached();
                i++) {
            if (PHRASES.contains(phrase.append(' ').append(words.get(i).key()).toString())) {
                found = i - index + 1;
            }
        }
        return found;
    }
}
