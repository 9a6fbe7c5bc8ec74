package dev.citegate.catalog.registry;

import static dev.citegate.catalog.registry.FieldValues.firstOf;
import static dev.citegate.catalog.registry.FieldValues.id;
import static dev.citegate.catalog.registry.FieldValues.text;
import static dev.citegate.catalog.registry.FieldValues.texts;

import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Notice;
import dev.citegate.catalog.Provider;
import dev.citegate.catalog.retraction.RetractionTitles;
import dev.citegate.text.Folding;
import dev.citegate.work.Doi;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads Crossref's JSON, and the loose CSL that doi.org gives, from which it descends. */
final class CrossrefRecords {

    private CrossrefRecords() {}

    static CatalogRecord read(JsonNode item, Provider provider) {
        if (id(item, "/DOI").isEmpty()) {
            throw RequestFailure.unreadable();
        }
        String main = RetractionTitles.unstamped(text(item, "/title"));
        List<String> containers = texts(item, "/container-title");
        WorkDate print = date(item.path("published-print"));
        WorkDate issued = date(item.path("issued"));
        Work work = Work.builder()
                .type(WorkType.ofCsl(text(item, "/type")))
                .authors(names(item.path("author")))
                .editors(names(item.path("editor")))
                .issued(print.isDated() ? print : issued)
                .title(FieldValues.withSubtitle(main, text(item, "/subtitle")))
                .container(containers.isEmpty() ? text(item, "/institution/0/name") : containers.get(0))
                .volume(text(item, "/volume"))
                .issue(text(item, "/issue"))
                .pages(text(item, "/page"))
                .number(text(item, "/article-number"))
                .publisher(text(item, "/publisher"))
                .doi(id(item, "/DOI"))
                .summary(text(item, "/abstract"))
                .build();
        Stream<String> titles = Stream.of("/title", "/original-title")
                .flatMap(field -> texts(item, field).stream())
                // Some publishers head the notice itself "Retracted:".
                .map(title -> retractsAnother(item) ? RetractionTitles.unstamped(title) : title);
        Stream<String> venues = Stream.of("/container-title", "/short-container-title", "/event/name", "/event/acronym")
                .flatMap(field -> texts(item, field).stream());
        return new CatalogRecord(
                work,
                provider,
                FieldValues.yearsBesides(work.issued(), Stream.of(issued, date(item.path("published-online")))),
                FieldValues.besides(work.title(), Stream.concat(Stream.of(main), titles)),
                FieldValues.besides(work.container(), venues),
                notices(item, provider),
                Doi.in(id(item, "/relation/is-preprint-of/0/id")));
    }

    private static List<Name> names(JsonNode people) {
        return people.valueStream()
                .map(CrossrefRecords::name)
                .filter(name -> !name.family().isEmpty())
                .toList();
    }

    private static Name name(JsonNode person) {
        String family = text(person, "/family");
        return family.isEmpty()
                ? Name.whole(firstOf(text(person, "/name"), text(person, "/literal"), text(person, "/given")))
                : new Name(family, text(person, "/given"), text(person, "/suffix"), false);
    }

    private static WorkDate date(JsonNode date) {
        JsonNode parts = date.at("/date-parts/0");
        int year = parts.path(0).asInt();
        return year > 0 ? WorkDate.of(year, parts.path(1).asInt(), parts.path(2).asInt()) : WorkDate.ABSENT;
    }

    private static List<Notice> notices(JsonNode item, Provider provider) {
        List<Notice> notices = new ArrayList<>();
        for (JsonNode update : item.path("updated-by")) {
            WorkDate date = date(update.path("updated"));
            kind(text(update, "/type"))
                    .filter(kind -> kind != Notice.Kind.RETRACTION || stands(update, item))
                    .map(kind -> new Notice(
                            kind,
                            FieldValues.day(date.year(), date.month(), date.day()),
                            "",
                            id(update, "/DOI"),
                            provider))
                    .ifPresent(notices::add);
        }
        return notices.stream().distinct().toList();
    }

    private static boolean retractsAnother(JsonNode item) {
        return item.path("update-to")
                .valueStream()
                .anyMatch(to -> text(to, "/type").equals("retraction")
                        && !id(to, "/DOI").equalsIgnoreCase(id(item, "/DOI")));
    }

    /**
     * Some publishers deposit a retraction in both directions and under the article's date, which makes the notice look
     * retracted by its subject. Retraction Watch has it the right way round.
     */
    private static boolean stands(JsonNode retraction, JsonNode item) {
        if (item.path("updated-by")
                .valueStream()
                .anyMatch(by -> isWatched(by) && text(by, "/type").equals("retraction"))) {
            return isWatched(retraction);
        }
        return item.path("update-to")
                .valueStream()
                .noneMatch(to -> isWatched(to) && id(to, "/DOI").equalsIgnoreCase(id(retraction, "/DOI")));
    }

    private static boolean isWatched(JsonNode update) {
        return text(update, "/source").equals("retraction-watch");
    }

    private static Optional<Notice.Kind> kind(String type) {
        return switch (Folding.key(type)) {
            case "retraction", "withdrawal", "removal" -> Optional.of(Notice.Kind.RETRACTION);
            case "partialretraction" -> Optional.of(Notice.Kind.PARTIAL_RETRACTION);
            case "expressionofconcern" -> Optional.of(Notice.Kind.EXPRESSION_OF_CONCERN);
            case "correction", "corrigendum", "erratum" -> Optional.of(Notice.Kind.CORRECTION);
            case "reinstatement" -> Optional.of(Notice.Kind.REINSTATEMENT);
            default -> Optional.empty();
        };
    }
}
