package dev.citegate.audit;

import dev.citegate.citation.Citation;
import dev.citegate.convert.ConversionGap;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.ManagedText;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Leaves to the author what a tracked change cannot do: edit a field, or move a paragraph that something is tied to. */
final class Untouchable {
    private static final int LONGEST_PROPOSAL = 600;

    private Untouchable() {}

    /** The findings, with advice in place of such fixes. */
    static List<Finding> advise(List<Finding> findings, Manuscript manuscript) {
        return manuscript.layout().places().isEmpty()
                ? findings
                : findings.stream().map(finding -> advise(finding, manuscript)).toList();
    }

    /** The program that writes some of the draft's citations or entries, which are then not ours to convert. */
    static Optional<ManagedText> firstField(Draft draft) {
        return Stream.concat(
                        draft.citations().citations().stream().map(Citation::span),
                        draft.entries().stream().map(Entry::span))
                .flatMap(span -> fields(span, draft.manuscript()))
                .findFirst();
    }

    /** A list with such a paragraph is rewritten where it stands, so what is tied to it ends up on another entry. */
    static Stream<ConversionGap> leftBehind(List<Edit> conversion, Draft draft) {
        Layout layout = draft.manuscript().layout();
        return conversion.stream()
                .filter(edit ->
                        edit.moves() && draft.references().covers(edit.origin().start()))
                .map(Edit::origin)
                .filter(entry -> layout.placeOf(entry.start())
                        .filter(Layout.Place::pinned)
                        .isPresent())
                .map(entry -> new ConversionGap(
                        entry,
                        "A comment or a link's target is tied to this entry, and in a Word file it stays behind when the list is put in its new order.",
                        "Move it to the entry's new place by hand."));
    }

    private static Finding advise(Finding finding, Manuscript manuscript) {
        List<Edit> edits = finding.fix().map(Fix::edits).orElse(List.of());
        Optional<ManagedText> field = (edits.isEmpty()
                        ? Stream.of(finding.span())
                        : edits.stream().map(Edit::span))
                .flatMap(span -> fields(span, manuscript))
                .findFirst();
        if (field.isPresent()) {
            String advice = finding.fix()
                    .map(fix -> proposal(fix, field.get(), manuscript.source()))
                    .orElse(finding.suggestion());
            return finding.withoutFix().suggesting((advice + " " + remedy(field.get(), edits)).strip());
        }
        boolean pinned = edits.stream()
                .filter(edit -> edit.moves() && isWholeBlock(edit.origin(), manuscript))
                .flatMap(edit -> manuscript.layout().placeOf(edit.origin().start()).stream())
                .anyMatch(Layout.Place::pinned);
        return pinned
                ? finding.withoutFix()
                        .suggesting(
                                "Put the list in order by hand, with Cut and Paste: a tracked move would lose a comment, a"
                                        + " link's target or something else that is tied to an entry.")
                : finding;
    }

    /** A list is written anew from end to end, so what is added at the edge of an entry is lost too. */
    private static Stream<ManagedText> fields(Span span, Manuscript manuscript) {
        if (manuscript.locks().isEmpty()) {
            return Stream.empty();
        }
        Layout layout = manuscript.layout();
        return Stream.concat(
                layout.managedIn(span).stream(),
                manuscript
                        .blockAt(span.start())
                        .filter(block -> span.start() <= block.span().end())
                        .stream()
                        .flatMap(block -> layout.managedIn(block.span()).stream())
                        .filter(field -> field.kind() == ManagedText.Kind.LIST));
    }

    private static boolean isWholeBlock(Span span, Manuscript manuscript) {
        return manuscript
                .blockAt(span.start())
                .filter(block -> span.contains(block.passage().span()))
                .isPresent();
    }

    /** The field as a fix would leave it, unless that moves text or only lays it out. */
    private static String proposal(Fix fix, ManagedText field, String source) {
        Span shown = fix.edits().stream().map(Edit::span).reduce(field.span(), Span::cover);
        if (!fix.story().isEmpty() || shown.length() > LONGEST_PROPOSAL) {
            return "";
        }
        List<Edit> within = fix.edits().stream()
                .map(edit -> Edit.replace(edit.span().shifted(-shown.start()), edit.replacement()))
                .toList();
        return "It should read “" + Edit.apply(shown.of(source), within) + "”.";
    }

    private static String remedy(ManagedText field, List<Edit> edits) {
        String undone = ", whose next refresh would undo an edit here.";
        if (field.kind() == ManagedText.Kind.CROSS_REFERENCE) {
            return "This is a cross-reference: change what it points to, and update the field with F9.";
        }
        if (edits.stream().anyMatch(Edit::laysOut)) {
            return "Change the list's paragraph style, or the citation style in " + field.manager() + undone;
        }
        return (field.kind() == ManagedText.Kind.LIST ? "Change the item" : "Change the citation, its item")
                + " or the citation style in " + field.manager() + undone;
    }
}
