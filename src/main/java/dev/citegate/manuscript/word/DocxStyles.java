package dev.citegate.manuscript.word;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Resolves a property of a paragraph or run through its style, the styles that it is based on, and the defaults. */
final class DocxStyles {
    private static final int LONGEST_CHAIN = 20;

    /** Sets of properties, of which the first that has one decides. */
    record Cascade(List<DocxNode> levels, List<String> styleNames) {
        DocxNode get(String property) {
            return first(property, DocxNode::exists);
        }

        DocxNode first(String property, Predicate<DocxNode> decides) {
            for (DocxNode level : levels) {
                DocxNode found = level.child(property);
                if (decides.test(found)) {
                    return found;
                }
            }
            return DocxNode.ABSENT;
        }

        boolean hasStyle(String... words) {
            return styleNames.stream().anyMatch(name -> Arrays.stream(words).anyMatch(name::contains));
        }
    }

    private final Map<String, DocxNode> byId = new HashMap<>();
    private final DocxNode defaults;
    private String defaultStyle = "";

    DocxStyles(DocxNode styles) {
        defaults = styles.child("docDefaults");
        for (DocxNode style : styles.children("style")) {
            byId.put(style.get("styleId"), style);
            if (style.get("type").equals("paragraph")
                    && Set.of("1", "true", "on").contains(style.get("default"))) {
                defaultStyle = style.get("styleId");
            }
        }
    }

    DocxNode byId(String id) {
        return byId.getOrDefault(id, DocxNode.ABSENT);
    }

    /** The id of a built-in style, which Word translates though it keeps the name; or empty. */
    String idOf(String name) {
        return byId.values().stream()
                .filter(style -> style.child("name").value().equalsIgnoreCase(name))
                .map(style -> style.get("styleId"))
                .findFirst()
                .orElse("");
    }

    Cascade ofParagraph(DocxNode paragraph) {
        DocxNode own = paragraph.child("pPr");
        String id = own.child("pStyle").value();
        return cascade(
                own,
                id.isEmpty() ? defaultStyle : id,
                defaults.child("pPrDefault").child("pPr"),
                "pPr");
    }

    /** What the paragraph's style gives all its text is left out: it sets nothing off. */
    Cascade ofRun(DocxNode run) {
        DocxNode own = run.child("rPr");
        return cascade(own, own.child("rStyle").value(), DocxNode.ABSENT, "rPr");
    }

    private Cascade cascade(DocxNode own, String styleId, DocxNode last, String properties) {
        List<DocxNode> levels = new ArrayList<>(List.of(own));
        List<String> names = new ArrayList<>();
        String id = styleId;
        while (!id.isEmpty() && names.size() < LONGEST_CHAIN) {
            DocxNode style = byId(id);
            levels.add(style.child(properties));
            names.add((style.child("name").exists() ? style.child("name").value() : id).toLowerCase(Locale.ROOT));
            id = style.child("basedOn").value();
        }
        levels.add(last);
        return new Cascade(levels, names);
    }
}
