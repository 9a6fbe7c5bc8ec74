package dev.citegate.audit;

import dev.citegate.catalog.library.Library;
import dev.citegate.catalog.union.Catalog;
import dev.citegate.citation.InTextList;
import dev.citegate.citation.finder.Citations;
import dev.citegate.claims.ClaimChecker;
import dev.citegate.claims.MissingCitations;
import dev.citegate.claims.SourceSuggester;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Project;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.referee.Snapshot;
import dev.citegate.reference.RefList;
import dev.citegate.reference.StoredList;
import dev.citegate.reference.list.RefLists;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Phase;
import dev.citegate.rule.Settings;
import dev.citegate.style.StyleChoice;
import dev.citegate.style.StyleDetector;
import dev.citegate.text.InputException;
import dev.citegate.verify.Literature;
import dev.citegate.verify.Verifications;
import dev.citegate.verify.claim.Groundings;
import dev.citegate.verify.claim.Omission;
import dev.citegate.verify.judge.Evidence;
import dev.citegate.verify.judge.Verifier;
import dev.citegate.work.Name;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The steps of one manuscript's audit. Their order, and the loop of checking and correcting, are the route's. */
public final class Auditor {
    private final Job job;
    private final Manuscript manuscript;
    /** Without the manuscript's own BibTeX files, which cannot vouch for themselves. */
    private final Catalog others;

    private final Catalog catalog;
    private final Settings settings;
    private final Readings readings;
    private final ManagedItems items;

    private Auditor(Job job, Manuscript manuscript) {
        this.job = job;
        this.readings = new Readings(job);
        this.manuscript = manuscript;
        this.items = new ManagedItems(manuscript, job.purpose() instanceof Job.Purpose.Convert);
        Project project = manuscript.project();
        if (job.purpose() instanceof Job.Purpose.Convert
                && project.files().hasIncludes()
                && manuscript.has(Capability.CONVERSION)) {
            throw new InputException(
                    manuscript.name()
                            + ": its text is in several files, and convert writes one; `citegate run` converts a whole project");
        }
        this.others = job.catalog()
                .withLibraries(project.libraries().stream()
                        .map(library -> Library.read(
                                Path.of(library.name()), library.bytes().get()))
                        .toList());
        this.catalog = project.database().entries().isEmpty()
                ? others
                : others.withLibraries(List.of(Library.of(project.database())));
        this.settings = complete(job, manuscript, catalog);
    }

    /** The list comes first, because its names and labels tell a citation from a mere parenthesis. */
    public record Listed(Manuscript manuscript, RefList references) {}

    /** A draft with the style that it is held to. */
    public record Styled(Snapshot index, StyleChoice style) {}

    /** A draft with what the catalog said about its works. */
    public record LookedUp(Draft draft, Evidence evidence) {}

    public static Auditor read(Job job) {
        Input input = job.input();
        Manuscript read = Manuscripts.read(input.name(), input.bytes(), input.encoding(), input.folder());
        boolean asText = job.purpose() instanceof Job.Purpose.Convert convert && !convert.keepsFields();
        return new Auditor(job, asText ? read.withoutFields() : read);
    }

    public Manuscript manuscript() {
        return manuscript;
    }

    public Listed findReferences(Manuscript text) {
        return new Listed(text, RefLists.find(text, entry -> items.completed(readings.of(entry, text.source()))));
    }

    public Snapshot findCitations(Listed listed) {
        Libraries libraries = new Libraries(listed.manuscript(), others);
        InTextList citations = items.linked(
                Citations.index(listed.manuscript(), listed.references(), libraries::byKey),
                listed.manuscript(),
                listed.references());
        // A conversion gives one new file, and leaves the library as it is.
        StoredList stored = job.purpose() instanceof Job.Purpose.Convert
                ? libraries.consulted()
                : libraries.printed(listed.references(), citations);
        return new Snapshot(listed.manuscript(), listed.references().with(stored), citations);
    }

    public Styled chooseStyle(Snapshot index) {
        return new Styled(index, StyleChooser.choose(job, index));
    }

