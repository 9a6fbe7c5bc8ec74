package dev.citegate.csl;

import static dev.citegate.csl.SheetXml.add;
import static dev.citegate.csl.SheetXml.child;
import static dev.citegate.csl.SheetXml.children;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.w3c.dom.Element;

/**
 * Spells out each {@code names} element. citeproc-java inherits only some options, drops the affixes of a name and of a
 * substitute, gives a substitute the wrong label, and prints a delimiter for a role that a work lacks.
 */
final class NameRepairs {
    /** The display types are free once the sheet's own are gone. They mark where each role's names stand in the output. */
    private static final Map<String, String> ROLES =
            Map.of("author", "indent", "editor", "block", "translator", "right-inline");

    private static final List<String> INHERITED = List.of(
            "and",
            "delimiter-precedes-et-al",
            "delimiter-precedes-last",
            "et-al-min",
            "et-al-use-first",
            "et-al-use-last",
            "et-al-subsequent-min",
            "et-al-subsequent-use-first",
            "initialize",
            "initialize-with",
            "name-as-sort-order",
            "sort-separator",
            "name-form",
            "name-delimiter",
            "names-delimiter");

    private final Map<String, String> inherited = new HashMap<>();
    private final SheetRepairs.Use use;

    private NameRepairs(SheetRepairs.Use use) {
        this.use = use;
    }

    /** @param section the citation or bibliography element, whose options the names inherit */
    static void apply(Element style, Element section, SheetRepairs.Use use) {
        NameRepairs repairs = new NameRepairs(use);
        for (Element scope : List.of(style, section)) {
            for (String option : INHERITED.stream().filter(scope::hasAttribute).toList()) {
                repairs.inherited.put(option.replaceFirst("^name-(?=form|delimiter)", ""), scope.getAttribute(option));
                scope.removeAttribute(option);
            }
        }
        List<Element> all = SheetXml.all(style, "names");
        all.forEach(NameRepairs::completeShorthand);
        all.forEach(repairs::spellOut);
    }

    /** An empty {@code names} in a substitute is set like the one that it stands in for. */
    private static void completeShorthand(Element names) {
        if (names.getParentNode().getNodeName().equals("substitute")
                && children(names).isEmpty()) {
            children(names.getParentNode().getParentNode()).stream()
                    .filter(part -> !part.getTagName().equals("substitute"))
                    .forEach(part -> names.appendChild(part.cloneNode(true)));
        }
    }

    private void spellOut(Element names) {
        Element name = child(names, "name")
                .orElseGet(() -> (Element) names.insertBefore(add(names, "name"), names.getFirstChild()));
        setOptions(name);
        if (name.getAttribute("form").equals("count")) {
            return;
        }
        List<String> roles = Arrays.stream(names.getAttribute("variable").split(" "))
                .filter(ROLES::containsKey)
                .toList();
        Element whole = SheetXml.wrap(names);
        Element choose = add(whole, "choose");
        Element present = add(choose, "if", "variable", names.getAttribute("variable"), "match", "any");
        String delimiter = names.hasAttribute("delimiter")
                ? names.getAttribute("delimiter")
                : inherited.getOrDefault("names-delimiter", "");
        Element row = add(present, "group", "delimiter", delimiter);
        roles.forEach(role -> addRole(names, role, add(row, "group")));
        add(choose, "else").appendChild(names);
        for (Element part : children(names)) {
            if (part.getTagName().equals("substitute")) {
                children(part).forEach(SheetXml::wrap);
            } else {
                names.removeChild(part);
            }
        }
        names.setAttribute("variable", "composer");
    }

    private void addRole(Element names, String role, Element group) {
        for (Element part : children(names)) {
            if (part.getTagName().equals("name")) {
                Element affixed = add(group, "group");
                Element own =
                        add(add(affixed, "group", "display", ROLES.getOrDefault(role, "")), "names", "variable", role);
                SheetXml.moveLooks((Element) own.appendChild(part.cloneNode(true)), affixed);
                child(names, "et-al").ifPresent(etAl -> own.appendChild(etAl.cloneNode(true)));
            } else if (part.getTagName().equals("label") && !role.equals("author") && use != SheetRepairs.Use.ORDER) {
                ((Element) group.appendChild(part.cloneNode(true))).setAttribute("variable", role);
            }
        }
    }

    private void setOptions(Element name) {
        inherited.forEach((option, value) -> {
            if (!name.hasAttribute(option)) {
                name.setAttribute(option, value);
            }
        });
        for (String limit : List.of("min", "use-first")) {
            if (use == SheetRepairs.Use.LATER_CITE && name.hasAttribute("et-al-subsequent-" + limit)) {
                name.setAttribute("et-al-" + limit, name.getAttribute("et-al-subsequent-" + limit));
            }
        }
        // The library has no ellipsis before the last name, so ItemData cuts such a row instead.
        if (use == SheetRepairs.Use.UNCUT_LIST
                || (use == SheetRepairs.Use.LIST
                        && name.getAttribute("et-al-use-last").equals("true"))) {
            name.removeAttribute("et-al-min");
        }
        if (use == SheetRepairs.Use.ORDER) {
            name.setAttribute("name-as-sort-order", "all");
            name.setAttribute("sort-separator", ", ");
            name.setAttribute("delimiter", "; ");
            name.removeAttribute("and");
        }
    }
}
