package dev.citegate.manuscript;

/** What the containers around a paragraph make of it. */
public record Frame(Block.Kind kind, int level, String label) {
    public static final Frame PARAGRAPH = new Frame(Block.Kind.PARAGRAPH, 0, "");

    /** The frame of the next paragraph in the same container: a list item shows its label once. */
    public Frame continued() {
        return kind == Block.Kind.LIST_ITEM ? new Frame(kind, level, "") : this;
    }

    /** Whatever stands within a note is part of the note. */
    public Frame enter(Block.Kind inner, int innerLevel, String innerLabel) {
        return kind == Block.Kind.NOTE ? this : new Frame(inner, innerLevel, innerLabel);
    }
}
