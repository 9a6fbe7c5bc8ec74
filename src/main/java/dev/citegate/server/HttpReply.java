package dev.citegate.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.catalog.net.Web;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a request is answered with. */
record HttpReply(int status, Map<String, String> headers, Buffer body) {
    static HttpReply text(int status, String type, String text) {
        return new HttpReply(
                status, Map.of("Content-Type", type + "; charset=utf-8"), Buffer.buffer(text.getBytes(UTF_8)));
    }

    static HttpReply download(String name, byte[] content) {
        String disposition = "attachment; filename=\"" + name.replaceAll("[^\\w. -]", "_") + "\"; filename*=UTF-8''"
                + Web.encode(name);
        return new HttpReply(
                200,
                Map.of("Content-Type", "application/octet-stream", "Content-Disposition", disposition),
                Buffer.buffer(content));
    }

    /** Answers a request that reaches no route. */
    void sendTo(HttpServerRequest request) {
        discardRestOf(request);
        headers.forEach(request.response()::putHeader);
        request.response().setStatusCode(status).end(body);
    }

    /** Many clients read no answer before they have sent everything. One that sends past a limit is cut off. */
    void discardRestOf(HttpServerRequest request) {
        if (headers.containsKey("Connection")) {
            request.response().endHandler(sent -> request.connection().close());
        }
        request.resume();
    }

    HttpReply with(String header, Object value) {
        Map<String, String> more = new LinkedHashMap<>(headers);
        more.put(header, value.toString());
        return new HttpReply(status, more, body);
    }
}
