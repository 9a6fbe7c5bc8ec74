package dev.citegate;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One tab of a headless Chromium, driven through its DevTools protocol. A test that finds no Chromium is skipped. */
public final class Browser implements AutoCloseable, WebSocket.Listener {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int PATIENCE_SECONDS = 120;

    private final Process process;
    private final WebSocket socket;
    private final Map<Integer, CompletableFuture<JsonNode>> replies = new ConcurrentHashMap<>();
    private final List<JsonNode> events = new CopyOnWriteArrayList<>();
    private final StringBuilder partial = new StringBuilder();
    private int sent;

    public Browser(Path folder) throws Exception {
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> Path.of(directory, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent(), "chromium is not on the PATH");
        List<String> command = new ArrayList<>(List.of(
                chromium.get().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--remote-debugging-port=0",
                "--user-data-dir=" + folder));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add("about:blank");
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Path announced = folder.resolve("DevToolsActivePort");
        await(
                "Chromium's port",
                () -> Files.exists(announced) && Files.readAllLines(announced).size() > 1);
        URI tabs =
                URI.create("http://127.0.0.1:" + Files.readAllLines(announced).get(0) + "/json/list");
        await("a tab", () -> tab(tabs).isPresent());
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(tab(tabs).orElseThrow(), this)
                .join();
        call("Log.enable", Map.of());
        call("Runtime.enable", Map.of());
        call("Network.enable", Map.of());
    }

    public void open(URI page, int width, int height) throws Exception {
        call("Page.navigate", Map.of("url", "about:blank"));
        resize(width, height);
        call("Page.navigate", Map.of("url", page.toString()));
        await("location.protocol !== 'about:' && document.readyState === 'complete'");
    }

    public void resize(int width, int height) throws Exception {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** The value of a script, in which {@code one} and {@code all} find elements and {@code shown} those that are laid out. */
    public JsonNode run(String script) throws Exception {
        String helpers = """
                const one = css => document.querySelector(css), all = css => [...document.querySelectorAll(css)],
                  shown = css => all(css).filter(each => each.checkVisibility());
                """;
        JsonNode result = call(
                "Runtime.evaluate",
                Map.of("expression", "{" + helpers + script + "}", "returnByValue", true, "awaitPromise", true));
        if (result.has("exceptionDetails")) {
            throw new AssertionError(script + ": " + result.at("/result/description"));
        }
        return result.at("/result/value");
    }

    /** The text of each element that is shown. */
    public List<String> texts(String css) throws Exception {
        return run("shown(" + JSON.writeValueAsString(css) + ").map(each => each.innerText.trim())")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    public void await(String condition) throws Exception {
        await(condition, () -> run("Boolean(" + condition + ")").asBoolean());
    }

    public static void await(String what, Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            if (tries > 20 * PATIENCE_SECONDS) {
                throw new AssertionError("waited in vain for " + what);
            }
            Thread.sleep(50);
        }
    }

    /** Presses Tab, Enter or the space bar. */
    public void press(String key) throws Exception {
        int code = Map.of("Tab", 9, "Enter", 13, " ", 32).get(key);
        for (String type : List.of("keyDown", "keyUp")) {
            call(
                    "Input.dispatchKeyEvent",
                    Map.of("type", type, "key", key, "windowsVirtualKeyCode", code, "text", Character.toString(code)));
        }
    }

    /** Errors of scripts, and what the security policy blocked. */
    public List<String> complaints() {
        return events.stream()
                .filter(event -> event.has("exceptionDetails")
                        || event.at("/entry/source").asText().equals("security"))
                .map(JsonNode::toString)
                .toList();
    }

    public List<String> requested() {
        return events.stream()
                .filter(event -> event.has("request"))
                .map(event -> event.at("/request/url").asText())
                .toList();
    }

    public JsonNode call(String method, Map<String, ?> parameters) throws Exception {
        CompletableFuture<JsonNode> reply = new CompletableFuture<>();
        replies.put(++sent, reply);
        socket.sendText(JSON.writeValueAsString(Map.of("id", sent, "method", method, "params", parameters)), true)
                .join();
        return reply.get(PATIENCE_SECONDS, TimeUnit.SECONDS).path("result");
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            JsonNode message = parse(partial.toString());
            partial.setLength(0);
            if (message.has("id")) {
                replies.remove(message.get("id").asInt()).complete(message);
            } else {
                events.add(message.path("params"));
            }
        }
        from.request(1);
        return null;
    }

    /** Ends its helpers too, which would go on writing into the folder. */
    @Override
    public void close() {
        List<ProcessHandle> all = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList();
        socket.abort();
        all.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    private static Optional<URI> tab(URI list) throws IOException {
        try (var in = list.toURL().openStream()) {
            return JSON.readTree(in)
                    .valueStream()
                    .filter(target -> target.path("type").asText().equals("page"))
                    .map(target ->
                            URI.create(target.path("webSocketDebuggerUrl").asText()))
                    .findFirst();
        }
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
