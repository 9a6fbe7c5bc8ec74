package dev.citegate.work;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.citegate.text.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** A work to and from one item of CSL-JSON. Reading also takes the dialects of Zotero, Crossref and DataCite. */
public final class CslJson {
    private static final Pattern TAG = Pattern.compile(
            "</?(?:i|b|u|em|strong|sub|sup|sc|scp|span|tt|p|italic|bold|(?:jats|mml):[\\w-]++)(?:\\s[^<>]{0,200}+)?/?>",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern SPACES = Pattern.compile("\\s{2,}+|[\\t\\r\\n]");

    private CslJson() {}

    /** An item that holds only the details that are known. */
    public static ObjectNode write(Work work) {
        ObjectNode item = JsonNodeFactory.instance.objectNode();
        put(item, "id", work.id());
        put(item, "type", work.type().csl());
        put(item, "author", work.authors());
        put(item, "editor", work.editors());
        put(item, "translator", work.translators());
        put(item, "issued", work.issued());
        put(item, "year-suffix", work.issued().suffix());
        put(item, "original-date", work.originalDate());
        put(item, "accessed", work.accessed());
        put(item, "title", work.title());
        put(item, "container-title", work.container());
        put(item, "collection-title", work.series());
        put(item, "volume", work.volume());
        put(item, "issue", work.issue());
        put(item, "page", work.pages());
        put(item, "number", work.number());
        put(item, "edition", work.edition());
        put(item, "genre", work.genre());
        put(item, "publisher", work.publisher());
        put(item, "publisher-place", work.place());
        put(item, "DOI", work.doi());
        put(item, "URL", work.url());
        put(item, "archive_location", work.arxivId().isEmpty() ? "" : "arXiv:" + work.arxivId());
        put(item, "PMID", work.pmid());
        put(item, "ISBN", work.isbn());
        put(item, "note", work.note());
        put(item, "abstract", work.summary());
        return item;
    }

    /** The work of an item, in plain text. A value of the wrong shape counts as not given. */
    public static Work read(JsonNode item) {
        String doi = raw(item, "DOI", "doi");
        return Work.builder()
                .id(raw(item, "citation-key", "id"))
                .type(WorkType.ofCsl(raw(item, "type")))
                .authors(names(item.path("author")))
                .editors(names(item.path("editor")))
                .translators(names(item.path("translator")))
                .issued(issued(item))
                .originalDate(CslDates.read(item.path("original-date")))
                .accessed(CslDates.read(item.path("accessed")))
                .title(title(item))
                .container(text(item, "container-title", "container-title-short", "journalAbbreviation"))
                .series(text(item, "collection-title"))
                .volume(text(item, "volume"))
                .issue(text(item, "issue"))
                .pages(text(item, "page"))
                .number(text(item, "number", "article-number"))
                .edition(text(item, "edition"))
                .genre(text(item, "genre"))
                .publisher(text(item, "publisher"))
                .place(text(item, "publisher-place", "publisher-location"))
                .doi(doi.startsWith("10.") ? doi : Doi.in(doi))
                .url(raw(item, "URL", "url"))
                .arxivId(arxivId(item))
                .pmid(raw(item, "PMID"))
                .isbn(raw(item, "ISBN"))
                .note(raw(item, "note"))
                .summary(text(item, "abstract"))
                .build();
    }

    /** Text without the tags, entities and line breaks that registries and reference managers leave in it. */
    public static String plain(String text) {
        String unescaped = text.indexOf('&') < 0 ? text : StringEscapeUtils.unescapeHtml4(text);
        String untagged =
                unescaped.indexOf('<') < 0 ? unescaped : TAG.matcher(unescaped).replaceAll("");
        return SPACES.matcher(untagged).replaceAll(" ").strip();
    }

    private static WorkDate issued(JsonNode item) {
        return Stream.of("issued", "published-print", "published-online")
                .map(key -> CslDates.read(item.path(key)))
                .filter(date -> !date.isAbsent())
                .findFirst()
                .map(date -> date.withSuffix(raw(item, "year-suffix")))
                .orElse(WorkDate.ABSENT);
    }

    private static String title(JsonNode item) {
        String title = text(item, "title");
        String subtitle = text(item, "subtitle");
        return subtitle.isEmpty() || Folding.key(title).endsWith(Folding.key(subtitle))
                ? title
                : title + ": " + subtitle;
    }

    private static String arxivId(JsonNode item) {
        return Stream.of("archive_location", "number", "DOI", "URL", "container-title")
                .map(key -> raw(item, key))
                .filter(value -> value.toLowerCase(Locale.ROOT).contains("arxiv"))
                .map(ArxivId::in)
                .filter(id -> !id.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static List<Name> names(JsonNode array) {
        List<Name> names = new ArrayList<>();
        for (JsonNode json : array.isArray() ? array : List.of(array)) {
            Name name = json.isTextual() ? Names.parse(json.asText()) : name(json);
            if (!name.family().isEmpty()) {
                names.add(name);
            }
        }
        return names;
    }

    private static Name name(JsonNode json) {
        String family = text(json, "family");
        String given = text(json, "given");
        if (family.isEmpty()) {
            return Name.whole(text(json, "literal", "name", "given"));
        }
        if (Folding.hasHan(family)) {
            return Name.whole(family + given);
        }
        family = prefixed(text(json, "dropping-particle"), prefixed(text(json, "non-dropping-particle"), family));
        return new Name(family, given, text(json, "suffix"), given.isEmpty());
    }

    private static String prefixed(String particle, String family) {
        boolean joins = particle.isEmpty() || "'’-".indexOf(particle.charAt(particle.length() - 1)) >= 0;
        return particle + (joins ? "" : " ") + family;
    }

    private static String text(JsonNode item, String... keys) {
        return plain(raw(item, keys));
    }

    /** The first of the keys that has a value; of an array, the first element. */
    private static String raw(JsonNode item, String... keys) {
        for (String key : keys) {
            JsonNode value = item.path(key);
            String text = (value.isArray() ? value.path(0) : value).asText("").strip();
            if (!text.isEmpty()) {
                return text;
            }
        }
        return "";
    }

    private static void put(ObjectNode item, String key, String value) {
        if (!value.isEmpty()) {
            item.put(key, value);
        }
    }

    private static void put(ObjectNode item, String key, WorkDate date) {
        if (!date.isAbsent()) {
            item.set(key, CslDates.write(date));
        }
    }

    private static void put(ObjectNode item, String key, List<Name> names) {
        if (names.isEmpty()) {
            return;
        }
        ArrayNode array = item.putArray(key);
        for (Name name : names) {
            ObjectNode json = array.addObject();
            put(json, name.literal() ? "literal" : "family", name.family());
            put(json, "given", name.given());
            put(json, "suffix", name.suffix());
        }
    }
}
