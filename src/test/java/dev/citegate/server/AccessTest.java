package dev.citegate.server;

import static dev.citegate.server.Samples.PAPER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.Drafts;
import dev.citegate.server.FormPost.Answer;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AccessTest {
    @Test
    void anotherAddressNeedsATokenAndATokenIsAskedFor() throws Exception {
        assertThatThrownBy(() -> Access.of("0.0.0.0", List.of(), Optional.empty()))
                .hasMessageContaining("needs a token");
        String token = "sixteen-or-more-characters";
        try (WebServer locked = new WebServer(
                Access.of("127.0.0.1", List.of(), Optional.of(token)),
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
                            .header("Authorization", "Bearer " + token)
                            .with("online", "true")
                            .to(locked, "check")
                            .text())
                    .contains("look-ups are turned off");
            Answer answer = FormPost.of("a.md", PAPER)
                    .header("Authorization", "Bearer " + token)
                    .to(locked, "check");
            assertThat(answer.status()).isEqualTo(200);
            assertThat(answer.response().headers().toString()).doesNotContain(token);
        }
    }
}
