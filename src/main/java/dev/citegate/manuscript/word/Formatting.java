package dev.citegate.manuscript.word;

import dev.citegate.text.Mark;
import java.util.List;
import java.util.Set;

/** Changes the properties of runs and paragraphs. Word refuses a file that has them in another order than the schema's. */
final class Formatting {
    static final List<Mark> MARKS = List.of(Mark.ITALIC, Mark.BOLD, Mark.SUPERSCRIPT, Mark.SUBSCRIPT);

    private static final List<String> RUN_ORDER =
            order("ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps"
                    + " strike dstrike outline shadow emboss imprint noProof snapToGrid vanish webHidden color spacing w kern"
                    + " position sz szCs highlight u effect bdr shd fitText vertAlign");
    private static final List<String> PARAGRAPH_ORDER = order(
            "pStyle keepNext keepLines pageBreakBefore framePr"
                    + " widowControl numPr suppressLineNumbers pBdr shd tabs suppressAutoHyphens kinsoku wordWrap overflowPunct"
                    + " topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd snapToGrid spacing ind contextualSpacing"
                    + " mirrorIndents suppressOverlap jc textDirection textAlignment textboxTightWrap outlineLvl divId cnfStyle rPr");
    private static final Set<String> NOT_SETTINGS = Set.of("rPr", "sectPr", "pPrChange", "rPrChange");

    private Formatting() {}

    /** The properties of a run or paragraph, which it gets if it has none. */
    static DocxNode of(DocxNode owner) {
        String name = owner.is("p") ? "pPr" : "rPr";
        if (!owner.child(name).exists()) {
            put(owner, DocxNode.of(name));
        }
        return owner.child(name);
    }

    /** The properties of a run or paragraph, with a note of how they were for Reject to restore. */
    static DocxNode tracked(DocxNode owner, Tracker tracker) {
        DocxNode properties = of(owner);
        String change = properties.name() + "Change";
        if (!properties.child(change).exists()) {
            properties.add(tracker.change(change).add(settings(properties)));
        }
        return properties;
    }

    /** A copy of properties without what only their owner may have: its history, or the end of a section. */
    static DocxNode settings(DocxNode properties) {
        DocxNode copy = properties.shell();
        properties.children().stream().filter(Formatting::isSetting).forEach(setting -> copy.add(setting.copy()));
        return copy;
    }

    static boolean isSetting(DocxNode property) {
        return !NOT_SETTINGS.contains(property.name());
    }

    /** Puts a property in its place, instead of any of its name. */
    static DocxNode put(DocxNode properties, DocxNode property) {
        List<String> order = properties.is("pPr") ? PARAGRAPH_ORDER : RUN_ORDER;
        List<String> earlier = order.subList(0, Math.max(0, order.indexOf(property.name())));
        properties.child(property.name()).detach();
        properties.addFirst(property);
        properties.children().stream()
                .filter(other ->
                        !other.tag().startsWith("w14:")) // Later versions add a shadow of their own at the end.
                .filter(other -> earlier.contains(other.name()))
                .reduce((first, second) -> second)
                .ifPresent(last -> last.insertAfter(property));
        return property;
    }

    /** Only a style's italics need saying no to. */
    static void set(DocxNode run, Mark mark, boolean on) {
        boolean raised = mark == Mark.SUPERSCRIPT || mark == Mark.SUBSCRIPT;
        String name = raised ? "vertAlign" : mark == Mark.ITALIC ? "i" : "b";
        DocxNode properties = of(run);
        properties.child(name).detach();
        properties.child(name + "Cs").detach();
        if (raised && (on || properties.child("rStyle").exists())) {
            put(
                    properties,
                    DocxNode.of(
                            name, "val", !on ? "baseline" : mark == Mark.SUPERSCRIPT ? "superscript" : "subscript"));
        } else if (on || properties.child("rStyle").exists()) {
            put(properties, on ? DocxNode.of(name) : DocxNode.of(name, "val", "0"));
        }
    }

    /** Gives a run a set of marks in place of another. */
    static void change(DocxNode run, int had, int wanted) {
        MARKS.stream().filter(mark -> (had & ~wanted & mark.bit()) != 0).forEach(mark -> set(run, mark, false));
        MARKS.stream().filter(mark -> (wanted & ~had & mark.bit()) != 0).forEach(mark -> set(run, mark, true));
    }

    private static List<String> order(String names) {
        return List.of(names.split(" "));
    }
}
