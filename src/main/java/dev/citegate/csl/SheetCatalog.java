package dev.citegate.csl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.text.Folding;
import dev.citegate.text.Similarity;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** The ids and titles of the CSL project's sheets, most of which are journals' names for another sheet. */
public final class SheetCatalog {
    /** A sheet states its titles before anything else. */
    private static final int HEAD_BYTES = 1200;

    /** Read on first use. */
    private static final class Shipped {
        static final List<Listing> ALL = read();
    }

    /**
     * One sheet.
     *
     * @param shortTitle an abbreviation such as "JACS", or empty
     */
    public record Listing(String id, String title, String shortTitle) {
        /** Initials are too often those of a better-known journal. */
        private boolean isCalled(String key) {
            return plain(title).equals(key) || (plain(shortTitle).equals(key) && key.contains(" "));
        }

        private boolean hasWordsStarting(List<String> starts) {
            String words = " " + Folding.words(id + " " + title + " " + shortTitle);
            return starts.stream().allMatch(start -> words.contains(" " + start));
        }
    }

    private SheetCatalog() {}

    /** Those of some styles and of all sheets whose id or title has a word that starts with each of these words, the closest first. */
    public static List<Listing> search(String words, List<Listing> others) {
        String key = plain(words);
        List<String> starts = List.of(StringUtils.split(key));
        Set<String> taken = others.stream().map(Listing::id).collect(Collectors.toSet());
        Stream<Listing> sheets = Shipped.ALL.stream()
                .filter(listing -> !taken.contains(listing.id) && listing.hasWordsStarting(starts))
                .sorted(Comparator.comparing((Listing listing) -> !listing.isCalled(key))
                        .thenComparing(listing -> listing.id.length())
                        .thenComparing(Listing::id));
        return Stream.concat(others.stream().filter(listing -> listing.hasWordsStarting(starts)), sheets)
                .toList();
    }

    /** The ids, of these others or of sheets, that a name may have meant: those spelt almost alike, or with its words. */
    public static List<String> nearest(String name, List<String> others) {
        String key = plain(name);
        Stream<String> alike = Stream.concat(
                        others.stream(), Shipped.ALL.stream().map(Listing::id))
                .filter(id -> Similarity.within(1 + key.length() / 6, key, plain(id)))
                .sorted(Comparator.comparing(id -> -Similarity.ratio(key, plain(id))));
        return key.isEmpty()
                ? List.of()
                : Stream.concat(alike, search(name, List.of()).stream().map(Listing::id))
                        .distinct()
                        .toList();
    }

    /** The id of the sheet with this id or title. Most ids are made from the title, which spares reading them all. */
    public static Optional<String> idOf(String name) {
        String key = plain(name);
        return Stream.of(Folding.words(name), key, "the " + key)
                .map(words -> words.replace(' ', '-'))
                .filter(id -> path(id).isPresent())
                .findFirst()
                .or(() -> {
                    List<Listing> called = key.isEmpty()
                            ? List.of()
                            : Shipped.ALL.stream()
                                    .filter(listing -> listing.isCalled(key))
                                    .toList();
                    // Journals share abbreviations, and a guess would have a draft corrected to the wrong one.
                    return called.size() == 1 ? Optional.of(called.get(0).id) : Optional.empty();
                });
    }

    static Optional<String> path(String id) {
        return Stream.of("/" + id + ".csl", "/dependent/" + id + ".csl")
                .filter(path -> SheetCatalog.class.getResource(path) != null)
                .findFirst();
    }

    private static String plain(String title) {
        String words = Folding.words(title.replace("&", " and "));
        return words.startsWith("the ") ? words.substring("the ".length()) : words;
    }

    private static List<Listing> read() {
        try {
            JarURLConnection connection =
                    (JarURLConnection) Objects.requireNonNull(SheetCatalog.class.getResource("/nature.csl"))
                            .openConnection();
            connection.setUseCaches(false);
            try (JarFile jar = connection.getJarFile()) {
                List<Listing> all = new ArrayList<>();
                for (JarEntry entry : Collections.list(jar.entries())) {
                    String file = entry.getName().replace("dependent/", "");
                    if (file.endsWith(".csl") && file.indexOf('/') < 0) {
                        all.add(listing(jar, entry, file.substring(0, file.length() - ".csl".length())));
                    }
                }
                return all;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Listing listing(JarFile jar, JarEntry entry, String id) throws IOException {
        try (InputStream in = jar.getInputStream(entry)) {
            String head = new String(in.readNBytes(HEAD_BYTES), UTF_8);
            return new Listing(
                    id, StringUtils.defaultIfEmpty(element(head, "title"), id), element(head, "title-short"));
        }
    }

    private static String element(String xml, String tag) {
        String text = StringUtils.defaultString(StringUtils.substringBetween(xml, "<" + tag + ">", "</" + tag + ">"));
        return text.indexOf('&') < 0 ? text : StringEscapeUtils.unescapeXml(text);
    }
}
