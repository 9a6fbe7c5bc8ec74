package dev.citegate.catalog.library;

import com.google.common.base.Suppliers;
import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.manuscript.bibtex.BibDatabase;
import dev.citegate.text.Folding;
import dev.citegate.work.Work;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The items of one file, by key, identifier and title. Each index is built when it is first needed. */
public final class Library {

    private final Supplier<List<Item>> items;
    private final Map<Integer, CatalogRecord> read = new ConcurrentHashMap<>();
    private final Index keys = new Index(Item::keys);
    private final Index identifiers = new Index(Item::identifiers);

    private final Index creators =
            new Index(item -> List.of(Folding.words(item.creators()).split(" ")));
    private final Supplier<TitleIndex> titles;

    Library(Supplier<List<Item>> items) {
        this.items = items;
        titles = Suppliers.memoize(
                () -> new TitleIndex(items.get().stream().map(Item::title).toList()));
    }

    public static Library read(Path file) {
        return read(file, LibraryFile.bytesOf(file));
    }

    /**
     * Reads CSL-JSON, BibTeX, BibLaTeX or RIS, told apart by content, since exports are often saved as .txt; or YAML.
     *
     * @param name for messages: it is not opened
     */
    public static Library read(Path name, byte[] bytes) {
        List<Item> items = CslItems.recognises(bytes)
                ? CslItems.of(name, bytes)
                : LibraryFile.of(name, bytes).items(Provider.LIBRARY);
        return new Library(() -> items);
    }

    /** A project's own BibTeX files. Most audits ask them for keys alone, and so never index them here. */
    public static Library of(BibDatabase database) {
        return new Library(Suppliers.memoize(() -> BibItems.of(database, Provider.LIBRARY)));
    }

    public Stream<String> keys() {
        return items.get().stream().flatMap(item -> item.keys().stream());
    }

    public Optional<Work> byKey(String key) {
        return keys.find(key).map(CatalogRecord::work).findFirst();
    }

    /** The items with one of the work's identifiers or with its title; failing that, those with the nearest titles. */
    public List<CatalogRecord> candidates(Work work) {
        Stream<CatalogRecord> identified = Identifiers.of(work).stream().flatMap(identifiers::find);
        List<Integer> titled = work.title().isEmpty() ? List.of() : titles.get().find(work.title());
        return Stream.concat(identified, titled.stream().map(this::record))
                .distinct()
                .toList();
    }

    /** A work that several libraries hold comes from the first of them. */
    public static List<CatalogRecord> byAuthorAndYear(Stream<Library> libraries, String family, int year) {
        Map<String, CatalogRecord> byTitle = new LinkedHashMap<>();
        libraries
                .flatMap(library -> library.byAuthorAndYear(family, year).stream())
                .forEach(record -> byTitle.putIfAbsent(Folding.key(record.work().title()), record));
        return List.copyOf(byTitle.values());
    }

    public List<CatalogRecord> byAuthorAndYear(String family, int year) {
        String words = Folding.words(family);
        String wanted = Folding.key(family);
        return creators.find(words.substring(words.lastIndexOf(' ') + 1))
                .filter(record -> record.work().issued().year() == year)
                .filter(record -> record.work().creators().stream()
                        .limit(1)
                        .anyMatch(name -> Folding.key(name.family()).equals(wanted)))
                .toList();
    }

    /** Every item, each read as the stream reaches it. */
    public Stream<Work> works() {
        return IntStream.range(0, items.get().size())
                .mapToObj(place -> record(place).work());
    }

    private CatalogRecord record(int place) {
        return read.computeIfAbsent(
                place, absent -> items.get().get(place).reader().get());
    }

    /** The items by one kind of term. Only hashes are kept, so each hit is tested. */
    private final class Index {
        private final Function<Item, List<String>> terms;
        private final Supplier<Postings> postings = Suppliers.memoize(this::build);

        Index(Function<Item, List<String>> terms) {
            this.terms = terms;
        }

        Stream<CatalogRecord> find(String term) {
            return term.isEmpty()
                    ? Stream.empty()
                    : postings.get()
                            .places(term.hashCode())
                            .distinct()
                            .filter(place -> terms.apply(items.get().get(place)).contains(term))
                            .mapToObj(Library.this::record);
        }

        private Postings build() {
            Postings built = new Postings(items.get().size());
            for (int place = items.get().size() - 1; place >= 0; place--) {
                for (String term : terms.apply(items.get().get(place))) {
                    built.add(term.hashCode(), place);
                }
            }
            return built;
        }
    }
}
