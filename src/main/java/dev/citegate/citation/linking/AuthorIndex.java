package dev.citegate.citation.linking;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Entry;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds entries by the name that they are cited under, without going through the list. */
public final class AuthorIndex {
    /** More entries than this under one key are copies of each other, and comparing them all would be quadratic. */
    private static final int MOST_PER_KEY = 200;

    private static final int OPENING = 120;
    private static final int SHORTEST_STEM = 3;

    /**
     * An entry with the names it is cited under: its authors or editors, or else its title.
     *
     * @param verbatim whether {@code first} is just the entry's opening words, in case its names were misread
     */
    record Listing(Entry entry, NameKey first, List<Name> names, boolean verbatim) {
        Work work() {
            return entry.work();
        }
    }

    private final Map<String, List<Listing>> byFirstName = new HashMap<>();
    private final List<Listing> all = new ArrayList<>();
    private final Set<String> phraseOpeners = new HashSet<>();
    private final Set<String> names = new HashSet<>();
    private final Set<String> lastWords = new HashSet<>();

    // Only a name that reaches no entry needs these, so they are made on first use.
    private @Nullable Map<String, List<Listing>> bySpelling;
    private @Nullable Map<String, List<Listing>> byCoauthor;
    private @Nullable Map<String, String> byStem;

    AuthorIndex(List<Entry> entries) {
        entries.forEach(this::add);
    }

    /** Files an author's works under an abbreviation too, and says whether that was new. */
    boolean abbreviate(String abbreviation, Listing listing) {
        NameKey name = listing.first();
        String key = Folding.key(abbreviation);
        if (byFirstName.containsKey(key)) {
            return false;
        }
        NameKey alias = new NameKey(name.kind(), name.words(), name.whole(), Set.of(key), "");
        for (Listing same : byFirstName.getOrDefault(name.whole(), List.of())) {
            put(byFirstName, Set.of(key), new Listing(same.entry(), alias, same.names(), false));
        }
        return true;
    }

    public boolean hasFirstAuthor(String key) {
        return byFirstName.containsKey(key);
    }

    /** Whether any author has just this surname or whole name, or this middle of one: "Ortega y Gasset". */
    public boolean hasName(String name) {
        return names.contains(name);
    }

    /** Whether the name of any author ends in this word. */
    public boolean endsName(String word) {
        return lastWords.contains(word.toLowerCase(Locale.ROOT));
    }

    /** The listed surname of which a word is another case, as "Mariću" is of "Marić" and "Kaya'nın" of "Kaya". */
    Optional<String> uninflected(String word) {
        if (byStem == null) {
            byStem = new HashMap<>();
            for (String name : new TreeSet<>(names)) {
                for (String stem : stems(name)) {
                    byStem.merge(stem, name, (one, other) -> other.equals(stem) ? other : one);
                }
            }
        }
        return stems(word).stream().map(byStem::get).filter(Objects::nonNull).findFirst();
    }

    /** The word, and then what is left without each ending that it may have. */
    private static List<String> stems(String word) {
        return IntStream.iterate(word.length(), end -> end >= SHORTEST_STEM, end -> end - 1)
                .filter(end -> end == word.length()
                        || "'’".indexOf(word.charAt(end)) >= 0
                        || Lexicon.CASE_ENDING.has(word.substring(end)))
                .mapToObj(end -> word.substring(0, end))
                .toList();
    }

    /** Whether the name of a group, or a title that stands for an author, starts with this word. */
    boolean opensPhrase(String key) {
        return phraseOpeners.contains(key);
    }

    /** The entries whose first name shares a word or an abbreviation with this one. */
    List<Listing> under(NameKey name) {
        return collect(byFirstName, name.handles());
    }

    /** The entries whose first name starts or ends like this one, as it does after any one slip. */
    List<Listing> speltLike(NameKey name, WorkDate date) {
        if (bySpelling == null) {
            bySpelling = new HashMap<>();
            for (Listing listing : all) {
                put(bySpelling, spellingKeys(listing.first(), listing.work().issued()), listing);
                put(bySpelling, spellingKeys(listing.first(), WorkDate.ABSENT), listing);
            }
        }
        return collect(bySpelling, spellingKeys(name, date));
    }

