package dev.citegate.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.text.InputException;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.lang3.function.FailableSupplier;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * JSON-RPC messages, one on each line of two streams. The SDK's own transport ends the session at the first line that it
 * cannot read, and drops the answers that are under way when its input ends.
 */
final class LineTransport implements McpServerTransportProvider, McpServerTransport {
    private static final String UNREADABLE =
            "{\"jsonrpc\":\"2.0\",\"id\":null,\"error\":{\"code\":-32700,\"message\":\"Not a JSON-RPC message\"}}";

    private final McpJsonMapper json;
    private final OutputStream out;
    private @Nullable McpServerSession session;

    LineTransport(McpJsonMapper json, OutputStream out) {
        this.json = json;
        this.out = out;
    }

    /** Returns when the input has ended and every request has its answer. */
    void serve(InputStream in) {
        List<CompletableFuture<Void>> underWay = new ArrayList<>();
        boolean initialized = false;
        Iterator<String> lines = new BufferedReader(new InputStreamReader(in, UTF_8))
                .lines()
                .filter(line -> !line.isBlank())
                .iterator();
        while (lines.hasNext()) {
            Optional<JSONRPCMessage> message = read(lines.next());
            if (message.isPresent()) {
                initialized |= message.get() instanceof McpSchema.JSONRPCNotification note
                        && note.method().equals(McpSchema.METHOD_NOTIFICATION_INITIALIZED);
                underWay.removeIf(CompletableFuture::isDone);
                underWay.add(Objects.requireNonNull(session)
                        .handle(message.get())
                        .onErrorComplete()
                        .toFuture());
            }
        }
        // The session holds every request back until the client has said that it is ready.
        if (initialized) {
            underWay.forEach(CompletableFuture::join);
        }
    }

    private Optional<JSONRPCMessage> read(String line) {
        try {
            return Optional.of(McpSchema.deserializeJsonRpcMessage(json, line));
        } catch (IOException | RuntimeException unreadable) {
            write(() -> UNREADABLE);
            return Optional.empty();
        }
    }

    private synchronized void write(FailableSupplier<String, IOException> message) {
        try {
            out.write((message.get() + "\n").getBytes(UTF_8));
            out.flush();
        } catch (IOException e) {
            throw InputException.of("standard output", e);
        }
    }

    @Override
    public Mono<Void> sendMessage(JSONRPCMessage message) {
        return Mono.fromRunnable(() -> write(() -> json.writeValueAsString(message)));
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return json.convertValue(data, type);
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(this);
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return Objects.requireNonNull(session).sendNotification(method, params);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransportProvider.super.protocolVersions();
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    /** The streams are the caller's. */
    @Override
    public void close() {}
}
