package dev.citegate.work;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.citegate.lexicon.Lexicon;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Dates in CSL-JSON: parts as numbers or strings, or free text under "raw" or "literal". */
final class CslDates {
    private static final Pattern FREE_TEXT =
            Pattern.compile("(?<!\\d)(\\d{4})(?:[-/](\\d\\d?)(?:[-/](\\d\\d?))?)?(?!\\d)");

    private CslDates() {}

    static WorkDate read(JsonNode date) {
        JsonNode parts = date.path("date-parts").path(0);
        if (parts.path(0).asInt() != 0) {
            return dated(
                    parts.path(0).asInt(), parts.path(1).asInt(), parts.path(2).asInt());
        }
        String text = date.isValueNode()
                ? date.asText("")
                : date.path("raw").asText(date.path("literal").asText(""));
        Matcher matcher = FREE_TEXT.matcher(text);
        if (matcher.find()) {
            return dated(number(matcher.group(1)), number(matcher.group(2)), number(matcher.group(3)));
        }
        if (Lexicon.NO_DATE.matches(text)) {
            return WorkDate.of(WorkDate.Kind.NO_DATE);
        }
        return Lexicon.IN_PRESS.matches(text) ? WorkDate.of(WorkDate.Kind.IN_PRESS) : WorkDate.ABSENT;
    }

    static ObjectNode write(WorkDate date) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        if (!date.isDated()) {
            return json.put("literal", date.withSuffix("").label());
        }
        ArrayNode parts = json.putArray("date-parts").addArray().add(date.year());
        IntStream.of(date.month(), date.day()).takeWhile(part -> part > 0).forEach(parts::add);
        return json;
    }

    /** CSL writes seasons as months above 12. */
    private static WorkDate dated(int year, int month, int day) {
        return month < 1 || month > 12 ? WorkDate.of(year) : WorkDate.of(year, month, day < 1 || day > 31 ? 0 : day);
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