    public LookedUp lookUp(Styled styled) {
        Snapshot index = styled.index();
        Evidence evidence = Verifier.lookUp(
                index.references().stored().isEmpty() ? catalog : others,
                index.manuscript(),
                index.references(),
                index.citations());
        return new LookedUp(draft(index, styled.style(), evidence), evidence);
    }

    public LookedUp ground(LookedUp lookedUp) {
        Draft draft = lookedUp.draft();
        return new LookedUp(
                draft.with(
                        ClaimChecker.ground(draft.manuscript(), draft.citations(), draft.verifications()),
                        omissions(draft)),
                lookedUp.evidence());
    }

    public Review check(LookedUp lookedUp) {
        return Review.begin(
                lookedUp.draft(),
                lookedUp.evidence(),
                job.rulebook().check(lookedUp.draft(), rule -> true),
                job.rulebook());
    }

    public Proposal correct(Review review) {
        return Proposal.ofFixes(review, job.rulebook());
    }

    public boolean needsConversion(Review review) {
        return Conversions.target(job.purpose(), review, job.rulebook()).isPresent();
    }

    public Proposal convert(Review review) {
        return Conversions.propose(review, job);
    }

    public boolean needsList(Review review) {
        return job.purpose() instanceof Job.Purpose.Phase && Skeleton.isNeeded(review);
    }

    public Proposal rebuildList(Review review) {
        return Skeleton.propose(review, catalog);
    }

    public Manuscript reread(Proposal proposal) {
        return Manuscripts.revise(proposal.before().current().manuscript(), proposal.edits());
    }

    /** Checks the corrected text, or goes back to the text before it if the referee objects. */
    public Review recheck(Proposal proposal, Snapshot index) {
        Review before = proposal.before();
        Proposal.Outcome outcome = proposal.judge(index);
        if (outcome instanceof Proposal.Outcome.TakenBack back) {
            return back.review();
        }
        StyleChoice style = new StyleChoice(
                proposal.style().profile(),
                proposal.style().chosenBy(),
                StyleDetector.detect(index.citations(), index.references()));
        Draft reread = draft(index, style, before.evidence());
        Draft draft = settings.markUncited() ? reread.with(Groundings.NONE, omissions(reread)) : reread;
        return before.next(
                ((Proposal.Outcome.Kept) outcome).history(),
                draft,
                job.rulebook().check(draft, rule -> before.rechecks(rule.id(), rule.category())),
                job.rulebook());
    }

    public Audit judge(Review review) {
        return Audit.of(review, job.rulebook(), Unchecked.of(review, job.brief()));
    }

    private List<Omission> omissions(Draft draft) {
        return SourceSuggester.find(
                MissingCitations.in(draft.manuscript(), draft.references(), draft.citations()),
                catalog,
                settings.suggest());
    }

    private Draft draft(Snapshot index, StyleChoice style, Evidence evidence) {
        Verifications verifications =
                Verifier.verify(evidence, index.manuscript(), index.references(), index.citations());
        return new Draft(
                index.manuscript(),
                index.references(),
                index.citations(),
                style,
                verifications,
                Groundings.NONE,
                settings);
    }

    /** What the options leave open, the record fills in, and then the draft's own byline. */
    private static Settings complete(Job job, Manuscript manuscript, Catalog catalog) {
        Settings given = job.settings();
        RecordRequirements brief = job.brief();
        List<Name> authors = given.authors().isEmpty() ? brief.authors() : given.authors();
        Stream<String> marked = catalog.seminalWorks().stream()
                .flatMap(work -> work.creators().stream()
                        .limit(1)
                        .map(first -> first.family() + " " + work.issued().year()));
        return new Settings(
                given.today(),
                authors.isEmpty() ? OwnAuthors.of(manuscript) : authors,
                given.paperType().or(brief::paperType),
                Stream.concat(given.seminal().stream(), marked).toList(),
                given.keptRetractions(),
                given.markUncited(),
                given.suggest(),
                Optional.of(job.purpose())
                        .filter(Job.Purpose.Phase.class::isInstance)
                        .map(phase -> new Phase(
                                new Literature(catalog.literature()), brief.strict(), brief.advisoryRetractions())));
    }
}
