package dev.citegate.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Browser;
import dev.citegate.Drafts;
import dev.citegate.catalog.net.StandIn;
import dev.citegate.manuscript.word.WordFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the page in headless Chromium as an author would. */
class ServedPageTest {
    @TempDir
    static Path folder;

    private static Browser browser;
    private static StandIn registries;
    private static WebServer server;

    @BeforeAll
    static void start() throws Exception {
        browser = new Browser(folder.resolve("profile"));
        browser.call("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        registries = new StandIn()
                .on("/", StandIn.reply(404, ""))
                .on("/crossref/works?filter", StandIn.ok("{\"message\": {\"items\": [" + Samples.RECORD + "]}}"));
        server = new WebServer(
                Access.of("127.0.0.1", List.of(), Optional.empty()),
                0,
                Drafts.options().registryBase(registries.url()).build(),
                true,
                Throwable::printStackTrace);
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
            server.close();
            registries.close();
        }
    }

    @AfterEach
    void nothingFailsAndNothingComesFromOutside() {
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.requested())
                .isNotEmpty()
                .allMatch(url -> url.matches("(blob:)?http://127\\.0\\.0\\.1:\\d+/.*") || url.startsWith("data:"));
    }

    @Test
    void byKeyboardAnAuthorPastesChoosesAStyleUnticksAndDownloads() throws Exception {
        browser.open(server.address(), 1280, 720);
        registries.forget();
        tabTo("#pasting summary");
        browser.press("Enter");
        tabTo("#text");
        browser.call("Input.insertText", Map.of("text", Samples.PAPER));
        tabTo("#search");
        browser.call("Input.insertText", Map.of("text", "apa"));
        browser.await("one('#style').value === 'apa'");
        tabTo("#check");
        browser.press("Enter");
        browser.await("document.activeElement.matches('.audit h1')");
        tabTo("[value^=citation-conjunction]");
        browser.press(" ");
        assertThat(browser.texts("#fix")).containsExactly("Download with 3 corrections");
        browser.run("one('#fix').focus()");
        browser.press("Enter");

        Path saved = folder.resolve("pasted-corrected.md");
        Browser.await("the download", () -> Files.exists(saved) && Files.size(saved) > 0);
        assertThat(saved).content().contains("Ito and Park", "Lin, 2020", "https://doi.org/10.5555/shade");
        assertThat(browser.run("document.title").asText()).startsWith("Shade");
        assertThat(registries.seen("/")).isEmpty();
    }

    @Test
    void onAPhoneADroppedFileIsLookedUpOnceThatIsTurnedOn() throws Exception {
        browser.open(server.address(), 375, 700);
        assertThat(browser.texts("#sent").get(0)).contains("DOI", "Crossref", "No sentence");
        assertThat(browser.run("document.documentElement.scrollWidth").asInt()).isLessThanOrEqualTo(375);
        String paper = Samples.PAPER.replaceAll(", and trees.*", ".").replaceAll("Lin, A.*", "");
        drop("shade.docx", WordFile.from(paper, 1).bytes());
        browser.run("one('#online').click(); one('#check').click()");
        browser.await("one('.audit')");

        assertThat(browser.texts(".scores thead").get(0)).contains("Existence", "Confidence", "DOI");
        assertThat(browser.texts(".scores tbody tr")).singleElement().asString().contains("Ito", "Verified (Crossref)");
        assertThat(browser.run("document.documentElement.scrollWidth").asInt()).isLessThanOrEqualTo(375);
    }

    @Test
    void aBadFileGetsItsLineAndAZipOfSeveralAsksWhich() throws Exception {
        browser.open(server.address(), 1280, 720);
        drop("<b>.md", new byte[0]);
        browser.run("one('#check').click()");
        browser.await("one('#problem').innerText");
        assertThat(browser.texts("#problem")).containsExactly("<b>.md: the file is empty");

        drop("two.zip", Samples.zip("a.md", "# First\n\nText.\n", "b.md", Samples.PAPER));
        browser.run("one('#check').click()");
        browser.await("shown('#main').length && !shown('#progress').length");
        browser.run("one('#main').value = 'b.md'; one('#check').click()");
        browser.await("one('.audit')");

        assertThat(browser.texts("h1")).containsExactly("Shade");

        browser.await("!shown('#progress').length");
        browser.run("one('[data-control=authors]').click()");
        assertThat(browser.run("document.activeElement.id").asText())
                .as("advice leads back to the form")
                .isEqualTo("authors");
    }

    @Test
    void adviceConfirmsTheStyleAndBackKeepsTheTicks() throws Exception {
        browser.open(server.address(), 1280, 720);
        drop("shade.md", Samples.PAPER.getBytes(UTF_8));
        browser.run("one('#check').click()");
        browser.await("one('.audit') && !shown('#progress').length");
        browser.run("one('[data-control=style][value=apa]').click()");
        browser.await("shown('#convert').length && !shown('#progress').length");
        browser.run("one('[name=correction]').click(); history.back()");
        browser.await("shown('#ask').length");
        browser.run("one('#back').click()");

        assertThat(browser.texts("#fix")).containsExactly("Download with 3 corrections");
    }

    @Test
    void aRulesCorrectionsAreUntickedAtOnceAndTheMarginShowsIt() throws Exception {
        browser.open(server.address(), 1280, 720);
        drop(
                "shade.md",
                Samples.PAPER
                        .replace("## ", "Trees grow (Lin 2020).\n\n".repeat(2) + "## ")
                        .getBytes(UTF_8));
        browser.await("one('#style').length > 1");
        browser.run("one('#style').value = 'apa'; one('#check').click()");
        browser.await("one('.audit')");
        assertThat(browser.texts("#fix")).containsExactly("Download with 6 corrections");

        browser.run("one('[name=kind][value=year-separator]').click()");

        assertThat(browser.texts("#fix")).containsExactly("Download with 3 corrections");
        assertThat(browser.texts(".margin .declined")).hasSize(3);
    }

    @Test
    void textFromAWordProcessorIsNotGivenAsterisksAndAnotherEncodingIsAskedFor() throws Exception {
        String plain = Samples.PAPER.replaceAll("[*]|#+ ", "");
        browser.open(server.address(), 1280, 720);
        drop("shade.txt", plain.getBytes("windows-1252"));
        browser.run("one('#check').click()");
        browser.await("document.activeElement.id === 'encoding' && !shown('#progress').length");

        browser.await("one('#style').length > 1");
        browser.run("one('#pasting').open = true; one('#text').focus(); one('#style').value = 'apa'");
        browser.call("Input.insertText", Map.of("text", plain));
        browser.run("one('#check').click()");
        browser.await("one('.audit') && !shown('#progress').length");
        browser.run("one('#fix').click()");

        Path saved = folder.resolve("pasted-corrected.txt");
        Browser.await("the download", () -> Files.exists(saved) && Files.size(saved) > 0);
        assertThat(saved).content().contains("Lin, 2020").doesNotContain("*");
    }

    @Test
    void aServerWithATokenAsksForIt() throws Exception {
        String token = "sixteen-or-more-characters";
        try (WebServer locked = new WebServer(
                Access.of("127.0.0.1", List.of(), Optional.of(token)),
                0,
                Drafts.options().build(),
                false,
                Throwable::printStackTrace)) {
            browser.open(locked.address(), 1280, 720);
            drop("shade.md", Samples.PAPER.getBytes(UTF_8));
            browser.run("one('#check').click()");
            browser.await("document.activeElement.id === 'token' && !shown('#progress').length");
            browser.call("Input.insertText", Map.of("text", token));
            browser.press("Enter");
            browser.await("one('.audit')");

            assertThat(browser.texts("h1")).containsExactly("Shade");
        }
    }

    private static void tabTo(String css) throws Exception {
        for (int presses = 0;
                !browser.run("document.activeElement.matches('" + css + "')").asBoolean();
                presses++) {
            assertThat(presses).as("presses of Tab on the way to " + css).isLessThan(60);
            browser.press("Tab");
        }
    }

    private static void drop(String name, byte[] content) throws Exception {
        browser.run("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([Uint8Array.from(atob("%s"), c => c.charCodeAt(0))], "%s"));
                one("#drop").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
                """.formatted(Base64.getEncoder().encodeToString(content), name));
    }
}
