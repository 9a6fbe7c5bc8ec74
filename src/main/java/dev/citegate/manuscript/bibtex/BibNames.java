package dev.citegate.manuscript.bibtex;

import dev.citegate.text.LatexLetters;
import dev.citegate.work.Name;
import dev.citegate.work.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names of an {@code author} or {@code editor} field, as BibTeX parts them. */
public final class BibNames {
    private static final Pattern AND = Pattern.compile("(?i)\\sand(?=\\s)");
    private static final Pattern WIDE_INITIAL = Pattern.compile("(?<![\\p{L}\\p{M}])[\\p{Lu}&&\\P{ASCII}]");
    private static final Pattern COMMA = Pattern.compile(",");
    private static final Pattern LABELLED = Pattern.compile("\\b(?:family|given)\\s*=");

    private BibNames() {}

    public static List<Name> read(String latex) {
        return split(latex).stream().map(BibNames::name).toList();
    }

    public static String write(List<Name> names) {
        return names.stream()
                .map(name -> name.literal()
                        ? "{" + LatexText.escaped(name.family()) + "}"
                        : Stream.of(name.family(), name.suffix(), name.given())
                                .filter(part -> !part.isEmpty())
                                .map(LatexText::escaped)
                                .map(BibNames::withAsciiInitials)
                                .collect(Collectors.joining(", ")))
                .collect(Collectors.joining(" and "));
    }

    /** BibTeX takes a name's first byte for its initial, and half a letter stops LaTeX. */
    private static String withAsciiInitials(String name) {
        return WIDE_INITIAL
                .matcher(name)
                .replaceAll(letter -> Matcher.quoteReplacement(LatexLetters.command(letter.group())));
    }

    /** The LaTeX of each name. */
    public static List<String> split(String latex) {
        return split(latex, AND).stream().filter(name -> !name.isEmpty()).toList();
    }

    /** What stands between the commas of one name. */
    public static List<String> parts(String name) {
        return split(name, COMMA);
    }

    /** Whether a name is in biblatex's form {@code family=Ito, given=Kei}. */
    public static boolean isLabelled(String name) {
        return name.indexOf('=') > 0 && LABELLED.matcher(name).find();
    }

    private static List<String> split(String latex, Pattern separator) {
        List<String> pieces = new ArrayList<>();
        Matcher between = separator.matcher(LatexText.outsideBraces(latex));
        int from = 0;
        while (between.find()) {
            pieces.add(latex.substring(from, between.start()).strip());
            from = between.end();
        }
        pieces.add(latex.substring(from).strip());
        return pieces;
    }

    private static Name name(String latex) {
        String outside = LatexText.outsideBraces(latex);
        if (outside.chars().allMatch(c -> c == LatexText.HIDDEN)) {
            return Name.whole(LatexText.plain(latex));
        }
        List<String> parts = parts(latex).stream().map(LatexText::plain).toList();
        if (isLabelled(latex)) {
            return Name.person((part(parts, "prefix") + " " + part(parts, "family")).strip(), part(parts, "given"));
        }
        int last = outside.lastIndexOf(' ');
        if (parts.size() == 1 && last > 0 && latex.indexOf(' ', last + 1) > 0 && latex.startsWith("{", last + 1)) {
            // Braces hold a surname of several words together.
            return Name.person(LatexText.plain(latex.substring(last)), LatexText.plain(latex.substring(0, last)));
        }
        return switch (parts.size()) {
            case 2 -> Name.person(parts.get(0), parts.get(1));
            case 3 ->
                Names.isSuffix(parts.get(2))
                        ? new Name(parts.get(0), parts.get(1), parts.get(2), false)
                        : new Name(parts.get(0), parts.get(2), parts.get(1), false);
            default -> Names.parse(LatexText.plain(latex));
        };
    }

    private static String part(List<String> parts, String label) {
        return parts.stream()
                .map(part -> part.split("\\s*=\\s*", 2))
                .filter(pair -> pair.length == 2 && pair[0].equals(label))
                .map(pair -> pair[1])
                .findFirst()
                .orElse("");
    }
}
