package dev.citegate.csl;

import static dev.citegate.csl.SheetXml.add;
import static dev.citegate.csl.SheetXml.all;
import static dev.citegate.csl.SheetXml.child;
import static dev.citegate.csl.SheetXml.children;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;

/** Rewrites a sheet, before citeproc-java reads it, so that it asks only for what that library does right. */
final class SheetRepairs {
    /** Every item has the first of these variables and none has the second, so they stand for true and false. */
    private static final String TRUE = "citation-number";

    private static final String FALSE = "keyword";

    /** Only legal cases print this variable, so it is free to mark a work whose names fit another too. */
    private static final String AMBIGUOUS = "jurisdiction";

    /** The library reads these as numbers, and would turn "075002" into "75002". {@link ComputedVariables} sets them. */
    private static final Set<String> NUMBERS = Set.of("page", "page-first", "number", "locator");

    private static final List<String> DATE_PARTS = List.of("year", "month", "day");

    /** What a repaired sheet renders. */
    enum Use {
        LIST,
        UNCUT_LIST,
        ORDER,
        FIRST_CITE,
        LATER_CITE
    }

    private SheetRepairs() {}

    static Document apply(Document original, SheetLocale terms, Use use) {
        Document copy = (Document) original.cloneNode(true);
        Element style = copy.getDocumentElement();
        boolean cites = use == Use.FIRST_CITE || use == Use.LATER_CITE;
        child(style, cites ? "bibliography" : "citation").ifPresent(style::removeChild);
        Element section = child(style, cites ? "citation" : "bibliography").orElseThrow();
        children(style).stream()
                .filter(part -> part.getTagName().equals("locale"))
                .forEach(style::removeChild);
        if (use == Use.ORDER) {
            all(section, "key").forEach(key -> asMacro(style, key));
        }
        // Cites are rendered one by one and put in their brackets afterwards.
        child(section, "layout")
                .filter(layout -> cites)
                .ifPresent(layout -> SheetXml.moveLooks(layout, copy.createElement("unused")));
        Stream.of("group", "text", "names", "date", "number")
                .flatMap(tag -> all(style, tag).stream())
                .forEach(SheetRepairs::inLine);
        all(style, "macro").forEach(SheetRepairs::asGroup);
        Stream.of("if", "else-if").flatMap(tag -> all(style, tag).stream()).forEach(test -> decide(test, use));
        NameRepairs.apply(style, section, use);
        all(style, "date").forEach(date -> spellOut(date, terms, use));
        all(style, "label").forEach(SheetRepairs::computeLabel);
        Stream.of("text", "number").flatMap(tag -> all(style, tag).stream()).forEach(text -> compute(text, terms));
        return copy;
    }

    /** The library sorts by no name or date unless a macro prints it. */
    private static void asMacro(Element style, Element key) {
        String variable = key.getAttribute("variable");
        if (!variable.isEmpty()) {
            key.setAttribute("macro", "key of " + variable);
            String tag = variable.equals("issued") ? "date" : variable.matches("author|editor") ? "names" : "text";
            add(add(style, "macro", "name", "key of " + variable), tag, "variable", variable, "form", "text");
        }
    }

    /** What a sheet sets on a line or in a column of its own is set apart by spaces. */
    private static void inLine(Element element) {
        if (element.hasAttribute("display")) {
            element.removeAttribute("display");
            element.setAttribute("prefix", RenderingFormat.GAP + element.getAttribute("prefix"));
            element.setAttribute("suffix", element.getAttribute("suffix") + RenderingFormat.GAP);
        }
    }

    /** A macro whose variables are all empty prints none of its terms. */
    private static void asGroup(Element macro) {
        List<Element> parts = children(macro);
        parts.forEach(add(macro, "group")::appendChild);
    }

