package dev.citegate.catalog.registry;

import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Names;
import dev.citegate.work.WorkDate;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** Turns what services put in their fields into plain values. */
final class FieldValues {
    private static final Pattern ABSTRACT_HEADING =
            Pattern.compile("(?i)<(?:jats:)?title>\\s*+(?:abstract|summary)\\s*+</(?:jats:)?title>");
    private static final Pattern BLOCK_TAG = Pattern.compile("(?i)</?(?:jats:)?(?:p|sec|title|br|li|div)\\b[^<>]*+>");
    private static final Pattern SPACED_SCRIPT = Pattern.compile("(?i)\\n\\s*+(?=<su[bp]>)");
    private static final Pattern TAG = Pattern.compile("</?[a-zA-Z][\\w:-]*+(?:\\s++[\\w:-]++=[^<>]*+)?\\s*+/?>");
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)[12]\\d{3}(?!\\d)");

    private FieldValues() {}

    /** Without tags, entities (some are escaped twice) or line breaks. */
    static String plain(String marked) {
        String text = marked;
        if (text.indexOf('&') >= 0) {
            text = unescaped(unescaped(text));
        }
        if (text.indexOf('<') >= 0) {
            text = ABSTRACT_HEADING.matcher(text).replaceAll("");
            text = SPACED_SCRIPT.matcher(text).replaceAll("");
            text = TAG.matcher(BLOCK_TAG.matcher(text).replaceAll(" ")).replaceAll("");
        }
        return StringUtils.normalizeSpace(text);
    }

    private static String unescaped(String text) {
        try {
            return StringEscapeUtils.unescapeHtml4(text).replace("&apos;", "'");
        } catch (IllegalArgumentException noSuchCodePoint) {
            return text;
        }
    }

    /** The value at a JSON pointer as plain text, or the first of a list of them; empty if there is none. */
    static String text(JsonNode node, String pointer) {
        return texts(node, pointer).stream().findFirst().orElse("");
    }

    static List<String> texts(JsonNode node, String pointer) {
        JsonNode value = node.at(pointer);
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .map(item -> plain(item.asText("")))
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /** An identifier, whose angle brackets are no markup. */
    static String id(JsonNode node, String pointer) {
        return node.at(pointer).asText("").strip();
    }

    static String firstOf(String... choices) {
        return Arrays.stream(choices)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** The year in free text such as "2004 Nov-Dec". */
    static WorkDate year(String text) {
        Matcher year = YEAR.matcher(text);
        return year.find() ? WorkDate.of(Integer.parseInt(year.group())) : WorkDate.ABSENT;
    }

    static Optional<LocalDate> day(int year, int month, int day) {
        try {
            return Optional.of(LocalDate.of(year, month, day));
        } catch (DateTimeException incomplete) {
            return Optional.empty();
        }
    }

    static String pages(String first, String last) {
        return first.isEmpty() || last.isEmpty() || last.equals(first) ? first : first + "-" + last;
    }

    static List<Name> names(Stream<String> written) {
        return written.filter(name -> !name.isEmpty()).map(Names::parse).toList();
    }

    /** The alternatives that add something to the main value. */
    static List<String> besides(String main, Stream<String> alternatives) {
        return alternatives
                .filter(text -> !text.isEmpty() && !text.equals(main))
                .distinct()
                .toList();
    }

    static List<Integer> yearsBesides(WorkDate main, Stream<WorkDate> dates) {
        return dates.filter(WorkDate::isDated)
                .map(WorkDate::year)
                .filter(year -> year != main.year())
                .distinct()
                .toList();
    }

    static String withSubtitle(String title, String subtitle) {
        if (title.isEmpty() || Folding.key(title).endsWith(Folding.key(subtitle))) {
            return title;
        }
        return title + (":?!.".indexOf(title.charAt(title.length() - 1)) >= 0 ? " " : ": ") + subtitle;
    }
}
