package dev.citegate.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.citegate.report.html.HtmlTemplates;
import dev.citegate.style.Profiles;
import dev.citegate.text.InputException;
import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.Processor;
import org.apache.camel.component.platform.http.vertx.HttpMessage;
import org.apache.camel.spi.Registry;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * The steps that {@code serve.camel.yaml} names. Each answers one kind of request.
 *
 * @param bugs hears of every failure that is not the request's fault
 */
record WebSteps(AuditApi api, Capacity capacity, Consumer<Throwable> bugs) {
    private static final int STYLES_SHOWN = 40;
    private static final int LONGEST_QUERY = 200;

    void bind(Registry registry) {
        step(registry, "page", request -> resource("index.html", "text/html", ""));
        step(registry, "page-style", request -> resource("app.css", "text/css", HtmlTemplates.style()));
        step(registry, "page-script", request -> resource("app.js", "text/javascript", HtmlTemplates.script()));
        step(registry, "openapi", request -> resource("openapi.yaml", "application/yaml", ""));
        step(registry, "find-styles", request -> styles(request.getParam("q", "")));
        step(registry, "check-upload", upload(api::check));
        step(registry, "fix-upload", upload(api::fix));
        step(registry, "convert-upload", upload(api::convert));
    }

    private interface Handling {
        HttpReply answer(HttpServerRequest request) throws IOException, InterruptedException;
    }

    private Handling upload(Function<MultipartForm, HttpReply> operation) {
        return request -> {
            long size = MultipartForm.size(request);
            capacity.enter(size);
            try {
                MultipartForm form = MultipartForm.read(request);
                return capacity.inTurn(() -> operation.apply(form));
            } finally {
                capacity.leave(size);
            }
        };
    }

    private void step(Registry registry, String name, Handling handling) {
        Processor processor = exchange -> {
            HttpServerRequest request = ((HttpMessage) exchange.getMessage()).getRequest();
            HttpReply reply;
            try {
                reply = handling.answer(request);
            } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
                reply = rejection(e).reply();
            }
            reply.discardRestOf(request);
            answer(exchange.getMessage(), reply);
        };
        registry.bind(name, processor);
    }

    /** Camel would send the request's own headers and parameters back. */
    private static void answer(Message message, HttpReply reply) {
        message.removeHeaders("*");
        reply.headers().forEach(message::setHeader);
        message.setHeader(Exchange.HTTP_RESPONSE_CODE, reply.status());
        message.setBody(reply.body());
    }

    private Rejection rejection(Throwable failure) {
        if (failure instanceof Rejection rejection) {
            return rejection;
        }
        if (failure instanceof InputException || failure instanceof InvalidPathException) {
            return new Rejection(422, String.valueOf(failure.getMessage()));
        }
        if (ExceptionUtils.indexOfType(failure, OutOfMemoryError.class) >= 0) {
            return new Rejection(413, "this manuscript needs more memory than the server has");
        }
        bugs.accept(failure);
        return new Rejection(500, "a bug in citegate stopped the audit; the server's terminal says more");
    }

    private static HttpReply styles(String words) {
        ArrayNode found = JsonNodeFactory.instance.arrayNode();
        Profiles.search(StringUtils.truncate(words, LONGEST_QUERY)).stream()
                .limit(STYLES_SHOWN)
                .forEach(style -> found.addObject().put("id", style.id()).put("title", style.title()));
        return HttpReply.text(200, "application/json", found.toString());
    }

    private static HttpReply resource(String name, String type, String first) throws IOException {
        return HttpReply.text(200, type, first + IOUtils.resourceToString("/dev/citegate/server/" + name, UTF_8));
    }
}
