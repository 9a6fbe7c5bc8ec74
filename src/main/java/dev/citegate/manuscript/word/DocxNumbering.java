package dev.citegate.manuscript.word;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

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
    private final Map<String, int[]> counters = new HashMap<>();

    DocxNumbering(DocxNode numbering) {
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
        // Instances of one definition count on from each other, unless they restart.
        boolean restarts = override(instance, 0).child("startOverride").exists();
        int[] counts = counters.computeIfAbsent(
                restarts ? "#" + id : instance.child("abstractNumId").value(), absent -> new int[LEVELS]);
        counts[level]++;
        Arrays.fill(counts, level + 1, LEVELS, 0);
        String label = format.child("lvlText").value();
        for (int i = 0; i <= level; i++) {
            label = label.replace("%" + (i + 1), printed(instance, i, Math.max(1, counts[i])));
        }
        boolean bullet = format.child("numFmt").value().equals("bullet");
        return new Item(
                bullet && !label.isBlank() ? "-" : label.strip(),
                level,
                format.child("pPr").child("ind"));
    }

    private String printed(DocxNode instance, int level, int count) {
        DocxNode format = format(instance, level);
        int start = override(instance, level)
                .child("startOverride")
                .number("val", format.child("start").number("val", 1));
        int number = start + count - 1;
        return switch (format.child("numFmt").value()) {
            case "lowerLetter" -> Character.toString('a' + Math.floorMod(number - 1, 26));
            case "upperLetter" -> Character.toString('A' + Math.floorMod(number - 1, 26));
            case "none" -> "";
            default -> Integer.toString(number);
        };
    }

    private DocxNode format(DocxNode instance, int level) {
        DocxNode overridden = override(instance, level).child("lvl");
        return overridden.exists()
                ? overridden
                : ofLevel(
                        definitions.getOrDefault(instance.child("abstractNumId").value(), DocxNode.ABSENT),
                        "lvl",
                        level);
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
