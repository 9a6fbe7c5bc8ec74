package dev.citegate.citation.keys;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Locator;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.syntax.FoundCite;
import dev.citegate.citation.syntax.Locators;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds citation keys: Pandoc's {@code [@key]} and {@code @key}, {@code [key]}, and LaTeX's cite commands. */
public final class KeyScanner {
    private static final String SIGNS = "@[\\";
    private static final int LONGEST_KEY = 60;
    private static final int LONGEST_ARGUMENT = 600;
    /** Labels of figures and the like in pandoc-crossref and Quarto. */
    private static final Pattern CROSS_REFERENCE = Pattern.compile(
            "(?i)(?:fig|tbl|tab|eq|sec|lst|apx|thm|lem|cor|prp|cnj|def|exm|exr|sol|rem|alg|nte|tip|wrn|imp|cau|suppfig|supptbl)[:-]");

    private static final Set<String> IN_SENTENCE = Set.of(
            "citet", "citealt", "citeauthor", "textcite", "textcites", "citea", "citeasnoun", "fullcite", "citetitle");
    private static final Set<String> WITHOUT_AUTHOR = Set.of("citeyear", "citeyearpar", "citedate");
    private static final Set<String> SETTINGS =
            Set.of("citestyle", "setcitestyle", "citetext", "citename", "citeindextrue", "declarecitecommand");
    private static final Pattern NAME_AND_YEAR = Pattern.compile("\\p{L}[\\p{L}_:.+-]+(?:1[5-9]|20)\\d\\d\\D*");
    private static final Pattern ALPHA_LABEL = Pattern.compile("\\p{Lu}\\p{L}{1,5}\\+?\\d\\d[a-z]?");

    private final Tokens t;
    private final KeyLinker linker;
    private final NavigableMap<Integer, List<FoundCite>> byBracket = new TreeMap<>();
    private final List<Citation> citations = new ArrayList<>();

    private KeyScanner(Tokens t, KeyLinker linker) {
        this.t = t;
        this.linker = linker;
    }

    public static List<Citation> scan(Tokens t, KeyLinker linker) {

        KeyScanner scanner = new KeyScanner(t, linker);
        int i = t.nextMark(0, SIGNS);
        while (i < t.size()) {
            int end = t.is(i, "@")
                    ? scanner.pandoc(i)
                    : t.is(i, "\\") ? scanner.latex(i) : t.opens(i) ? scanner.plain(i) : i + 1;
            i = t.nextMark(end, SIGNS);
        }
        scanner.byBracket.forEach(
                (open, sightings) -> scanner.citations.add(FoundCite.inBracket(Family.KEYS, t, open, sightings)));
        return scanner.citations;
    }

    /** An escaped at sign, as in bookdown's \@ref(…), takes two characters of the source. */
    private boolean isMeant(int at, String key) {
        return NAME_AND_YEAR.matcher(key).matches()
                || (linker.isForPandoc()
                        && t.isWord(at + 1)
                        && t.span(at, at + 1).length() == 1);
    }

    private int pandoc(int at) {
        boolean braced = t.is(at + 1, "{");
        int end = braced ? closer(at + 1) : keyEnd(at + 1);
        boolean address = t.isJoined(at) && (t.isWord(at - 1) || t.isNumber(at - 1) || t.is(at - 1, "/_"));
        if (address || linker.isForLatex() || !t.isJoined(at + 1) || end <= at + (braced ? 2 : 1)) {
            return at + 1;
        }
        String key = t.text(braced ? at + 2 : at + 1, end);
        int to = braced ? end + 1 : end;
        Link link = link(key, at);
        int open = t.enclosing(at);
        boolean inBracket = t.is(open, "[");
        boolean unknown = link instanceof Link.Orphan;
        if (unknown
                && (CROSS_REFERENCE.matcher(key).lookingAt()
                        || t.has(Mark.LINK, at)
                        || linker.isLabel(key)
                        || (!inBracket && !isMeant(at, key)))) {
            return to;
        }
        boolean suppressed = t.is(at - 1, "-") && t.isJoined(at);
        int from = suppressed ? at - 1 : at;
        Pointer pointer = new Pointer.Key(key, suppressed);
        if (inBracket) {
            Optional<Locators.Located> page = Locators.after(t, to);
            int last = page.map(Locators.Located::to).orElse(to);
            byBracket
                    .computeIfAbsent(open, unused -> new ArrayList<>())
                    .add(new FoundCite(from, last, false, pointer, page.map(Locators.Located::locator), link));
            return last;
        }
        Optional<Locators.Located> page = t.is(to, "[") && t.opens(to) ? Locators.at(t, to + 1) : Optional.empty();
        int last = page.map(Locators.Located::to).orElse(to);
        FoundCite sighting = new FoundCite(from, last, true, pointer, page.map(Locators.Located::locator), link);
        if (page.isPresent()) {
            byBracket.computeIfAbsent(to, unused -> new ArrayList<>()).add(sighting);
        } else {
            add(Citation.Form.NARRATIVE, from, to, List.of(sighting.alone(t)));
        }
        return sighting.to();
    }

