package dev.citegate.audit;

import dev.citegate.catalog.union.Catalog;
import dev.citegate.citation.Authors;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.convert.Converter;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Markup;
import dev.citegate.reference.RefList;
import dev.citegate.reference.Stubs;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.draft.MissingList;
import dev.citegate.style.CitationForm;
import dev.citegate.style.Profile;
import dev.citegate.style.Profiles;
import dev.citegate.text.Counts;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** Rebuilds a missing reference list from the citations, for the author to complete. Nothing in it is invented. */
final class Skeleton {
    private static final String BASIS = "Every cited work needs an entry";

    private record Line(String order, String text) {}

    private Skeleton() {}

    static boolean isNeeded(Review review) {
        Draft draft = review.current();
        return draft.manuscript().has(Capability.CONVERSION)
                && draft.references().isEmpty()
                && review.firstFindings().reported().stream()
                        .anyMatch(finding -> finding.rule().equals(MissingList.ID))
                && draft.citations().cites().anyMatch(Skeleton::namesAWork);
    }

    static Proposal propose(Review review, Catalog catalog) {
        Draft draft = review.current();
        // A draft in another family is converted once its list is complete; until then the list must match its text.
        Profile style = draft.profile()
                .or(() -> draft.styleChoice().detection().profile())
                .orElseGet(Profiles::assumed);
        Map<String, String> byOrder = new TreeMap<>();
        draft.citations()
                .cites()
                .filter(Skeleton::namesAWork)
                .flatMap(cite ->
                        line(cite.pointer(), catalog, style, draft.manuscript().markup()).stream())
                .forEach(line -> byOrder.putIfAbsent(line.order, line.text));
        String blankLine = draft.manuscript().lines().separator().repeat(2);
        Optional<RefList.Part> empty = draft.references().parts().stream().findFirst();
        String heading = empty.isPresent()
                ? ""
                : blankLine
                        + draft.manuscript().markup().heading(2, style.list().heading());
        int offset =
                empty.map(part -> part.span().end()).orElse(draft.manuscript().endOfText());
        Edit edit = Edit.insert(offset, heading + blankLine + String.join(blankLine, byOrder.values()));
        Span place = review.revision().toInput(edit.span());
        String story = "added a list of " + Counts.of(byOrder.size(), "entry") + ", each marked as needing your input";
        History history = review.history()
                .then(
                        List.of(new Revision.Step(edit, MissingList.ID, BASIS)),
                        List.of(new History.Made(
                                new Change(
                                        MissingList.ID, Category.CROSS_REFERENCE, place.start(), "", "", story, BASIS),
                                place,
                                History.Site.of(edit, review.revision()))))
                .withSkeleton(place);
        return new Proposal(
                review,
                history,
                draft.styleChoice(),
                List.of(),
                objections -> objections.isEmpty()
                        ? new Proposal.Outcome.Kept(history)
                        : new Proposal.Outcome.TakenBack(review));
    }

    private static boolean namesAWork(Cite cite) {
        return cite.link() instanceof Link.Orphan
                && !(cite.pointer() instanceof Pointer.Key)
                && !(cite.pointer() instanceof Pointer.InNote);
    }

    private static Optional<Line> line(Pointer pointer, Catalog catalog, Profile style, Markup markup) {
        if (pointer instanceof Pointer.Numeric numbered) {
            CitationForm.Brackets marks =
                    style.family() == Family.NUMERIC ? style.list().label() : new CitationForm.Brackets("[", "]");
            String label = marks.open() + numbered.number() + marks.close() + " ";
            return Optional.of(new Line(
                    StringUtils.leftPad(String.valueOf(numbered.number()), 10, '0'), label + Stubs.TO_COMPLETE));
        }
        if (pointer instanceof Pointer.AuthorDate named) {
            String order =
                    Folding.words(names(named.authors())) + " " + named.date().label();
            return Optional.of(new Line(
                    order,
                    known(named, catalog)
                            .map(work ->
                                    Converter.entry(namedAsCited(work, named), style, markup) + " " + Stubs.TO_CONFIRM)
                            .orElseGet(() -> opening(named, style) + Stubs.TO_COMPLETE)));
        }
        return pointer instanceof Pointer.AuthorPage paged
                ? paged.authors()
                        .map(authors ->
                                new Line(Folding.words(names(authors)), sentence(names(authors)) + Stubs.TO_COMPLETE))
                : Optional.empty();
    }

    /** The one work of the bibliography or library that the citation can mean. */
    private static Optional<Work> known(Pointer.AuthorDate named, Catalog catalog) {
        List<Authors.Mention> cited = named.authors().names();
        List<Work> fitting = catalog
                .byAuthorAndYear(cited.get(0).name().family(), named.date().year())
                .stream()
                .filter(work -> named.authors().etAl().isPresent()
                        ? work.moreAuthors() || work.creators().size() > cited.size()
                        : work.moreAuthors() || work.creators().size() == cited.size())
                .toList();
        return fitting.size() == 1 && named.date().suffix().isEmpty() ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    /** A bibliography's heading gives bare surnames, and not whether they are all; the citation tells that. */
    private static Work namedAsCited(Work work, Pointer.AuthorDate named) {
        boolean bare = work.authors().stream().allMatch(name -> name.given().isEmpty());
        return bare && work.moreAuthors()
                ? work.toBuilder()
                        .authors(List.of(Name.whole(names(named.authors()))))
                        .moreAuthors(false)
                        .build()
                : work;
    }

    private static String opening(Pointer.AuthorDate named, Profile style) {
        String names = names(named.authors());
        String date = named.date().label();
        if (Folding.hasHan(names)) {
            return names + "（" + date + "）。";
        }
        return sentence(names)
                + (date.isEmpty() ? "" : sentence(style.list().year().open().equals(". ") ? date : "(" + date + ")"));
    }

    private static String names(Authors authors) {
        List<String> families =
                authors.names().stream().map(mention -> mention.name().family()).toList();
        boolean chinese = families.stream().anyMatch(Folding::hasHan);
        return String.join(chinese ? "、" : families.size() == 2 ? " & " : ", ", families)
                + (authors.etAl().isEmpty() ? "" : chinese ? "等人" : " et al.");
    }

    private static String sentence(String text) {
        return text.endsWith(".") ? text + " " : text + ". ";
    }
}
