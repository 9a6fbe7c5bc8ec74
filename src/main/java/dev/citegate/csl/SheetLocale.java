package dev.citegate.csl;

import de.undercouch.citeproc.csl.internal.locale.LLocale;
import de.undercouch.citeproc.csl.internal.locale.LTerm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** The words, quotation marks and date formats of a language, with a sheet's own over them. */
final class SheetLocale {

    private final LLocale locale;
    private final Map<String, Element> dateFormats = new HashMap<>();

    /** @param language a tag that {@link #known} gave */
    SheetLocale(Document sheet, String language) {
        Element stock = file(language).orElseThrow().getDocumentElement();
        String tag = stock.getAttribute("xml:lang");
        List<Element> layers = new ArrayList<>(List.of(stock));
        SheetXml.all(sheet, "locale").stream()
                .filter(own ->
                        (tag + "-").startsWith(own.getAttribute("xml:lang") + "-") || !own.hasAttribute("xml:lang"))
                .sorted(Comparator.comparing(own -> own.getAttribute("xml:lang").length()))
                .forEach(layers::add);
        for (Element layer : layers) {
            SheetXml.all(layer, "date").forEach(date -> dateFormats.put(date.getAttribute("form"), date));
            // An edition's ordinal agrees with the noun's gender, of which the library keeps whichever comes last.
            SheetXml.all(layer, "term").stream()
                    .filter(term -> term.getAttribute("gender-form").equals("masculine"))
                    .forEach(term -> term.getParentNode().removeChild(term));
        }
        locale = layers.stream().map(LLocale::new).reduce(LLocale::merge).orElseThrow();
    }

    /** The locale that stands for a language tag: itself, or else the main dialect of its language. */
    static Optional<String> known(String typed) {
        Locale asked = Locale.forLanguageTag(typed.strip().replace('_', '-'));
        return Stream.of(asked.toLanguageTag(), LLocale.PRIMARY_DIALECTS.getOrDefault(asked.getLanguage(), "und"))
                .filter(tag -> SheetLocale.class.getResource(path(tag)) != null)
                .findFirst();
    }

    LLocale locale() {
        return locale;
    }

    Optional<Element> dateFormat(String form) {
        return Optional.ofNullable(dateFormats.get(form));
    }

    /** A term in a form, or in the form that CSL falls back on; empty if there is none. */
    String term(String name, String form, boolean plural) {
        LTerm term = locale.getTerms()
                .getOrDefault(LTerm.Form.fromString(form.isEmpty() ? "long" : form), Map.of())
                .get(name);
        if (term != null) {
            return plural ? term.getMultiple() : term.getSingle();
        }
        return switch (form) {
            case "verb-short" -> term(name, "verb", plural);
            case "symbol" -> term(name, "short", plural);
            case "verb", "short" -> term(name, "long", plural);
            default -> "";
        };
    }

    /** "2nd", or "second" if it is to be spelt out and the language has the word. */
    String ordinal(int number, boolean spelt) {
        String word = spelt ? term(numbered("long-ordinal", number), "", false) : "";
        return !word.isEmpty()
                ? word
                : number
                        + Stream.of(numbered("ordinal", number % 100), numbered("ordinal", number % 10), "ordinal")
                                .map(name -> term(name, "", false))
                                .filter(ending -> !ending.isEmpty())
                                .findFirst()
                                .orElse("");
    }

    private static String numbered(String term, int number) {
        return term + (number < 10 ? "-0" : "-") + number;
    }

    private static Optional<Document> file(String tag) {
        return SheetXml.resource(path(tag));
    }

    private static String path(String tag) {
        return "/locales-" + tag + ".xml";
    }
}
