package dev.citegate.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;

/** A multipart request, as a workflow engine would send it. */
final class FormPost {
    static final HttpClient CLIENT = HttpClient.newHttpClient();
    static final String TYPE = "multipart/form-data; boundary=edge";

    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private final HttpRequest.Builder request = HttpRequest.newBuilder().header("Content-Type", TYPE);

    record Answer(HttpResponse<byte[]> response) {
        int status() {
            return response.statusCode();
        }

        String text() {
            return new String(response.body(), UTF_8);
        }

        String header(String name) {
            return response.headers().firstValue(name).orElse("");
        }
    }

    static FormPost of(String name, String text) {
        return of(name, text.getBytes(UTF_8));
    }

    static FormPost of(String name, byte[] content) {
        return new FormPost().file("file", name, content);
    }

    FormPost file(String field, String name, byte[] content) {
        return part(field + "\"; filename=\"" + name, content);
    }

    FormPost with(String field, String value) {
        return part(field, value.getBytes(UTF_8));
    }

    FormPost header(String name, String value) {
        request.setHeader(name, value);
        return this;
    }

    Answer to(WebServer server, String operation) throws IOException, InterruptedException {
        body.writeBytes("--edge--\r\n".getBytes(UTF_8));
        request.uri(server.address().resolve("api/" + operation))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray()));
        return new Answer(
                CLIENT.send(request.timeout(Duration.ofMinutes(1)).build(), HttpResponse.BodyHandlers.ofByteArray()));
    }

    private FormPost part(String name, byte[] content) {
        body.writeBytes(("--edge\r\nContent-Disposition: form-data; name=\"" + name + "\"\r\n\r\n").getBytes(UTF_8));
        body.writeBytes(content);
        body.writeBytes("\r\n".getBytes(UTF_8));
        return this;
    }
}
