package dev.citegate.manuscript.word;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.citegate.work.CslJson;
import dev.citegate.work.Doi;
import dev.citegate.work.Name;
import dev.citegate.work.Names;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads the works that the reference managers keep in their fields. */
final class FieldItems {
    private static final String MENDELEY_CITE = "MENDELEY_CITATION_v3_";
    private static final Pattern SOURCE_TAG = Pattern.compile("(?:^CITATION|\\\\m) +\"?([^\\s\"]+)");

    private final DocxPackage file;
    private final Map<String, DocxNode> sources = new HashMap<>();
    private boolean sourcesRead;

    FieldItems(DocxPackage file) {
        this.file = file;
    }

    /** None if the field has no data, or damaged data: its text is checked all the same. */
    List<Work> of(DocxField field) {
        String code = field.code();
        try {
            if (code.startsWith(MENDELEY_CITE)) {
                return csl(decoded(code.substring(MENDELEY_CITE.length())));
            } else if (code.contains("CSL_CITATION")) {
                return csl("{" + StringUtils.substringAfter(code, "{"));
            } else if (code.startsWith("ADDIN EN.CITE")) {
                return endNote(
                        code.contains("<") || field.data().isEmpty()
                                ? code
                                : decoded(field.data().get(0)));
            } else if (code.startsWith("ADDIN CitaviPlaceholder{")) {
                return citavi(decoded(StringUtils.substringAfter(code, "{")));
            }
            return SOURCE_TAG
                    .matcher(code)
                    .results()
                    .map(tag -> source(tag.group(1)))
                    .filter(DocxNode::exists)
                    .map(FieldItems::word)
                    .toList();
        } catch (IOException | XMLStreamException | IllegalArgumentException e) {
            return List.of();
        }
    }

    /** Zotero and Mendeley. */
    private static List<Work> csl(String json) throws IOException {
        return Json.MAPPER
                .readTree(json)
                .path("citationItems")
                .valueStream()
                .filter(item -> item.has("itemData"))
                .map(item -> CslJson.read(item.path("itemData")))
                .toList();
    }

    private List<Work> endNote(String code) throws XMLStreamException {
        byte[] xml = ("<" + StringUtils.substringAfter(code, "<")).getBytes(UTF_8);
        return DocxXml.read(new ByteArrayInputStream(xml), file::countElement).find("record").stream()
                .map(item -> Work.builder()
                        .type(type(item.child("ref-type").get("name")))
                        .authors(endNoteNames(item.child("contributors").child("authors")))
                        .editors(endNoteNames(item.child("contributors").child("secondary-authors")))
                        .issued(year(text(item.child("dates"), "year")))
                        .title(text(item.child("titles"), "title"))
                        .container(text(item.child("titles"), "secondary-title"))
                        .volume(text(item, "volume"))
                        .issue(text(item, "number"))
                        .pages(text(item, "pages"))
                        .publisher(text(item, "publisher"))
                        .place(text(item, "pub-location"))
                        .doi(Doi.in(text(item, "electronic-resource-num")))
                        .url(text(item.child("urls").child("related-urls"), "url"))
                        .build())
                .toList();
    }

    /** A comma at the end marks a group. */
    private static List<Name> endNoteNames(DocxNode list) {
        return list.children().stream()
                .map(author -> author.text().strip())
                .filter(name -> !name.isEmpty())
                .map(name -> name.endsWith(",") ? Name.whole(StringUtils.stripEnd(name, ",")) : Names.parse(name))
                .toList();
    }