    /** A bracket that holds only keys, each of which is known or has the look of one. */
    private int plain(int open) {
        List<FoundCite> sightings = new ArrayList<>();
        int from = open + 1;
        while (from < t.partner(open) && t.isWord(from)) {
            int end = keyEnd(from);
            String key = t.text(from, end);
            Link link = link(key, from);
            boolean likeKey = NAME_AND_YEAR.matcher(key).matches()
                    || (linker.hasKeyedList() && ALPHA_LABEL.matcher(key).matches());
            if (link instanceof Link.Orphan && (!likeKey || t.has(Mark.LINK, from))) {
                break;
            }
            Optional<Locators.Located> page = Locators.after(t, end)
                    .filter(found ->
                            t.isNumber(end + 1) || !found.locator().label().isEmpty());
            int to = page.map(Locators.Located::to).orElse(end);
            sightings.add(new FoundCite(
                    from, to, false, new Pointer.Key(key, false), page.map(Locators.Located::locator), link));
            if (to == t.partner(open)) {
                byBracket.put(open, sightings);
                return to;
            }
            from = t.is(to, ",;") ? to + 1 : t.partner(open);
        }
        return open + 1;
    }

    private int latex(int backslash) {
        String command = t.key(backslash + 1);
        if (!command.contains("cite") || SETTINGS.contains(command) || !t.isJoined(backslash + 1)) {
            return backslash + 1;
        }
        List<Cite> cites = new ArrayList<>();
        int to = t.is(backslash + 2, "*") ? backslash + 3 : backslash + 2;
        int next = arguments(to, command, cites);
        while (next > to) {
            to = next;
            next = command.endsWith("cites") ? arguments(to, command, cites) : to;
        }
        if (!cites.isEmpty()) {
            boolean narrative = IN_SENTENCE.contains(command);
            add(narrative ? Citation.Form.NARRATIVE : Citation.Form.PARENTHETICAL, backslash, to, cites);
        }
        return to;
    }

    /** Reads {@code [before][after]{key, key}} and gives the index after it, or {@code from} if it is not there. */
    private int arguments(int from, String command, List<Cite> cites) {
        List<Integer> options = new ArrayList<>();
        int brace = from;
        while (t.is(brace, "[") && t.opens(brace) && options.size() < 2) {
            options.add(brace);
            brace = t.partner(brace) + 1;
        }
        int close = t.is(brace, "{") ? closer(brace) : Tokens.NONE;
        if (close == Tokens.NONE) {
            return from;
        }
        int start = brace + 1;
        for (int i = start; i <= close; i++) {
            if (i < close && !t.is(i, ",")) {
                continue;
            }
            // REVTeX and mcite merge the entry of a starred key with the one before it.
            start += t.is(start, "*") ? 1 : 0;
            if (i > start && !t.is(start, "#")) {
                String key = t.text(start, i);
                Optional<Span> leadIn = start == brace + 1 && options.size() == 2
                        ? FoundCite.words(t, from + 1, t.partner(from))
                        : Optional.empty();
                Optional<Locator> page =
                        i == close && !options.isEmpty() ? page(options.get(options.size() - 1)) : Optional.empty();
                Pointer pointer = new Pointer.Key(key, WITHOUT_AUTHOR.contains(command));
                cites.add(new Cite(t.span(start, i), pointer, page, leadIn, Optional.empty(), link(key, start)));
            }
            start = i + 1;
        }
        return close + 1;
    }

    private Optional<Locator> page(int option) {
        return Locators.at(t, option + 1).map(Locators.Located::locator);
    }

    private int closer(int brace) {
        for (int i = brace + 1; i < Math.min(t.size(), brace + LONGEST_ARGUMENT) && !t.is(i, "{"); i++) {
            if (t.is(i, "}")) {
                return i;
            }
        }
        return Tokens.NONE;
    }

    /** As in Pandoc, punctuation is part of a key only where a letter or digit follows it. */
    private int keyEnd(int from) {
        int end = from;
        for (int i = from; i < from + LONGEST_KEY && (i == from || t.isJoined(i)); i++) {
            if (t.isWord(i) || t.isNumber(i) || t.is(i, "_") || (t.isHan(i) && (i == from || t.isHan(i - 1)))) {
                end = i + 1;
            } else if (!t.is(i, ":.#$%&-+?<>~/") || (i > end && !t.is(i, "/")) || i == from) {
                break;
            }
        }
        return end;
    }

    private Link link(String key, int token) {
        return linker.link(key, t.span(token, token + 1).start());
    }

    private void add(Citation.Form form, int from, int to, List<Cite> cites) {
        citations.add(
                new Citation(Family.KEYS, form, t.block(), t.span(from, to), t.span(from, to), List.copyOf(cites)));
    }
}
