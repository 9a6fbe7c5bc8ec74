package dev.citegate.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.Folders;
import dev.citegate.audit.Audit;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Rule;
import dev.citegate.text.InputException;
import dev.citegate.text.Span;
import dev.citegate.workspace.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CitegateComponentTest {
    private static final String DRAFT =
            "Shade cools (Ito 2024).\n\n## References\n\nIto, K. (2024). *Shade and heat*. Harbor Press.\n";

    private static CamelContext host;
    private static ProducerTemplate producer;

    @TempDir
    Path folder;

    private record NoTodo() implements Rule {
        @Override
        public String id() {
            return "no-todo";
        }

        @Override
        public Category category() {
            return Category.FORMAT;
        }

        @Override
        public List<Finding> check(Draft draft) {
            int at = draft.source().indexOf("TO DO");
            return at < 0 ? List.of() : List.of(error(Span.at(at), "Something is left to do."));
        }
    }

    @BeforeAll
    static void startHost() {
        host = new DefaultCamelContext();
        host.getRegistry().bind("noTodo", new NoTodo());
        host.start();
        producer = host.createProducerTemplate();
    }

    @AfterAll
    static void stopHost() {
        host.stop();
    }

    private static Exchange send(Object body) {
        return producer.send(
                "citegate:audit?style=apa&author=Lin&author=Park&cache=" + Drafts.CACHE,
                exchange -> exchange.getMessage().setBody(body));
    }

    @Test
    void aFolderGivesTheAuditTheVerdictAndThePaths() throws IOException {
        Folders.write(folder, "phase4_draft/draft.md", DRAFT);

        Message reply = send(folder.toString()).getMessage();

        assertThat(reply.getBody(Audit.class).draft().settings().authors()).hasSize(2);
        assertThat(reply.getHeader(CitegateComponent.VERDICT)).isEqualTo("passed");
        assertThat(Path.of(reply.getHeader(CitegateComponent.CORRECTED_DRAFT, String.class)))
                .content()
                .contains("(Ito, 2024)");
        assertThat(Path.of(reply.getHeader(CitegateComponent.HTML, String.class)))
                .content()
                .containsIgnoringCase("<!doctype html>");
    }

    @Test
    void aHostsOwnRuleCanFailTheGate() {
        Message reply = send(("TO DO. " + DRAFT).getBytes(UTF_8)).getMessage();

        assertThat(reply.getHeader(CitegateComponent.VERDICT)).isEqualTo("failed");
        assertThat(reply.getHeaders()).doesNotContainKey(CitegateComponent.CORRECTED_DRAFT);
    }

    @Test
    void badInputFailsTheExchangeWithOneLine() {
        assertThat(send(folder).getException())
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no draft");
    }

    @Test
    void aSharedInstanceNoticesALibraryThatHasChanged() throws IOException {
        Path library = Files.writeString(
                folder.resolve("refs.bib"), "@book{lin, author={Lin, A.}, title={Rain}, year=2020}\n");
        Path draft = Files.writeString(folder.resolve("draft.md"), "Rain falls [@lin], and shade cools [@ito].\n");
        try (Citegate citegate = Citegate.start(Options.builder()
                .libraries(List.of(library))
                .cache(Drafts.CACHE)
                .build())) {
            assertThat(citegate.check(draft).remaining())
                    .extracting(Finding::rule)
                    .contains("orphan-citation");

            Files.writeString(
                    library, Files.readString(library) + "@book{ito, author={Ito, K.}, title={Shade}, year=2024}\n");

            assertThat(citegate.check(draft).remaining())
                    .extracting(Finding::rule)
                    .doesNotContain("orphan-citation");
        }
    }

    @Test
    void manyThreadsGetTheirOwnAudits() {
        assertThat(IntStream.range(2000, 2024).parallel().boxed().toList().parallelStream()
                        .filter(year -> {
                            Audit audit = send(DRAFT.replace("2024", year.toString())
                                            .getBytes(UTF_8))
                                    .getMessage()
                                    .getBody(Audit.class);
                            return audit.correctedText().contains("(Ito, " + year + ")");
                        }))
                .hasSize(24);
    }
}
