package dev.citegate.rule;

import dev.citegate.citation.Family;
import dev.citegate.citation.InTextList;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.style.Profile;
import dev.citegate.style.Style;
import dev.citegate.style.StyleChoice;
import dev.citegate.verify.Verifications;
import dev.citegate.verify.claim.Groundings;
import dev.citegate.verify.claim.Omission;
import java.util.List;
import java.util.Optional;

/**
 * Everything that a rule may look at.
 *
 * @param groundings the verdicts on the claims; they are made once, so a corrected draft has none
 * @param omissions where citations are missing; in a corrected draft, only if they are to be marked
 */
public record Draft(
        Manuscript manuscript,
        RefList references,
        InTextList citations,
        StyleChoice styleChoice,
        Verifications verifications,
        Groundings groundings,
        List<Omission> omissions,
        Settings settings) {

    /** A draft that has yet to be searched for missing citations. */
    public Draft(
            Manuscript manuscript,
            RefList references,
            InTextList citations,
            StyleChoice styleChoice,
            Verifications verifications,
            Groundings groundings,
            Settings settings) {
        this(manuscript, references, citations, styleChoice, verifications, groundings, List.of(), settings);
    }

    /**
     * The style whose rules apply. There is none for a house style, or for a draft in another family than the
     * configured style: such a draft needs converting, not a hundred single findings.
     */
    public Optional<Profile> profile() {
        Profile profile = styleChoice.profile();
        boolean sameFamily = (isTypeset() && !references.isEmpty())
                || citations.family().map(profile.family()::equals).orElse(true);
        return sameFamily && styleChoice.chosenBy() != StyleChoice.Origin.ASSUMED
                ? Optional.of(profile)
                : Optional.empty();
    }

    /** The {@link #profile}, if it is one of the seven that {@link Style} names. */
    public Optional<Style> style() {
        return profile().flatMap(Profile::style);
    }

    /** Whether a typesetter gives the citations their form, so that only a typed list can follow a style. */
    public boolean isTypeset() {
        return citations.isOf(Family.KEYS) && !manuscript.has(Capability.CONVERSION);
    }

    public Draft with(Groundings judged, List<Omission> found) {
        return new Draft(manuscript, references, citations, styleChoice, verifications, judged, found, settings);
    }

    public String source() {
        return manuscript.source();
    }

    public List<Entry> entries() {
        return references.entries();
    }
}
