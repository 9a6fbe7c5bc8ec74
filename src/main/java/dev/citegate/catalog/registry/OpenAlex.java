package dev.citegate.catalog.registry;

import static dev.citegate.catalog.registry.FieldValues.firstOf;
import static dev.citegate.catalog.registry.FieldValues.text;

import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Notice;
import dev.citegate.catalog.Provider;
import dev.citegate.catalog.retraction.RetractionTitles;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The widest index, and the quickest to search, within a daily allowance. */
final class OpenAlex {
    private static final String FIELDS = "&select=doi,ids,title,type,publication_year,authorships,primary_location,"
            + "biblio,is_retracted,abstract_inverted_index";
    private static final int MAX_AUTHORS_GIVEN = 100;

    final Endpoint byDois;
    final Endpoint byTitle;
    final Endpoint byAuthors;
    final Endpoint bySubject;

    OpenAlex(ClientSetup setup) {
        Map<String, String> key = setup.keyed("OPENALEX_API_KEY", "Authorization", "Bearer ");
        Client client = new Client(setup, Provider.OPENALEX, "https://api.openalex.org/", 4, key);
        Pacer pacer = setup.pacer(8);
        Function<String, List<CatalogRecord>> list = query -> client.send(
                Request.get(pacer, "works?" + query + FIELDS),
                reply -> reply.array("/results").stream().map(OpenAlex::read).toList());
        byDois = Endpoint.batch(
                client,
                "dois",
                100,
                Queries::listableDoi,
                dois -> list.apply("filter=doi:" + Queries.list(dois, "", "%7C") + "&per_page=100"));
        byTitle = Endpoint.single(client, "search", OpenAlex::titleQuery, list);
        byAuthors = Endpoint.single(client, "search", OpenAlex::authorQuery, list);
        bySubject = Endpoint.single(
                client, "search", work -> Queries.fill("search={}&per_page=20", Queries.words(work.title())), list);
    }

    private static String titleQuery(Work work) {
        String title = Queries.mainTitle(work);
        String author =
                Queries.isTelling(title) ? "" : Queries.fill(",raw_author_name.search:{}", Queries.firstSurname(work));
        return Queries.fill("filter=title.search:{}" + author + "&per_page=10", title);
    }

    private static String authorQuery(Work work) {
        String authors = work.creators().stream()
                .limit(3)
                .map(name -> Queries.fill("raw_author_name.search:{},", Queries.words(name.family())))
                .collect(Collectors.joining());
        return authors.isEmpty() || !work.issued().isDated()
                ? ""
                : "filter=" + authors + "publication_year:" + work.issued().year() + "&per_page=20";
    }

    private static CatalogRecord read(JsonNode item) {
        List<Name> authors = FieldValues.names(item.path("authorships")
                .valueStream()
                .map(author -> firstOf(text(author, "/raw_author_name"), text(author, "/author/display_name"))));
        WorkType type = type(text(item, "/type"), text(item, "/primary_location/source/type"));
        String source = text(item, "/primary_location/source/display_name");
        String printed = text(item, "/primary_location/raw_source_name");
        // A repository or an e-book platform holds a copy of the work; it is not where the work appeared.
        boolean onlyHolder =
                Set.of("repository", "ebook platform").contains(text(item, "/primary_location/source/type"))
                        && type != WorkType.PREPRINT;
        Work work = Work.builder()
                .type(type)
                .authors(authors)
                .moreAuthors(authors.size() == MAX_AUTHORS_GIVEN)
                .issued(FieldValues.year(text(item, "/publication_year")))
                .title(RetractionTitles.unstamped(text(item, "/title")))
                .container(onlyHolder ? "" : firstOf(source, printed))
                .volume(text(item, "/biblio/volume"))
                .issue(text(item, "/biblio/issue"))
                .pages(FieldValues.pages(text(item, "/biblio/first_page"), text(item, "/biblio/last_page")))
                .doi(StringUtils.substringAfter(FieldValues.id(item, "/doi"), "doi.org/"))
                .pmid(StringUtils.getDigits(text(item, "/ids/pmid")))
                .summary(summary(item.path("abstract_inverted_index")))
                .build();
        List<Notice> notices = item.path("is_retracted").asBoolean()
                ? List.of(new Notice(Notice.Kind.RETRACTION, Optional.empty(), "", "", Provider.OPENALEX))
                : List.of();
        List<String> venues =
                work.container().isEmpty() ? List.of() : FieldValues.besides(work.container(), Stream.of(printed));
        List<String> stamped = FieldValues.besides(work.title(), Stream.of(text(item, "/title")));
        return new CatalogRecord(work, Provider.OPENALEX, List.of(), stamped, venues, notices, "");
    }

    private static String summary(JsonNode positionsByWord) {
        Map<Integer, String> words = new TreeMap<>();
        positionsByWord.forEachEntry((word, positions) -> positions.forEach(at -> words.put(at.asInt(), word)));
        return FieldValues.plain(String.join(" ", words.values()));
    }

    private static WorkType type(String type, String source) {
        return switch (type) {
            case "article", "review", "letter", "editorial" ->
                source.equals("conference") ? WorkType.CONFERENCE_PAPER : WorkType.ARTICLE;
            case "conference-paper" -> WorkType.CONFERENCE_PAPER;

            case "preprint" -> WorkType.PREPRINT;

            default -> WorkType.ofCsl(type);
        };
    }
}
