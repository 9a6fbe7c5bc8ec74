package dev.citegate.convert;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Rewrites a CSL style, before citeproc-java reads it, so that it asks only for what that library does right. */
final class CslRepairs {
    /** Every item has the first of these variables and none has the second, so they stand for true and false. */
    private static final String TRUE = "citation-number";

    private static final String FALSE = "keyword";

    /** Only legal cases print this variable, so it is free to mark a work whose names fit another too. */
    private static final String AMBIGUOUS = "jurisdiction";

    private static final Set<String> ROLES = Set.of("author", "editor", "translator");

    private CslRepairs() {}

    /** A repaired copy, in which each cite is taken to be the first of its work, or each a later one. */
    static Document apply(Document original, boolean first) {
        Document style = (Document) original.cloneNode(true);
        for (Element condition : Stream.of("if", "else-if")
                .flatMap(tag -> CslFiles.elements(style, tag).stream())
                .toList()) {
            decide(condition, "position", value -> value.equals(first ? "first" : "subsequent") ? TRUE : FALSE);
            decide(condition, "locator", value -> value.equals("page") ? "locator" : FALSE);
            decide(condition, "disambiguate", value -> AMBIGUOUS);
        }
        // The library gives substituted names the label of those they stand in for: "(Editor)" for "(Ed.)".
        for (Element names : CslFiles.elements(style, "names")) {
            if (names.getParentNode().getNodeName().equals("substitute")
                    && names.getElementsByTagName("*").getLength() > 0) {
                Element group = style.createElement("group");
                names.getParentNode().replaceChild(group, names);
                group.appendChild(names);
            }
        }
        CslFiles.elements(style, "names").forEach(CslRepairs::oneRoleAtATime);
        // The library has no ellipsis before the last name, so Items cuts such a row of names instead.
        for (Element list : CslFiles.elements(style, "bibliography")) {
            if (list.getAttribute("et-al-use-last").equals("true")) {
                list.setAttribute("et-al-min", String.valueOf(Short.MAX_VALUE));
            }
        }
        // Cites are rendered one by one and put in their brackets afterwards.
        citationLayout(style)
                .ifPresent(
                        layout -> List.of("prefix", "suffix", "vertical-align").forEach(layout::removeAttribute));
        return style;
    }

    static Optional<Element> citationLayout(Document style) {
        return CslFiles.elements(style, "layout").stream()
                .filter(layout -> layout.getParentNode().getNodeName().equals("citation"))
                .findFirst();
    }

    /** Of "editor translator", the library prints a delimiter even for the role that a work lacks. */
    private static void oneRoleAtATime(Element names) {
        List<String> roles = Arrays.stream(names.getAttribute("variable").split(" "))
                .filter(ROLES::contains)
                .toList();
        if (roles.isEmpty()) {
            return;
        }
        names.setAttribute("variable", String.join(" ", roles));
        if (roles.size() != 2 || names.getParentNode().getNodeName().equals("substitute")) {
            return;
        }
        Document style = names.getOwnerDocument();
        Element choose = style.createElement("choose");
        for (String present : List.of(String.join(" ", roles), roles.get(1), roles.get(0))) {
            boolean last = present.equals(roles.get(0));
            Element branch = style.createElement(last ? "else" : choose.hasChildNodes() ? "else-if" : "if");
            branch.setAttribute("variable", present);
            Element copy = (Element) names.cloneNode(true);
            copy.setAttribute("variable", present);
            choose.appendChild(branch).appendChild(copy);
        }
        names.getParentNode().replaceChild(choose, names);
    }

    /** Replaces a test that the library ignores, or answers by searching all earlier citations, with one of a variable. */
    private static void decide(Element condition, String test, UnaryOperator<String> variable) {
        if (condition.hasAttribute(test)) {
            String answers = Arrays.stream(condition.getAttribute(test).split(" "))
                    .map(variable)
                    .collect(Collectors.joining(" "));
            condition.setAttribute("variable", (condition.getAttribute("variable") + " " + answers).strip());
            condition.removeAttribute(test);
        }
    }
}