    /** Replaces the tests that the library ignores, or answers by searching all earlier citations, with variables. */
    private static void decide(Element test, Use use) {
        // No work is of two types, so a sheet that forgets match="any" means it.
        if (test.getAttributes().getLength() == 1 && test.hasAttribute("type")) {
            test.setAttribute("match", "any");
        }
        String position = use == Use.FIRST_CITE ? "first" : use == Use.LATER_CITE ? "subsequent" : "";
        decide(test, "position", value -> value.equals(position) ? TRUE : FALSE);
        decide(test, "locator", value -> value.equals("page") ? "locator" : FALSE);
        decide(test, "disambiguate", value -> AMBIGUOUS);
    }

    private static void decide(Element test, String attribute, UnaryOperator<String> variable) {
        if (test.hasAttribute(attribute)) {
            String answers = Arrays.stream(test.getAttribute(attribute).split(" "))
                    .map(variable)
                    .collect(Collectors.joining(" "));
            test.setAttribute("variable", (test.getAttribute("variable") + " " + answers).strip());
            test.removeAttribute(attribute);
        }
    }

    /** The library knows no delimiter in a date, and lets no sheet change a part of a locale's date. */
    private static void spellOut(Element date, SheetLocale terms, Use use) {
        Element pattern = terms.dateFormat(date.getAttribute("form")).orElse(date);
        String shown = date.getAttribute("date-parts");
        List<Element> parts = children(pattern).stream()
                .filter(part -> shown.isEmpty() || shown.contains(part.getAttribute("name")))
                .toList();
        Element group = SheetXml.wrap(date);
        group.removeChild(date);
        if (use == Use.ORDER) {
            Element key = add(group, "date", "variable", date.getAttribute("variable"));
            DATE_PARTS.stream()
                    .filter(name -> parts.stream()
                            .anyMatch(part -> part.getAttribute("name").equals(name)))
                    .forEach(name -> add(key, "date-part", "name", name, "form", "numeric-leading-zeros"));
            return;
        }
        group.setAttribute("delimiter", pattern.getAttribute("delimiter"));
        for (Element part : parts) {
            Element own = add(add(group, "date", "variable", date.getAttribute("variable")), "date-part");
            copyAttributes(part, own);
            children(date).stream()
                    .filter(change -> change.getAttribute("name").equals(part.getAttribute("name")))
                    .forEach(change -> copyAttributes(change, own));
        }
    }

    private static void copyAttributes(Element from, Element to) {
        NamedNodeMap attributes = from.getAttributes();
        for (int i = 0; i < attributes.getLength(); i++) {
            to.setAttribute(attributes.item(i).getNodeName(), attributes.item(i).getNodeValue());
        }
    }

    /** The library ignores a label's font and its {@code plural}. */
    private static void computeLabel(Element label) {
        Element text = (Element) label.getOwnerDocument().renameNode(label, null, "text");
        computed(
                text,
                ComputedVariables.label(
                        text.getAttribute("variable"),
                        text.getAttribute("form"),
                        text.getAttribute("plural"),
                        text.getAttribute("strip-periods")));
    }

    /** The library has no ordinals or sentence case, and neither plurals nor fallbacks for terms. */
    private static void compute(Element text, SheetLocale terms) {
        String variable = text.getAttribute("variable");
        if (text.getAttribute("text-case").equals("sentence")) {
            text.setAttribute("text-case", "capitalize-first");
        }
        if (text.hasAttribute("term")) {
            String word = terms.term(
                    text.getAttribute("term"),
                    text.getAttribute("form"),
                    text.getAttribute("plural").equals("true"));
            text.removeAttribute("term");
            if (!word.isEmpty()) {
                text.setAttribute(
                        "value", text.getAttribute("strip-periods").equals("true") ? word.replace(".", "") : word);
            }
        } else if (NUMBERS.contains(variable)) {
            computed(text, ComputedVariables.number(variable));
        } else if (variable.equals("edition") && text.getAttribute("form").endsWith("ordinal")) {
            computed(text, ComputedVariables.number(text.getAttribute("form")));
        } else if (text.getTagName().equals("number")
                || !text.getAttribute("form").equals("short")) {
            text.removeAttribute("form");
        }
    }

    private static void computed(Element text, String variable) {
        text.setAttribute("variable", variable);
        text.setAttribute("form", "short");
    }
}
