package dev.citegate.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.text.Ids;
import io.netty.handler.codec.DecoderException;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.Strings;

/** The parts of a multipart request, in memory. Vert.x's own body handler would write its files to disk. */
record MultipartForm(List<Part> parts) {
    static final int MAX_BYTES = 50 << 20;

    private static final int MOST_PARTS = 256;
    private static final int LONGEST_UPLOAD_SECONDS = 120;

    /** A field, or a file. */
    record Part(String field, String fileName, Buffer content) {
        /** Without the folders that a client may have sent with it. */
        String name() {
            return FilenameUtils.getName(fileName.replace("\0", ""));
        }
    }

    /** How many bytes a request may come to, as far as its headers tell. */
    static long size(HttpServerRequest request) {
        if (!Strings.CI.startsWith(request.getHeader("Content-Type"), "multipart/form-data")) {
            throw new Rejection(415, "send multipart/form-data, with the manuscript as the part \"file\"");
        }
        String declared = request.getHeader("Content-Length");
        long size = declared == null ? MAX_BYTES : Long.parseLong(declared);
        if (size > MAX_BYTES) {
            throw Rejection.tooLarge("the upload", MAX_BYTES);
        }
        return size;
    }

    /** Waits for the whole of a request that is paused. */
    static MultipartForm read(HttpServerRequest request) throws InterruptedException {
        CompletableFuture<MultipartForm> form = new CompletableFuture<>();
        try {
            collect(request, form);
            return form.get(LONGEST_UPLOAD_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            form.cancel(false);
            throw new Rejection(408, "the upload took more than " + LONGEST_UPLOAD_SECONDS + " seconds")
                    .with("Connection", "close");
        } catch (ExecutionException | DecoderException | IllegalStateException e) {
            throw e.getCause() instanceof Rejection rejection
                    ? rejection
                    : new Rejection(
                            400, "the form is damaged, or has a field of more than 8 KB that is not sent as a file");
        }
    }

    private static void collect(HttpServerRequest request, CompletableFuture<MultipartForm> form) {
        List<Part> parts = new ArrayList<>();
        request.setExpectMultipart(true)
                .exceptionHandler(form::completeExceptionally)
                .handler(chunk -> {
                    if (request.bytesRead() > MAX_BYTES) {
                        form.completeExceptionally(
                                Rejection.tooLarge("the upload", MAX_BYTES).with("Connection", "close"));
                    }
                })
                .uploadHandler(upload -> {
                    Buffer content = Buffer.buffer();
                    if (parts.size() == MOST_PARTS) {
                        form.completeExceptionally(new Rejection(413, "the form has more than " + MOST_PARTS + " files")
                                .with("Connection", "close"));
                    } else {
                        parts.add(new Part(upload.name(), upload.filename(), content));
                    }
                    upload.handler(chunk -> {
                        if (!form.isDone()) {
                            content.appendBuffer(chunk);
                        }
                    });
                })
                .endHandler(end -> {
                    request.formAttributes()
                            .forEach((field, value) -> parts.add(new Part(field, "", Buffer.buffer(value))));
                    form.complete(new MultipartForm(List.copyOf(parts)));
                });
        if (Strings.CI.equals(request.getHeader("Expect"), "100-continue")) {
            request.response().writeContinue();
        }
        request.resume();
        if (request.response().closed()) {
            form.completeExceptionally(new Rejection(400, "the upload broke off"));
        }
    }

    /** A field that is misspelt, or that would name a file of the server, must not seem to have been obeyed. */
    void allowOnly(List<String> fields) {
        for (Part part : parts) {
            if (!fields.contains(part.field)) {
                throw new Rejection(400, Ids.unknown("field", Objects.toString(part.field), fields));
            }
        }
    }

    /** A browser sends an input in which no file was chosen too. */
    List<Part> files(String field) {
        List<Part> files = named(field)
                .filter(part -> !part.fileName.isEmpty() || part.content.length() > 0)
                .toList();
        if (files.stream().anyMatch(part -> part.name().isEmpty())) {
            throw new Rejection(400, "send \"" + field + "\" as a file with a name; the server opens none of its own");
        }
        return files;
    }

    List<String> values(String field) {
        return named(field)
                .map(part -> part.content.toString(UTF_8).strip())
                .filter(value -> !value.isEmpty())
                .toList();
    }

    boolean has(String field) {
        return named(field).findAny().isPresent();
    }

    Optional<String> value(String field) {
        return values(field).stream().findFirst();
    }

    /** The values of a field, each of which may hold several between commas or spaces. */
    List<String> words(String field) {
        return values(field).stream()
                .flatMap(value -> Stream.of(value.split("[\\s,]+")))
                .toList();
    }

    private Stream<Part> named(String field) {
        return parts.stream().filter(part -> field.equals(part.field));
    }
}