    /** The entries of that year that have this name in second or third place. */
    List<Listing> withCoauthor(NameKey name, WorkDate date) {
        if (byCoauthor == null) {
            byCoauthor = new HashMap<>();
            for (Listing listing : all) {
                int year = listing.work().issued().year();
                Stream<Name> coauthors = listing.names().stream().skip(1).limit(2);
                put(
                        byCoauthor,
                        coauthors.map(one -> Folding.key(one.family()) + year).toList(),
                        listing);
            }
        }
        return byCoauthor.getOrDefault(name.whole() + date.year(), List.of());
    }

    private void add(Entry entry) {
        Work work = entry.work();
        List<Name> creators = work.creators().isEmpty() ? work.editors() : work.creators();
        String cited = creators.isEmpty() ? work.title() : creators.get(0).family();
        NameKey first = creators.isEmpty() ? NameKey.ofTitle(cited) : NameKey.of(creators.get(0));
        Listing listing = new Listing(entry, first, creators, false);
        file(listing, cited);
        all.add(listing);
        boolean misread = !entry.isClean()
                || !entry.text().startsWith(cited)
                || entry.text().startsWith("&", cited.length());
        if (entry.label().isEmpty() && (misread || creators.isEmpty())) {
            String opening = StringUtils.left(entry.text(), OPENING);
            file(new Listing(entry, NameKey.ofTitle(opening), List.of(), true), opening);
        }
        String label = entry.label().map(Entry.Label::text).orElse("");
        if (StringUtils.isAlpha(label)) {
            abbreviate(label, listing);
        }
        for (Name creator : creators) {
            names.add(creator.family());
            String family = creator.family();
            lastWords.add(family.substring(family.lastIndexOf(' ') + 1).toLowerCase(Locale.ROOT));
            if (family.indexOf(' ') < family.lastIndexOf(' ')) {
                addLinked(List.of(family.split(" ")));
            }
        }
    }

    private void addLinked(List<String> words) {
        for (int i = 1; i < words.size() - 1; i++) {
            if (Lexicon.SURNAME_LINK.has(words.get(i))) {
                names.add(String.join(" ", words.subList(i - 1, i + 2)));
            }
        }
    }

    private void file(Listing listing, String written) {
        NameKey name = listing.first();
        if (name.words().isEmpty()) {
            return;
        }
        String opener = name.words().get(0);
        put(
                byFirstName,
                name.kind() == NameKey.Kind.TITLE && !Folding.hasHan(opener) ? Set.of(opener) : name.handles(),
                listing);
        if (name.kind() != NameKey.Kind.PERSON) {
            phraseOpeners.add(
                    Folding.hasHan(opener) ? opener.substring(0, Character.charCount(opener.codePointAt(0))) : opener);
            phraseOpeners.add(Folding.key(StringUtils.substringBefore(written, ' ')));
        }
    }

    private static List<String> spellingKeys(NameKey name, WorkDate date) {
        int letters = Folding.hasHan(name.whole()) ? 1 : 2;
        String year = date.isAbsent() ? "" : Integer.toString(date.year());
        return List.of(
                StringUtils.left(name.whole(), letters) + '<' + year,
                StringUtils.right(name.whole(), letters) + '>' + year);
    }

    private static void put(Map<String, List<Listing>> index, Collection<String> keys, Listing listing) {
        for (String key : keys) {
            List<Listing> listings = index.computeIfAbsent(key, unused -> new ArrayList<>(2));
            if (listings.size() < MOST_PER_KEY) {
                listings.add(listing);
            }
        }
    }

    private static List<Listing> collect(Map<String, List<Listing>> index, Collection<String> keys) {
        Map<Integer, Listing> found = new TreeMap<>();
        for (String key : keys) {
            for (Listing listing : index.getOrDefault(key, List.of())) {
                found.putIfAbsent(listing.entry().index() * 2 + (listing.verbatim() ? 1 : 0), listing);
            }
        }
        return List.copyOf(found.values());
    }
}
