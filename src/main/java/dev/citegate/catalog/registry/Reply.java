package dev.citegate.catalog.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.citegate.catalog.net.Web;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;

/** A service's reply. Asking for a shape that it does not have is a {@link RequestFailure}, never "not found". */
final class Reply {
    private static final ObjectReader JSON =
            new ObjectMapper().reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final HttpResponse<Optional<byte[]>> response;

    Reply(HttpResponse<Optional<byte[]>> response) {
        this.response = response;
    }

    int status() {
        return response.statusCode();
    }

    Optional<String> location() {
        return Web.location(response);
    }

    String header(String name) {
        return response.headers().firstValue(name).orElse("").strip();
    }

    /** The seconds that the service asks us to wait, given as a number or as a date; 0 if it does not say. */
    long retryAfter() {
        String value = header("Retry-After");
        try {
            Instant then = ZonedDateTime.parse(value, DateTimeFormatter.RFC_1123_DATE_TIME)
                    .toInstant();
            return Math.max(0, Duration.between(Instant.now(), then).toSeconds() + 1);
        } catch (DateTimeParseException e) {
            return Math.max(0, (long) Math.ceil(NumberUtils.toDouble(value)));
        }
    }

    /** Whether this is an error in the service's own words, rather than some gateway's. */
    boolean says(int status, String words) {
        return status() == status && new String(bytes(), UTF_8).contains(words);
    }

    /** The body of a 200 reply. */
    JsonNode json() {
        requireSuccess();
        return jsonOfAnyStatus();
    }

    JsonNode jsonOfAnyStatus() {
        try {
            JsonNode body = JSON.readTree(bytes());
            if (body.isContainerNode()) {
                return body;
            }
            throw RequestFailure.unreadable();
        } catch (IOException e) {
            throw RequestFailure.unreadable();
        }
    }

    /** The array at a JSON pointer. */
    List<JsonNode> array(String pointer) {
        JsonNode array = json().at(pointer);
        if (!array.isArray()) {
            throw RequestFailure.unreadable();
        }
        return array.valueStream().toList();
    }

    JsonNode object(String pointer) {
        JsonNode object = json().at(pointer);
        if (!object.isObject()) {
            throw RequestFailure.unreadable();
        }
        return object;
    }

    Xml xml(String root) {
        requireSuccess();
        return Xml.parse(bytes()).filter(xml -> xml.name().equals(root)).orElseThrow(RequestFailure::unreadable);
    }

    private void requireSuccess() {
        if (status() != 200) {
            throw RequestFailure.ofStatus(status());
        }
    }

    private byte[] bytes() {
        return response.body()
                .orElseThrow(() -> new RequestFailure(RequestFailure.Kind.REJECTED, "its reply was too large"));
    }
}
