package dev.citegate.manuscript.word;

import dev.citegate.manuscript.Layout;
import dev.citegate.text.Passage;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tracks changes to a paragraph's indent, spacing and numbering. */
record ParagraphSettings(Tracker tracker, boolean strict) {
    /** Half an inch, in twentieths of a point. */
    private static final String INDENT = "720";

    private static final String DOUBLE_SPACING = "480";

    /** Gives a paragraph what its place has gained. */
    void follow(DocxNode paragraph, Layout.Place was, Layout.Place now) {
        if (now.hangingIndent() && !was.hangingIndent()) {
            DocxNode indent = property(paragraph, "ind");
            List.of("firstLine", "firstLineChars", "left", "leftChars", "start", "startChars")
                    .forEach(indent::remove);
            indent.set(strict ? "w:start" : "w:left", INDENT).set("w:hanging", INDENT);
        }
        if (now.lineSpacing() == 2 && was.lineSpacing() != 2) {
            property(paragraph, "spacing").set("w:line", DOUBLE_SPACING).set("w:lineRule", "auto");
        }
    }

    /** Returns the text to type. Word goes on numbering a paragraph if its label keeps its form; else that is typed too. */
    Passage renumber(DocxNode paragraph, DocxParagraph old, CorrectedBlock now) {
        Passage text = now.text();
        if (old.label().isEmpty() || (old.label().equals("-") && now.label().equals("-"))) {
            return text;
        }
        String form = Pattern.quote(old.label()).replaceAll("\\d+", Matcher.quoteReplacement("\\E\\d+\\Q"));
        Matcher label = Pattern.compile(form + " ").matcher(text.text());
        if (label.lookingAt()) {
            return text.slice(label.end(), text.length());
        }
        // The list numbered 0 is none, whatever the paragraph's style says.
        DocxNode none = DocxNode.of("numPr").add(DocxNode.of("ilvl", "val", "0"), DocxNode.of("numId", "val", "0"));
        Formatting.put(Formatting.tracked(paragraph, tracker), none);
        return text;
    }

    private DocxNode property(DocxNode paragraph, String name) {
        DocxNode properties = Formatting.tracked(paragraph, tracker);
        return properties.child(name).exists() ? properties.child(name) : Formatting.put(properties, DocxNode.of(name));
    }
}
