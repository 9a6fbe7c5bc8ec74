package dev.citegate.catalog.registry;

import static dev.citegate.catalog.registry.FieldValues.firstOf;
import static dev.citegate.catalog.registry.FieldValues.text;

import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.work.Name;
import dev.citegate.work.Names;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Data sets, software, theses and preprints. */
final class DataCite {
    final Endpoint byDois;
    /** A second look at a DOI that the list did not bring. */
    final Endpoint byDoi;

    final Endpoint byTitle;

    DataCite(ClientSetup setup) {
        Client client = new Client(setup, Provider.DATACITE, "https://api.datacite.org/", 3, setup.identified());
        Pacer pacer = setup.pacer((setup.contact().isPresent() ? 1000 : 500) / 300.0);
        Function<String, List<CatalogRecord>> list = query -> client.send(
                Request.get(pacer, "dois?" + query),
                reply -> reply.array("/data").stream().map(DataCite::read).toList());
        byDois = Endpoint.batch(
                client,
                "dois",
                50,
                Queries::listableDoi,
                dois -> list.apply("ids=" + Queries.list(dois, "", ",") + "&page%5Bsize%5D=" + dois.size()));
        byDoi = Endpoint.single(
                client,
                "doi",
                Queries::doi,
                doi -> client.send(
                        Request.get(pacer, "dois/" + Queries.doiPath(doi)),
                        reply -> reply.says(404, "\"errors\"") ? List.of() : List.of(read(reply.object("/data")))));
        byTitle = Endpoint.single(
                client,
                "search",
                work -> Queries.fill("query=titles.title:%22{}%22&page%5Bsize%5D=5", Queries.phrase(work)),
                list);
    }

    private static CatalogRecord read(JsonNode data) {
        JsonNode item = data.path("attributes");
        String doi = firstOf(FieldValues.id(item, "/doi"), FieldValues.id(data, "/id"));
        if (doi.isEmpty()) {
            throw RequestFailure.unreadable();
        }
        String main = firstOf(typed(item, "titles", "titleType", "", "/title"), text(item, "/titles/0/title"));
        Work work = Work.builder()
                .type(type(text(item, "/types/resourceTypeGeneral")))
                .authors(item.path("creators")
                        .valueStream()
                        .flatMap(DataCite::name)
                        .toList())
                .issued(FieldValues.year(text(item, "/publicationYear")))
                .title(FieldValues.withSubtitle(main, typed(item, "titles", "titleType", "Subtitle", "/title")))
                .container(text(item, "/container/title"))
                .volume(text(item, "/container/volume"))
                .issue(text(item, "/container/issue"))
                .pages(FieldValues.pages(text(item, "/container/firstPage"), text(item, "/container/lastPage")))
                .publisher(firstOf(text(item, "/publisher"), text(item, "/publisher/name")))
                .doi(doi)
                .arxivId(Queries.arxivId(doi))
                .summary(typed(item, "descriptions", "descriptionType", "Abstract", "/description"))
                .build();
        Stream<WorkDate> dates = item.path("dates")
                .valueStream()
                .filter(date -> Set.of("Issued", "Submitted", "Available").contains(text(date, "/dateType")))
                .map(date -> FieldValues.year(text(date, "/date")));
        Stream<String> titles = item.path("titles")
                .valueStream()
                .filter(title -> !text(title, "/titleType").equals("Subtitle"))
                .map(title -> text(title, "/title"));
        return new CatalogRecord(
                work,
                Provider.DATACITE,
                FieldValues.yearsBesides(work.issued(), dates),
                FieldValues.besides(work.title(), titles),
                List.of(),
                List.of(),
                "");
    }

    /** A field of the first entry of a list that has a given type. */
    private static String typed(JsonNode item, String list, String typeField, String type, String pointer) {
        return item.path(list)
                .valueStream()
                .filter(entry -> entry.path(typeField).asText("").equals(type))
                .map(entry -> text(entry, pointer))
                .findFirst()
                .orElse("");
    }

    private static Stream<Name> name(JsonNode creator) {
        String family = text(creator, "/familyName");
        String given = text(creator, "/givenName");
        if (!family.isEmpty() && !given.isEmpty()) {
            return Stream.of(Name.person(family, given));
        }
        boolean group = text(creator, "/nameType").equals("Organizational");
        return Stream.of(firstOf(text(creator, "/name"), family, given))
                .filter(whole -> !whole.isEmpty())
                .map(whole -> group ? Name.whole(whole) : Names.parse(whole));
    }

    private static WorkType type(String type) {
        return switch (type) {
            case "Dataset" -> WorkType.DATASET;
            case "Software" -> WorkType.SOFTWARE;
            case "Preprint" -> WorkType.PREPRINT;
            case "JournalArticle" -> WorkType.ARTICLE;
            case "ConferencePaper" -> WorkType.CONFERENCE_PAPER;
            case "Dissertation" -> WorkType.THESIS;
            case "Report" -> WorkType.REPORT;
            case "Book" -> WorkType.BOOK;
            case "BookChapter" -> WorkType.CHAPTER;
            default -> WorkType.OTHER;
        };
    }
}
