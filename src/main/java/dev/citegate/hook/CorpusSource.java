package dev.citegate.hook;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.citegate.lexicon.Vocabulary;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.report.Json;
import dev.citegate.text.Passage;
import dev.citegate.text.Trees;
import dev.citegate.work.Doi;
import dev.citegate.work.Name;
import dev.citegate.work.Names;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One file of the corpus. Parsing a thousand would take too long, so its fields are parsed only when asked for. */
final class CorpusSource {
    private static final YAMLFactory YAML = new YAMLFactory();
    private static final List<String> GRADE_KEYS =
            List.of("final_grade", "overall_grade", "grade_level", "grade", "GRADE", "quality_grade");
    private static final Pattern GRADE_LINE = Pattern.compile("(?i)GRADE Level[*_ ]*+[:|](.{1,40})");
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)\\d{4}");
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[;,、]| (?:and|&) ");

    private final String name;
    private final String namedId;
    private final String text;
    private final String header;
    private final String lowerHeader;
    private @Nullable JsonNode fields;
    private @Nullable Work work;

    /**
     * Takes a file's text, which is empty for a PDF or the like.
     *
     * @param name its path from the project's root
     */
    CorpusSource(String name, String text) {
        this.name = name;
        this.namedId = RefIds.key(name);
        this.text = StringUtils.stripStart(text, "\uFEFF \r\n");
        this.header = isData(name) ? this.text : frontMatter(this.text);
        this.lowerHeader = header.toLowerCase(Locale.ROOT);
    }

    /** Whether a file is all fields, with no prose below them. */
    static boolean isData(String name) {
        return name.endsWith(".yaml") || name.endsWith(".yml") || name.endsWith(".json");
    }

    String name() {
        return name;
    }

    /** The front matter as typed, in lower case, to rule a source out without parsing it. */
    String header() {
        return lowerHeader;
    }

    boolean isNamed(String id) {
        return namedId.equals(id);
    }

    /** Whether an id stands anywhere in the front matter, which is quicker to tell than {@link #id}. */
    boolean mayDeclare(String id) {
        return RefIds.keys(lowerHeader).anyMatch(id::equals);
    }

    /** The id of its front matter, or else that of its name, as a {@link RefIds#key}; or empty. */
    String id() {
        String declared = RefIds.key(declaredId());
        return declared.isEmpty() ? namedId : declared;
    }

    String declaredId() {
        return field("ref_id", "id").asText("");
    }

    /** Whether the front matter names another source than the file's name does. */
    boolean isMislabelled() {
        return !namedId.isEmpty() && !id().equals(namedId);
    }

    Work work() {
        if (work == null) {
            Matcher year = YEAR.matcher(field("year", "date", "published").asText(""));
            JsonNode authors = field("authors", "author");
            JsonNode doi = fields().has("doi") ? fields().path("doi") : fields().findPath("doi");
            work = Work.builder()
                    .title(field("title").asText(""))
                    .authors(names(authors))
                    .moreAuthors(Stream.concat(Stream.of(authors), authors.valueStream())
                            .anyMatch(one -> one.asText("").contains("et al")))
                    .issued(year.find() ? WorkDate.of(Integer.parseInt(year.group())) : WorkDate.ABSENT)
                    .doi(Doi.in(doi.asText("") + " " + field("DOI", "url").asText("")))
                    .build();
        }
        return work;
    }

    /** From a field at any depth, or else from a "GRADE Level:" line. */
    Optional<Grade> grade() {
        Stream<String> stated = GRADE_KEYS.stream()
                .flatMap(key -> fields().findValues(key).stream())
                .map(value -> (value.isObject() ? value.path("level") : value).asText(""));
        return Stream.concat(stated, GRADE_LINE.matcher(text).results().map(line -> line.group(1)))
                .flatMap(value -> Grade.parse(value).stream())
                .findFirst();
    }

    private JsonNode field(String... keys) {
        return Stream.of(keys)
                .map(fields()::path)
                .filter(value -> !value.isMissingNode())
                .findFirst()
                .orElseGet(Json::object);
    }

    private JsonNode fields() {
        if (fields == null) {
            fields = parse(header).orElseGet(this::fieldByField);
        }
        return fields;
    }

    /** A slip in one field, such as a colon in an unquoted title, must not hide the others. */
    private JsonNode fieldByField() {
        ObjectNode all = Json.object();
        for (String field : header.split("\\n(?=\\w)", -1)) {
            parse(field)
                    .ifPresentOrElse(
                            parsed ->
                                    parsed.propertyStream().forEach(entry -> all.set(entry.getKey(), entry.getValue())),
                            () -> all.put(
                                    StringUtils.substringBefore(field, ":"),
                                    StringUtils.substringAfter(field, ":").strip()));
        }
        return all;
    }

    private static Optional<JsonNode> parse(String yaml) {
        try {
            return Optional.of(Trees.read(YAML.createParser(yaml)));
        } catch (IOException notYaml) {
            return Optional.empty();
        }
    }

    private static String frontMatter(String text) {
        int end = text.startsWith("---") ? text.indexOf("\n---") : -1;
        return end < 0 ? "" : text.substring(text.indexOf('\n'), end);
    }

    private static List<Name> names(JsonNode authors) {
        if (!authors.isArray()) {
            return authors.isTextual()
                    ? byline(authors.asText())
                    : name(authors).stream().toList();
        }
        return authors.valueStream().flatMap(author -> name(author).stream()).toList();
    }

    private static Optional<Name> name(JsonNode author) {
        if (author.hasNonNull("family")) {
            return Optional.of(Name.person(
                    author.path("family").asText(), author.path("given").asText("")));
        }
        return name((author.isObject() ? author.path("name") : author).asText(""));
    }

    private static Optional<Name> name(String written) {
        return Optional.of(StringUtils.substringBefore(written, "et al").strip())
                .filter(name -> !name.isEmpty())
                .map(CorpusSource::personOrGroup);
    }

    private static Name personOrGroup(String written) {
        return isGroup(written) ? Name.whole(written) : Names.parse(written);
    }

    /** A group's name ends in a word that is no surname, or is a whole phrase of common words. */
    private static boolean isGroup(String written) {
        List<String> words = List.of(StringUtils.split(written));
        return words.size() > 1
                && !written.contains(",")
                && words.get(words.size() - 1).length() > 3
                && (Vocabulary.kind(words.get(words.size() - 1)) == Vocabulary.Kind.COMMON
                        || (words.size() > 2 && words.stream().allMatch(Vocabulary::isCommon)));
    }

    /** All the names in one string. The entry parser reads inverted ones; it would take "Kei Ito" for a group. */
    private static List<Name> byline(String written) {
        if (isGroup(written)) {
            return List.of(Name.whole(written));
        }
        List<Name> inverted = EntryParser.parse(Passage.of(written + " (2000). Some title."))
                .work()
                .authors();
        return inverted.isEmpty() || inverted.get(0).literal()
                ? BETWEEN_NAMES
                        .splitAsStream(written)
                        .flatMap(part -> name(part).stream())
                        .toList()
                : inverted;
    }
}
