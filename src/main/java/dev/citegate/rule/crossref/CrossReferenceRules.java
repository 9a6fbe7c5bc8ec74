package dev.citegate.rule.crossref;

import dev.citegate.citation.Family;
import dev.citegate.citation.MisreadList;
import dev.citegate.manuscript.Capability;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Rule;
import java.util.List;
import java.util.Optional;

/** The rules on whether citations and entries reach each other. */
public final class CrossReferenceRules {
    private CrossReferenceRules() {}

    public static List<Rule> all() {
        return List.of(
                new OrphanCitation(),
                new OrphanReference(),
                new NameMismatch(),
                new YearMismatch(),
                new AmbiguousCitation(),
                new YearLetter(),
                new DuplicateEntry(),
                new DuplicateLabel(),
                new PageOutsideRange(),
                new MixedStyles(),
                new TypedCitation(),
                new AssistantResidue());
    }

    /** Why the list of a PDF cannot have been read whole, as a clause; empty if it may have been. */
    public static Optional<String> whyListIsPartial(Draft draft) {
        return MisreadList.of(draft.manuscript(), draft.references(), draft.citations())
                .reason()
                .filter(reason -> draft.manuscript().has(Capability.PAGES));
    }

    /** Whether the draft cites by keys and has a library, so that a key which that lacks is an orphan. */
    public static boolean looksUpKeys(Draft draft) {
        return draft.references().stored().hasLibrary() && draft.citations().isOf(Family.KEYS);
    }

    /**
     * Whether the draft's citations have anything to be checked against: a whole list, a library that knows some of its keys,
     * or its own full notes. If not, no orphan is reported, and the cross-check counts as not done.
     */
    public static boolean canCrossCheck(Draft draft) {
        if (whyListIsPartial(draft).isPresent()) {
            return false;
        }
        boolean keys = draft.citations().isOf(Family.KEYS);
        boolean listed = keys
                ? draft.entries().stream().anyMatch(entry -> entry.label().isPresent())
                : !draft.references().isEmpty();
        return listed
                || looksUpKeys(draft)
                || draft.citations().cites().anyMatch(cite -> cite.link().work().isPresent());
    }
}
