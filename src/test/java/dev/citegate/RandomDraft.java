package dev.citegate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A draft made from a seed, in some style and layout, with slips, odd names, groups and text that must stay. It knows
 * what each sentence cites, so that a test can check a result without citegate's own readers.
 *
 * @param name a file name
 * @param style the one that it is written in, more or less
 * @param untouchable stretches that must keep their bytes
 */
public record RandomDraft(
        String name, String style, String text, List<Source> sources, List<Claim> claims, List<String> untouchable) {
    public static final List<String> STYLES =
            List.of("apa", "chicago-author-date", "chicago-notes", "mla", "ieee", "vancouver");

    /** A person, or a group if there is no given name. */
    public record Author(String family, String given) {
        String initials(String after) {
            return given.codePoints()
                    .filter(Character::isUpperCase)
                    .mapToObj(initial -> Character.toString(initial) + after)
                    .collect(Collectors.joining())
                    .strip();
        }
    }

    /** @param title its last word stands in no other */
    public record Source(List<Author> authors, int year, String title, String doi) {
        public String keyword() {
            return title.substring(title.lastIndexOf(' ') + 1);
        }
    }

    /** @param word the last of its sentence, and of no other */
    public record Claim(String word, Source source) {}

    private static final List<Author> PEOPLE = List.of(
            new Author("Abe", "Kei"),
            new Author("van der Meer", "Anna Maria"),
            new Author("O’Dwyer", "Niamh"),
            new Author("Müller-Lenz", "Jörg"),
            new Author("Łukasik", "Ewa"),
            new Author("Park", "Jun"),
            new Author("García Soto", "Inés"),
            new Author("Ng", "Wei"),
            new Author("McAvoy", "Tom"),
            new Author("Young", "Hope"),
            new Author("Özdemir", "Ece"),
            new Author("Baker", "Mark"));
    private static final List<String> GROUPS =
            List.of("Coastal Birds Trust", "Quill AI", "Office for Rivers and Lakes", "Harbor Health Organization");
    private static final List<String> TITLES = List.of(
            "Fog and mist over harbours",
            "Thin films of In and As on granite",
            "Why do swifts sleep in towers",
            "Tides of Taiwan: A study of estuaries",
            "DNA repair in lichens",
            "Counting moths with lanterns");
    private static final List<String> WORDS =
            List.of("daily", "nightly", "weekly", "slowly", "quickly", "rarely", "often", "early", "loudly", "gently");
    private static final List<String> UNTOUCHABLE = List.of(
            "https://x.example/Fog_(Abe,2020)",
            "[[Notes (Abe 2020) and more]]",
            "{{< figure src=\"map (Abe 2020).png\" >}}",
            "\\(g(Abe 2020)\\)",
            "$f(Abe, 2020)[1]$",
            "`(Abe and Park, 2020) [2]`",
            "“as shown (Quist and Rao, 1999), fog matters”");

    public static RandomDraft of(long seed) {
        Random random = new Random(seed);
        String style = pick(STYLES, random);
        List<Source> sources = sources(random);
        boolean plain = !style.equals("chicago-notes") && random.nextInt(4) == 0;
        Writer writer = new Writer(style, random, plain ? "" : "*");

        List<Claim> claims = new ArrayList<>();
        List<String> blocks = new ArrayList<>(List.of(plain ? "Weather" : "# Weather"));
        List<String> notes = new ArrayList<>();
        List<Integer> order = IntStream.range(0, sources.size()).boxed().collect(Collectors.toList());
        Collections.swap(order, 0, random.nextInt(order.size()));
        order.add(random.nextInt(sources.size()));
        for (int index : order) {
            Claim claim = new Claim(WORDS.get(claims.size()), sources.get(index));
            claims.add(claim);
            blocks.add("The wind turns " + claim.word + writer.citation(claim.source, index + 1, notes));
        }
        List<String> untouchable = List.of(pick(UNTOUCHABLE, random), pick(UNTOUCHABLE, random));
        untouchable.forEach(kept -> blocks.add(1 + random.nextInt(claims.size()), "See " + kept + " for more."));
        blocks.addAll(notes);
        blocks.add((plain ? "" : "## ") + writer.heading());
        IntStream.range(0, sources.size()).forEach(i -> blocks.add(writer.entry(sources.get(i), i + 1)));

        String text = String.join(notes.isEmpty() && random.nextInt(3) == 0 ? "\n" : "\n\n", blocks) + "\n";
        text = (random.nextInt(5) == 0 ? "\uFEFF" : "") + (random.nextInt(3) == 0 ? text.replace("\n", "\r\n") : text);
        return new RandomDraft(plain ? "draft.txt" : "draft.md", style, text, sources, claims, untouchable);
    }

    private static List<Source> sources(Random random) {
        List<Author> people = new ArrayList<>(PEOPLE);
        Collections.shuffle(people, random);
        int count = 3 + random.nextInt(4);
        int group = random.nextInt(count + 1);
        List<Source> sources = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            List<Author> authors = new ArrayList<>(List.of(people.get(i)));
            authors.addAll(people.subList(count + i % 3, count + i % 3 + random.nextInt(3)));
            sources.add(new Source(
                    i == group ? List.of(new Author(pick(GROUPS, random), "")) : authors,
                    2011 + i,
                    TITLES.get(i),
                    "10.5555/w." + i));
        }
        return sources;
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Writes a style as a hurried author would: one choice in four is a slip. */
    private record Writer(String style, Random random, String italic) {
        String heading() {
            return style.equals("mla") ? "Works Cited" : style.equals("chicago-notes") ? "Bibliography" : "References";
        }

        String citation(Source source, int number, List<String> notes) {
            return switch (style) {
                case "apa" -> " (" + surnames(source, or(" & ", " and "), 3) + or(", ", " ") + source.year + ").";
                case "chicago-author-date" ->
                    " (" + surnames(source, or(" and ", " & "), 4) + or(" ", ", ") + source.year + ").";
                case "mla" -> " (" + surnames(source, or(" and ", " & "), 3) + or(" ", ", p. ") + "4).";
                case "ieee" -> " [" + number + "].";
                case "vancouver" -> " (" + number + ").";
                default -> {
                    String label = "[^" + (notes.size() + 1) + "]";
                    notes.add(label + ": " + surnames(source, " and ", 4) + ", “" + source.title + ",” " + or("", "p. ")
                            + "4.");
                    yield "." + label;
                }
            };
        }

        String entry(Source source, int number) {
            String journal = or(italic + "Journal of Rain" + italic, "Journal of Rain");
            String link = or("https://doi.org/", "http://dx.doi.org/") + source.doi;
            String names = names(source);
            String closed = names.endsWith(".") ? names : names + ".";
            return switch (style) {
                case "apa" ->
                    closed + " (" + source.year + "). " + source.title + ". " + journal + ", 3(2), 1" + or("–", "-")
                            + "9. " + link;
                case "chicago-author-date" ->
                    closed + " " + source.year + ". “" + source.title + ".” " + journal + " 3 (2): 1–9. " + link
                            + or(".", "");
                case "chicago-notes" ->
                    closed + " “" + source.title + ".” " + journal + " 3, no. 2 (" + source.year + "): 1–9. " + link
                            + ".";
                case "mla" ->
                    closed + " “" + source.title + ".” " + journal + ", vol. 3, no. 2, " + source.year + ", pp. 1–9.";
                case "ieee" ->
                    "[" + number + "] " + names + ", “" + source.title + ",” " + journal + ", vol. 3, no. 2, pp. 1–9, "
                            + source.year + ", " + or("doi: " + source.doi, link) + ".";
                default ->
                    number + ". " + closed + " " + source.title + ". J Rain. " + source.year + ";3(2):1-9. "
                            + or("doi:" + source.doi, link);
            };
        }

        private String names(Source source) {
            boolean spelt = random.nextInt(4) == 0;
            List<String> names = new ArrayList<>();
            for (Author author : source.authors) {
                String given = spelt ? author.given : author.initials(". ");
                names.add(
                        author.given.isEmpty()
                                ? author.family
                                : switch (style) {
                                    case "apa" -> author.family + ", " + given;
                                    case "ieee" -> given + " " + author.family;
                                    case "vancouver" -> author.family + " " + author.initials("");
                                    default ->
                                        names.isEmpty()
                                                ? author.family + ", " + author.given
                                                : author.given + " " + author.family;
                                });
            }
            return joined(
                    names,
                    switch (style) {
                        case "apa" -> or(", & ", ", and ");
                        case "vancouver" -> ", ";
                        default -> names.size() == 2 && style.equals("ieee") ? " and " : ", and ";
                    });
        }

        private String surnames(Source source, String conjunction, int etAlFrom) {
            List<String> names = source.authors.stream().map(Author::family).toList();
            return names.size() >= etAlFrom && random.nextInt(4) > 0
                    ? names.get(0) + or(" et al.", " et al")
                    : joined(names, (names.size() > 2 ? "," : "") + conjunction);
        }

        private static String joined(List<String> names, String last) {
            int count = names.size();
            return count == 1
                    ? names.get(0)
                    : String.join(", ", names.subList(0, count - 1)) + last + names.get(count - 1);
        }

        private String or(String right, String slip) {
            return random.nextInt(4) > 0 ? right : slip;
        }
    }
}
