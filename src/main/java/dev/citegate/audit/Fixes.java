package dev.citegate.audit;

import dev.citegate.rule.Category;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Chooses the fixes that one pass can apply together, and tells each as a person would. */
final class Fixes {
    private static final int CONTEXT = 30;

    private Fixes() {}

    /** The findings whose fixes collide with none before them. The others get their turn in the next pass. */
    static List<Finding> compatible(List<Finding> findings, String text) {
        NavigableSet<Span> taken = new TreeSet<>();
        List<Finding> chosen = new ArrayList<>();
        for (Finding finding : findings) {
            List<Edit> edits = finding.fix().map(Fix::edits).orElse(List.of());
            if (changes(edits, text) && edits.stream().noneMatch(edit -> touches(taken, edit.span()))) {
                edits.forEach(edit -> taken.add(edit.span()));
                chosen.add(finding);
            }
        }
        return chosen;
    }

    /** The words around a fix before and after it: "Ito and Park" says more than "and". */
    static Change told(Finding finding, Category category, Revision revision) {
        Fix fix = finding.fix().orElseThrow();
        String text = revision.text();
        int offset = revision.toInput(finding.span()).start();
        if (!fix.story().isEmpty()) {
            return new Change(finding.rule(), category, offset, finding.span().of(text), "", fix.story(), fix.basis());
        }
        Span shown = wholeWords(fix.edits().stream().map(Edit::span).reduce(finding.span(), Span::cover), text);

        return new Change(
                finding.rule(),
                category,
                offset,
                shown.of(text),
                Edit.apply(text, shown, fix.edits()),
                "",
                fix.basis());
    }

    private static boolean changes(List<Edit> edits, String text) {
        return edits.stream()
                .anyMatch(edit ->
                        edit.laysOut() || !edit.replacement().equals(edit.span().of(text)));
    }

    /** Even edits that merely meet may have been made on each other's assumptions. */
    private static boolean touches(NavigableSet<Span> taken, Span span) {
        Span before = taken.floor(new Span(span.end(), Integer.MAX_VALUE));
        return before != null && before.end() >= span.start();
    }

    /** Widens a span to whole words, and a short one by a word on each side. */
    private static Span wholeWords(Span span, String text) {
        boolean brief = span.length() < 5;
        return new Span(reach(text, span.start(), -1, brief), reach(text, span.end(), 1, brief));
    }

    private static int reach(String text, int from, int direction, boolean crossOneSpace) {
        int at = from;
        for (int steps = 0; steps < CONTEXT; steps++, at += direction) {
            int next = direction < 0 ? at - 1 : at;
            if (next < 0 || next >= text.length()) {
                break;
            }
            char c = text.charAt(next);
            boolean stops = Character.isWhitespace(c) || Character.isSurrogate(c) || "<>。".indexOf(c) >= 0;
            if (stops && !(c == ' ' && crossOneSpace && steps == 0)) {
                break;
            }
        }
        return at;
    }
}
