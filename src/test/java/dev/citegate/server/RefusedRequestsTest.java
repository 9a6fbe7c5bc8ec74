package dev.citegate.server;

import static dev.citegate.server.Samples.PAPER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Browser;
import dev.citegate.Drafts;
import dev.citegate.manuscript.word.WordFile;
import dev.citegate.server.FormPost.Answer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusedRequestsTest {
    private static final List<Throwable> BUGS = new CopyOnWriteArrayList<>();

    private static WebServer server;

    @BeforeAll
    static void start() {
        server = new WebServer(
                Access.of("127.0.0.1", List.of(), Optional.empty()),
                0,
                Drafts.options().build(),
                false,
                BUGS::add);
    }

    @AfterAll
    static void stop() {
        server.close();
        assertThat(BUGS).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "style, pom.xml, opens no CSL file",
        "style, apx, unknown style",
        "library, refs.bib, as a file with a name",
        "registry-base, http://127.0.0.1/, unknown field",
        "online, perhaps, true or false",
        "today, soon, not a date",
        "locale, elvish, unknown locale",
        "ignore, orphan, unknown rule"
    })
    void aBadFieldGetsOneLine(String field, String value, String line) throws Exception {
        assertRefused(FormPost.of("a.md", PAPER).with(field, value), 400, line);
    }

    @Test
    void aBadFileGetsOneLine() throws Exception {
        assertRefused(FormPost.of("a.md", ""), 422, "a.md: the file is empty");
        assertRefused(FormPost.of("a.docx", "no Word file"), 422, "a.docx: ");
        assertRefused(FormPost.of("a.rtf", "{\\rtf1 Shade cools (Lin 2020).}"), 422, "save it as Word");
        assertRefused(FormPost.of("p.zip", "no zip"), 422, "not a zip file");
        assertRefused(FormPost.of("p.zip", Samples.zip("../a.md", PAPER)), 422, "leads out of the archive");
        assertRefused(FormPost.of("p.zip", Samples.zip("heat.png", "pixels")), 422, "holds no manuscript");
        assertRefused(new FormPost().with("style", "apa"), 400, "send one manuscript");
        assertRefused(FormPost.of("a.md", PAPER).with("author", "x".repeat(9000)), 400, "more than 8 KB");
        assertRefused(FormPost.of("a.md", PAPER).header("Content-Type", "text/plain"), 415, "multipart");
        assertRefused(FormPost.of("a.md", PAPER).header("Content-Type", "multipart/form-data"), 400, "");
    }

    @Test
    void whatIsOverALimitIsRefused() throws Exception {
        assertRefused(FormPost.of("a.md", "a".repeat(Upload.MAX_TEXT_BYTES + 1)), 413, "limit of 4 MB");
        assertRefused(
                FormPost.of(
                        "a.docx",
                        WordFile.of(WordFile.p("word ".repeat(1 << 20))).bytes()),
                413,
                "limit of 4 MB");
        assertRefused(
                FormPost.of("p.zip", Samples.zip("a.md", "a".repeat(ProjectArchive.MAX_BYTES + 1))), 413, "unpacked");
        try (Socket socket = begin("localhost", MultipartForm.MAX_BYTES + 1)) {
            assertThat(statusLine(socket)).contains("413");
        }
    }

    @Test
    void anotherSiteIsRefused() throws Exception {
        assertRefused(FormPost.of("a.md", PAPER).header("Origin", "https://example.org"), 403, "Origin");
        assertRefused(FormPost.of("a.md", PAPER).header("Origin", "http://127.0.0.1:1"), 403, "Origin");
        assertRefused(FormPost.of("a.md", PAPER).header("Origin", "null"), 403, "Origin");
        try (Socket socket = begin("example.org", 10)) {
            assertThat(statusLine(socket)).contains("403");
        }
    }

    @Test
    void aFullServerAsksToComeBackAndRecoversWhenUploadsBreakOff() throws Exception {
        List<Socket> stalled = new ArrayList<>();
        for (int i = 0; i < Capacity.MOST_UPLOADS; i++) {
            stalled.add(begin("localhost", 100));
            assertThat(statusLine(stalled.get(i))).contains("100 Continue");
        }
        Answer busy = FormPost.of("a.md", PAPER).to(server, "check");
        for (Socket socket : stalled) {
            socket.close();
        }

        assertThat(busy.status()).isEqualTo(503);
        assertThat(busy.header("Retry-After")).isEqualTo("5");
        Browser.await(
                "room", () -> FormPost.of("a.md", PAPER).to(server, "check").status() == 200);
    }

    private static void assertRefused(FormPost post, int status, String line) throws Exception {
        Answer answer = post.to(server, "check");
        assertThat(answer.text()).contains(line).hasLineCount(1);
        assertThat(answer.status()).isEqualTo(status);
    }

    /** Sends the head of an upload, and none of its body. */
    private static Socket begin(String host, long length) throws IOException {
        Socket socket = new Socket("127.0.0.1", server.address().getPort());
        socket.setSoTimeout(60_000);
        socket.getOutputStream()
                .write(("POST /api/check HTTP/1.1\r\nHost: " + host + "\r\nContent-Type: " + FormPost.TYPE
                                + "\r\nExpect: 100-continue\r\nContent-Length: " + length + "\r\n\r\n")
                        .getBytes(UTF_8));
        return socket;
    }

    private static String statusLine(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }
}
