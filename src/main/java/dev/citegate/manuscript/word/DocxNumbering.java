package dev.citegate.manuscript.word;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Counts the items of Word's automatic lists, whose numbers are not in the text. */
final class DocxNumbering {
    private static final int LEVELS = 9;

    /**
     * @param label as Word prints it, or "-" for any bullet
     * @param indent the level's indent settings
     */
    record Item(String label, int level, DocxNode indent) {
        static final Item NONE = new Item("", 0, DocxNode.ABSENT);
    }

    private final Map<String, DocxNode> instances = new HashMap<>();
    private final Map<String, DocxNode> definitions = new HashMap<>();
    /** The last number of each level. The instances of one definition count on from each other, unless they restart. */
    private final Map<DocxNode, Integer[]> counters = new HashMap<>();

    private final Set<DocxNode> restarted = new HashSet<>();
    private final DocxStyles styles;

    DocxNumbering(DocxNode numbering, DocxStyles styles) {
        this.styles = styles;
        numbering.children("num").forEach(instance -> instances.put(instance.get("numId"), instance));
        numbering
                .children("abstractNum")
                .forEach(definition -> definitions.put(definition.get("abstractNumId"), definition));
    }

    /** Counts a paragraph, if it is in a list. */
    Item next(DocxStyles.Cascade paragraph) {
        String id = paragraph
                .first("numPr", found -> found.child("numId").exists())
                .child("numId")
                .value();
        DocxNode instance = instances.getOrDefault(id, DocxNode.ABSENT);
        int level = Math.max(
                0, Math.min(LEVELS - 1, paragraph.get("numPr").child("ilvl").number("val", 0)));
        DocxNode format = format(instance, level);
        if (!format.exists()) {
            return Item.NONE;
        }
        Integer[] numbers = counters.computeIfAbsent(definition(instance), absent -> new Integer[LEVELS]);
        DocxNode override = override(instance, level);
        boolean restarts = override.child("startOverride").exists() && restarted.add(override);
        numbers[level] = restarts || numbers[level] == null ? start(instance, level) : numbers[level] + 1;
        Arrays.fill(numbers, level + 1, LEVELS, null);
        String label = format.child("lvlText").value();
        for (int i = 0; i <= level; i++) {
            int number = numbers[i] == null ? start(instance, i) : numbers[i];
            label = label.replace("%" + (i + 1), printed(format(instance, i), number));
        }
        boolean bullet = format.child("numFmt").value().equals("bullet");
        return new Item(
                bullet && !label.isBlank() ? "-" : label.strip(),
                level,
                format.child("pPr").child("ind"));
    }

    private int start(DocxNode instance, int level) {
        return override(instance, level)
                .child("startOverride")
                .number("val", format(instance, level).child("start").number("val", 1));
    }

    private static String printed(DocxNode format, int number) {
        return switch (format.child("numFmt").value()) {
            case "lowerLetter" -> Character.toString('a' + Math.floorMod(number - 1, 26));
            case "upperLetter" -> Character.toString('A' + Math.floorMod(number - 1, 26));
            case "none" -> "";
            default -> Integer.toString(number);
        };
    }

    private DocxNode format(DocxNode instance, int level) {
        DocxNode overridden = override(instance, level).child("lvl");
        return overridden.exists() ? overridden : ofLevel(definition(instance), "lvl", level);
    }

    /** A definition may merely name a list style, whose own instance has the levels. */
    private DocxNode definition(DocxNode instance) {
        DocxNode own = definitions.getOrDefault(instance.child("abstractNumId").value(), DocxNode.ABSENT);
        DocxNode style = styles.byId(own.child("numStyleLink").value());
        DocxNode linked = instances.getOrDefault(
                style.child("pPr").child("numPr").child("numId").value(), instance);
        return definitions.getOrDefault(linked.child("abstractNumId").value(), own);
    }

    private static DocxNode override(DocxNode instance, int level) {
        return ofLevel(instance, "lvlOverride", level);
    }

    private static DocxNode ofLevel(DocxNode parent, String name, int level) {
        return parent.children(name).stream()
                .filter(child -> child.number("ilvl", 0) == level)
                .findFirst()
                .orElse(DocxNode.ABSENT);
    }
}
