package dev.citegate.citation.syntax;

import dev.citegate.text.Mark;
import java.util.Arrays;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** The small closed classes of words that citations are made of or set off by, folded. */
public final class CitingWords {
    public static final Set<String> PARTICLES = of("""
            van von der den de del della delle degli di da das do dos du des la le les el al ter ten te t zu zur af av
            bin ben ibn abu op vom st lo""");

    /** Lower-case words within the name of a group or a double surname. */
    public static final Set<String> CONNECTORS = of("of for on the y i e");

    public static final Set<String> ARTICLES = of("the a an");

    public static final Set<String> MONTHS = of("""
            january february march april may june july august september october november december
            jan feb mar apr jun jul aug sep sept oct nov dec spring summer autumn fall winter""");

    /** Words that have a capital at the start of a sentence and are no part of the name that follows. */
    public static final Set<String> OPENERS = of("""
            a an the this that these those in on at by for from of to as with within without and but or nor yet if
            see cf eg ie also compare following like unlike per via after before since until between during while
            whereas although though because when where whether however thus hence therefore moreover furthermore
            nevertheless nonetheless meanwhile indeed instead here there then now first second third last next later
            earlier again still further overall both either neither only even using given despite according based
            recently similarly finally notably specifically additionally interestingly importantly consequently
            conversely previously subsequently accordingly alternatively likewise lastly originally initially
            adapted modified source sources note data reviewed our their its we it what how why which""");

    /** Words that label a number which is no citation: a part of the paper, a version, an era. */
    public static final Set<String> LABELS = of("""
            figure figures fig figs table tables tab equation equations eq eqs eqn eqns formula section sections
            chapter appendix panel step steps stage phase wave model models experiment example examples item items
            version release grant no nos number project award protocol ad ce bc bce fy iso year years n class cohort
            theorem lemma definition hypothesis condition constraint criterion case sample study trial level type
            hurricane typhoon cyclone room accessed retrieved updated revised published founded established born died est circa copyright""");

    /** Words that show a name to be a group's. */
    public static final Set<String> GROUPS = of("""
            academy administration agency alliance association authority bank board bureau center centers centre
            college commission committee consortium corporation council department federation forum foundation fund
            government group institute institutes institution ministry nations network office organisation
            organization panel programme service services society team union university""");

    /** The last words of the names of laws, events and instruments, which often stand before a year. */
    public static final Set<String> THINGS = of("""
            act agreement amendment convention treaty declaration directive regulation constitution code law war
            revolution olympics games census survey conference summit congress plan strategy policy prize edition nino nina
            inc ltd corp llc gmbh usa uk""");

    private static final Set<String> LEAD_INS =
            of("see also and but cf ca eg compare for example instance esp especially qtd quoted cited in as");
    private static final int LONGEST_LEAD_IN = 10;

    private CitingWords() {}

    /** The index after words such as "see also" or "e.g.," at a token, and {@code limit} at most. */
    public static int pastLeadIn(Tokens t, int from, int limit) {
        int i = from;
        while (i < Math.min(limit, from + LONGEST_LEAD_IN)) {
            if (t.is(i, "eEi") && t.is(i + 1, ".") && t.is(i + 2, "ge")) {
                i += 3;
            } else if ((t.isOneOf(i, LEAD_INS) && (!t.has(Mark.ITALIC, i) || t.is(i + 1, ".")))
                    || t.is(i, "c")
                    || (i > from && t.is(i, ".,"))) {
                i++;
            } else {
                break;
            }
        }
        return Math.min(i, limit);
    }

    public static Set<String> of(String words) {
        return Set.copyOf(Arrays.asList(StringUtils.split(words)));
    }
}