    private static List<Work> citavi(String json) throws IOException {
        return Json.MAPPER
                .readTree(json)
                .path("Entries")
                .valueStream()
                .map(entry -> entry.path("Reference"))
                .filter(item -> item.has("Title"))
                .map(item -> Work.builder()
                        .type(type(text(item, "ReferenceType")))
                        .authors(citaviNames(item.path("Authors")))
                        .editors(citaviNames(item.path("Editors")))
                        .issued(year(text(item, "Year")))
                        .title(StringUtils.stripEnd(text(item, "Title") + ": " + text(item, "Subtitle"), ": "))
                        .container(text(item.path("Periodical"), "Name") + text(item.path("ParentReference"), "Title"))
                        .volume(text(item, "Volume"))
                        .issue(text(item, "Number"))
                        .pages(Objects.toString(
                                StringUtils.substringBetween(text(item, "PageRange"), "<os>", "</os>"), ""))
                        .publisher(text(item.path("Publishers").path(0), "Name"))
                        .doi(Doi.in(text(item, "Doi")))
                        .url(text(item, "OnlineAddress"))
                        .build())
                .toList();
    }

    /** A person who was given before is only referred to, and a list with a gap would differ from every entry. */
    private static List<Name> citaviNames(JsonNode list) {
        List<Name> names = list.valueStream()
                .map(person -> name(
                        text(person, "Prefix") + " " + text(person, "LastName"),
                        text(person, "FirstName") + " " + text(person, "MiddleName")))
                .toList();
        return names.stream().anyMatch(name -> name.family().isEmpty()) ? List.of() : names;
    }

    private static Work word(DocxNode item) {
        return Work.builder()
                .type(type(text(item, "SourceType")))
                .authors(wordNames(item.child("Author").child("Author")))
                .editors(wordNames(item.child("Author").child("Editor")))
                .issued(year(text(item, "Year")))
                .title(text(item, "Title"))
                .container(text(item, "JournalName") + text(item, "BookTitle") + text(item, "ConferenceName"))
                .volume(text(item, "Volume"))
                .issue(text(item, "Issue"))
                .pages(text(item, "Pages"))
                .publisher(text(item, "Publisher"))
                .place(text(item, "City"))
                .doi(Doi.in(text(item, "DOI")))
                .url(text(item, "URL"))
                .build();
    }

    private static List<Name> wordNames(DocxNode role) {
        return role.find(node -> node.is("Person") || node.is("Corporate")).stream()
                .map(node -> node.is("Corporate")
                        ? Name.whole(node.text().strip())
                        : name(text(node, "Last"), text(node, "First") + " " + text(node, "Middle")))
                .toList();
    }

    /** Word's own citations name their sources, which a part of their own lists. */
    private DocxNode source(String tag) {
        if (!sourcesRead) {
            sourcesRead = true;
            file.related(file.document(), "/customXml").stream()
                    .flatMap(part -> part.root().children("Source").stream())
                    .forEach(source -> sources.put(text(source, "Tag"), source));
        }
        return sources.getOrDefault(tag, DocxNode.ABSENT);
    }

    private static WorkType type(String name) {
        return switch (name.replace(" ", "").toLowerCase(Locale.ROOT)) {
            case "journalarticle", "electronicarticle" -> WorkType.ARTICLE;
            case "book", "editedbook", "bookedited" -> WorkType.BOOK;
            case "booksection", "contribution" -> WorkType.CHAPTER;
            case "conferencepaper", "conferenceproceedings" -> WorkType.CONFERENCE_PAPER;
            case "thesis" -> WorkType.THESIS;
            case "report" -> WorkType.REPORT;
            case "webpage", "internetsite", "internetdocument" -> WorkType.WEB_PAGE;
            default -> WorkType.OTHER;
        };
    }

    private static Name name(String family, String given) {
        return given.isBlank() ? Name.whole(family.strip()) : Name.person(family.strip(), given.strip());
    }

    private static WorkDate year(String text) {
        int year = NumberUtils.toInt(text);
        return year > 0 ? WorkDate.of(year) : WorkDate.ABSENT;
    }

    private static String text(DocxNode parent, String name) {
        return parent.child(name).text().strip();
    }

    private static String text(JsonNode parent, String name) {
        return parent.path(name).asText("").strip();
    }

    private static String decoded(String base64) {
        return new String(Base64.getMimeDecoder().decode(base64), UTF_8);
    }

    /** Loaded only for a document that has such fields. */
    private static final class Json {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }
}
