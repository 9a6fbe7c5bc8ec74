package dev.citegate.server;

import static dev.citegate.server.Samples.PAPER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.Drafts;
import dev.citegate.server.FormPost.Answer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AccessTest {
    private static final String TOKEN = "sixteen-or-more-characters";

    @Test
    void aNameThatIsAllowedNeedsATokenAndIsThenAnswered() throws Exception {
        List<String> names = List.of("Papers.test");
        assertThatThrownBy(() -> Access.of("127.0.0.1", names, Optional.empty()))
                .hasMessageContaining("needs a token");
        try (WebServer proxied = new WebServer(
                Access.of("127.0.0.1", names, Optional.of(TOKEN)),
                0,
                Drafts.options().build(),
                false,
                Throwable::printStackTrace)) {
            String token = "\r\nAuthorization: Bearer " + TOKEN;

            assertThat(status(proxied, "Host: papers.test\r\nOrigin: https://papers.test" + token))
                    .contains("200");
            assertThat(status(proxied, "Host: papers.test")).contains("401");
            assertThat(status(proxied, "Host: other.test" + token)).contains("403");
        }
    }

    @Test
    void anotherAddressNeedsATokenAndATokenIsAskedFor() throws Exception {
        assertThatThrownBy(() -> Access.of("0.0.0.0", List.of(), Optional.empty()))
                .hasMessageContaining("needs a token");
        try (WebServer locked = new WebServer(
                Access.of("127.0.0.1", List.of(), Optional.of(TOKEN)),
                0,
                Drafts.options().build(),
                false,
                Throwable::printStackTrace)) {
            assertThat(FormPost.of("a.md", PAPER).to(locked, "check").status()).isEqualTo(401);
            assertThat(FormPost.of("a.md", PAPER)
                            .header("Authorization", "Bearer guess")
                            .to(locked, "check")
                            .status())
                    .isEqualTo(401);
            assertThat(FormPost.of("a.md", PAPER)
                            .header("Authorization", "Bearer " + TOKEN)
                            .with("online", "true")
                            .to(locked, "check")
                            .text())
                    .contains("look-ups are turned off");
            Answer answer = FormPost.of("a.md", PAPER)
                    .header("Authorization", "Bearer " + TOKEN)
                    .to(locked, "check");
            assertThat(answer.status()).isEqualTo(200);
            assertThat(answer.response().headers().toString()).doesNotContain(TOKEN);
        }
    }

    private static String status(WebServer server, String headers) throws IOException {
        try (Socket socket = new Socket("127.0.0.1", server.address().getPort())) {
            socket.getOutputStream().write(("GET /api/styles HTTP/1.1\r\n" + headers + "\r\n\r\n").getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        }
    }
}
