package dev.citegate.catalog.library;

import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Notice;
import dev.citegate.catalog.Provider;
import dev.citegate.text.Folding;
import dev.citegate.work.ArxivId;
import dev.citegate.work.CslJson;
import dev.citegate.work.Doi;
import dev.citegate.work.Name;
import dev.citegate.work.Names;
import dev.citegate.work.TypedDates;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads works from JSON or YAML: a passport's {@code literature_corpus}, deep-research source objects, or CSL-JSON. The
 * passport's abstracts and notes are private, so no abstract or note is read from any of them.
 */
final class SourceObjects {
    private static final Set<String> LISTS =
            Set.of("literature_corpus", "sources", "references", "entries", "items", "bibliography");

    private SourceObjects() {}

    static List<AnnotatedWork> in(JsonNode root) {
        return objects(root, true)
                .filter(node -> node.has("title") || node.has("citation"))
                .map(node -> new AnnotatedWork(record(node), isSeminal(node)))
                .toList();
    }

    private static Stream<JsonNode> objects(JsonNode node, boolean isList) {
        if (node.isArray()) {
            return isList ? node.valueStream() : Stream.empty();
        }
        return node.propertyStream().flatMap(field -> objects(field.getValue(), LISTS.contains(field.getKey())));
    }

    private static CatalogRecord record(JsonNode node) {
        CatalogRecord tidy =
                Records.of(node.has("issued") ? fromCsl(node) : fromFields(node), Provider.BIBLIOGRAPHY, List.of());
        List<Notice> notices = node.path("bibliographic_integrity_signals")
                .valueStream()
                .filter(SourceObjects::reportsRetraction)
                .map(signal -> retraction(signal.path("retraction_context")))
                .toList();
        return new CatalogRecord(tidy.work(), Provider.BIBLIOGRAPHY, List.of(), List.of(), List.of(), notices, "");
    }

    private static Work fromCsl(JsonNode node) {
        return CslJson.read(node).toBuilder().summary("").note("").build();
    }

    /** The full citation, if there is one, supplies what has no field of its own. */
    private static Work fromFields(JsonNode node) {
        Work cited = AnnotatedList.reference(text(node, "citation"));
        Work.Builder work = cited.toBuilder().id(text(node, "citation_key", "key", "id"));
        Map<String, Consumer<String>> fields = new LinkedHashMap<>();
        fields.put("title", work::title);
        fields.put("year", year -> work.issued(TypedDates.read(year)));
        fields.put("doi", doi -> work.doi(Doi.in(doi)));
        fields.put("arxiv_id", id -> work.arxivId(ArxivId.in(id)));
        fields.put("journal", work::container);
        fields.put("venue", work::container);
        fields.put("volume", work::volume);
        fields.put("issue", work::issue);
        fields.put("pages", work::pages);
        fields.put("url", work::url);
        fields.forEach((name, setter) ->
                Optional.of(text(node, name)).filter(value -> !value.isEmpty()).ifPresent(setter));
        if (cited.authors().isEmpty()) {
            authors(node.has("authors") ? node.path("authors") : node.path("author"), work);
        }
        if (cited.type() == WorkType.OTHER) {
            work.type(type(text(node, "venue_type", "type"), text(node, "venue", "journal")));
        }
        return work.build();
    }

    private static void authors(JsonNode authors, Work.Builder work) {
        if (authors.isArray()) {
            work.authors(authors.valueStream().map(SourceObjects::name).toList());
        } else {
            Work named = AnnotatedList.names(authors.asText(""));
            work.authors(named.authors()).moreAuthors(named.moreAuthors());
        }
    }

    private static Name name(JsonNode name) {
        if (name.has("family")) {
            return Name.person(text(name, "family"), text(name, "given"));
        }
        return name.has("literal") ? Name.whole(text(name, "literal")) : Names.parse(name.asText(text(name, "name")));
    }

    private static WorkType type(String kind, String venue) {
        String words = Folding.key(kind);
        if (words.contains("preprint")) {
            return WorkType.PREPRINT;
        }
        if (words.contains("conference")) {
            return WorkType.CONFERENCE_PAPER;
        }
        WorkType csl = words.contains("journal") ? WorkType.ARTICLE : WorkType.ofCsl(kind);
        return csl == WorkType.OTHER && !venue.isEmpty() ? WorkType.ARTICLE : csl;
    }

    private static boolean reportsRetraction(JsonNode signal) {
        String status = text(signal.path("retraction_context"), "effective_status");
        return text(signal, "signal_type").equals("retraction_status")
                && text(signal, "finding").equals("detected")
                && (status.isEmpty() || status.equals("retracted"));
    }

    private static Notice retraction(JsonNode context) {
        WorkDate day = TypedDates.read(text(context, "retraction_event_date"));
        Optional<LocalDate> date = Optional.of(day)
                .filter(known -> known.day() > 0)
                .map(known -> LocalDate.of(known.year(), known.month(), 1).plusDays(known.day() - 1L));
        String reasons = context.path("retraction_reasons")
                .valueStream()
                .map(JsonNode::asText)
                .collect(Collectors.joining("; "));
        return new Notice(Notice.Kind.RETRACTION, date, reasons, "", Provider.BIBLIOGRAPHY);
    }

    private static boolean isSeminal(JsonNode node) {
        return node.path("seminal").asBoolean()
                || node.path("foundational").asBoolean()
                || Stream.of("tags", "annotation", "relevance", "role")
                        .anyMatch(field ->
                                AnnotatedWork.callsSeminal(node.path(field).toString()));
    }

    private static String text(JsonNode node, String... fields) {
        return Arrays.stream(fields)
                .map(field -> node.path(field).asText("").strip())
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
    }
}
