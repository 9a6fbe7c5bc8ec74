package dev.citegate.catalog.registry;

import static dev.citegate.catalog.registry.FieldValues.text;

import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.work.Isbn;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Books. Its gaps are wide, so a book that it lacks may well exist. */
final class OpenLibrary {
    private static final String FIELDS =
            "&limit=5&fields=key,title,subtitle,author_name,first_publish_year,publish_year";

    final Endpoint byIsbns;
    final Endpoint byTitle;

    OpenLibrary(ClientSetup setup) {
        Client client = new Client(setup, Provider.OPEN_LIBRARY, "https://openlibrary.org/", 2, setup.identified());
        Pacer pacer = setup.pacer(setup.contact().isPresent() ? 3 : 1);
        byIsbns = new Endpoint(
                client,
                "isbns",
                50,
                OpenLibrary::isbn,
                isbns -> client.send(
                        Request.get(
                                pacer,
                                "api/books.json?bibkeys=" + Queries.list(isbns, "ISBN:", ",")
                                        + "&jscmd=data&format=json"),
                        reply -> editions(isbns, reply.object(""))));
        byTitle = Endpoint.single(
                client,
                "search",
                OpenLibrary::titleQuery,
                query -> client.send(
                        Request.get(pacer, "search.json?" + query + FIELDS),
                        reply -> reply.array("/docs").stream()
                                .map(OpenLibrary::allEditions)
                                .toList()));
    }

    /** A chapter's ISBN leads to the book around it, which would look like another work. */
    private static String isbn(Work work) {
        String isbn = Isbn.key(work.isbn());
        return !work.type().isPart() && (isbn.length() == 10 || isbn.length() == 13) ? isbn : "";
    }

    private static String titleQuery(Work work) {
        String author = Queries.firstSurname(work);
        String title = author.isEmpty()
                ? Queries.mainTitle(work)
                : Queries.words(work.title().split(":", 2)[0]);
        return Queries.fill("title={}" + Queries.fill("&author={}", author), title);
    }

    private static Map<String, List<CatalogRecord>> editions(List<String> isbns, JsonNode books) {
        if (books.has("error")) {
            throw RequestFailure.unreadable();
        }
        return isbns.stream()
                .filter(isbn -> books.has("ISBN:" + isbn))
                .collect(Collectors.toMap(isbn -> isbn, isbn -> List.of(edition(isbn, books.path("ISBN:" + isbn)))));
    }

    private static CatalogRecord edition(String isbn, JsonNode book) {
        Work.Builder work = Work.builder()
                .authors(FieldValues.names(book.path("authors").valueStream().map(author -> text(author, "/name"))))
                .issued(FieldValues.year(text(book, "/publish_date")))
                .publisher(text(book, "/publishers/0/name"))
                .isbn(isbn);
        return titled(work, book, List.of());
    }

    /** A search finds a work rather than one edition, so the year of any edition is right. */
    private static CatalogRecord allEditions(JsonNode book) {
        WorkDate first = FieldValues.year(text(book, "/first_publish_year"));
        Work.Builder work = Work.builder()
                .authors(FieldValues.names(FieldValues.texts(book, "/author_name").stream()))
                .issued(first);
        return titled(
                work,
                book,
                FieldValues.yearsBesides(
                        first, FieldValues.texts(book, "/publish_year").stream().map(FieldValues::year)));
    }

    private static CatalogRecord titled(Work.Builder work, JsonNode book, List<Integer> otherYears) {
        String main = text(book, "/title");
        String title = FieldValues.withSubtitle(main, text(book, "/subtitle"));
        return new CatalogRecord(
                work.type(WorkType.BOOK).title(title).build(),
                Provider.OPEN_LIBRARY,
                otherYears,
                FieldValues.besides(title, Stream.of(main)),
                List.of(),
                List.of(),
                "");
    }
}
