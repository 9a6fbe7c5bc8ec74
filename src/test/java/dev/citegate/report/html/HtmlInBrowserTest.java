package dev.citegate.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.report.Report;
import dev.citegate.report.View;
import dev.citegate.pipeline.Citegate;
import dev.citegate.report.html.HtmlReport;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens one page of several documents in headless Chromium, where a script of the test's tries it and reports. */
class HtmlInBrowserTest {
    private static final String HOSTILE = """
            # A \\<img src=x onerror=alert(1)\\> title

            Text \\</p\\>\\<script\\>alert(1)\\</script\\> {{id}} and `<iframe>` (Ito, 2020; Tanaka, 2022), with a
            [script](javascript:alert(1)), [data](data:text/html,x) and a [page](https://example.org/a"onfocus="x).

            ## References

            Ito, K. (2020). *A " onmouseover="alert(1) \\<img src=x\\> title*. Harbor Press.
            """;

    /** It stands above the page's security policy, which governs only what follows it. */
    private static final String PROBE = """
            <script>
            const blocked = [];
            addEventListener("securitypolicyviolation", event => blocked.push(event.violatedDirective));
            addEventListener("load", () => {
              const all = (selector, root = document) => [...root.querySelectorAll(selector)];
              const [first, second] = all(".audit");
              const shown = (root, severity) =>
                all(`.group.${severity}, .flag.${severity}`, root).filter(each => each.offsetParent).length;
              const counts = () => [shown(first, "error"), shown(first, "warning"), shown(second, "error")];
              const before = counts();
              first.querySelector("input[value=error]").click();
              const ids = all("[id]").map(each => each.id);
              const links = all("[href]").map(each => each.getAttribute("href"));
              const inner = links.filter(href => href.startsWith("#"));
              document.body.textContent = JSON.stringify({
                blocked, before, after: counts(), inner,
                text: second.textContent,
                active: all("main :is(script, img, iframe, [onerror], [onmouseover], [onfocus])").length,
                outer: all("[href]:not([href^='#'])", second).map(each => each.protocol),
                dangling: inner.filter(href => !document.getElementById(href.slice(1))),
                repeated: ids.filter((id, index) => ids.indexOf(id) !== index),
              });
            });
            </script>
            """;

    private static JsonNode seen;

    @BeforeAll
    static void open(@TempDir Path folder) throws IOException, InterruptedException {
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> Path.of(directory, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent(), "chromium is not on the PATH");
        Path page = Files.writeString(
                folder.resolve("page.html"),
                page().replace("<meta charset=\"utf-8\">", "<meta charset=\"utf-8\">" + PROBE));
        String body = StringUtils.substringBetween(dump(chromium.get(), page), "<body>", "</body>");
        seen = new ObjectMapper().readTree(StringEscapeUtils.unescapeHtml4(body));
    }

    @Test
    void hostileTextStaysText() {
        assertThat(seen.get("active").asInt()).isZero();
        assertThat(seen.get("text").asText())
                .contains(
                        "<img src=x onerror=alert(1)>", "</p><script>alert(1)</script> {{id}}", "<iframe>", "<img>.md");
    }

    @Test
    void onlyWebLinksAreLive() {
        assertThat(seen.get("outer")).extracting(JsonNode::asText).containsExactly("https:");
    }

    @Test
    void thePolicyAdmitsThePagesOwnStyleAndScript() {
        assertThat(seen.get("blocked")).isEmpty();
    }

    @Test
    void aFilterHidesOneSeverityOfOneDocument() {
        List<Integer> before = numbers("before");

        assertThat(before).doesNotContain(0);
        assertThat(numbers("after")).containsExactly(0, before.get(1), before.get(2));
    }

    @Test
    void everyLinkWithinThePageHasExactlyOneTarget() {
        assertThat(seen.get("inner")).hasSizeGreaterThan(100);
        assertThat(seen.get("dangling")).isEmpty();
        assertThat(seen.get("repeated")).isEmpty();
    }

    private static List<Integer> numbers(String key) {
        return seen.get(key).valueStream().map(JsonNode::asInt).toList();
    }

    private static String page() throws IOException {
        Citegate citegate = Drafts.citegate(null);
        List<Audit> audits = new ArrayList<>(List.of(
                citegate.check(Path.of("phase-fixtures/apa-faulty/phase4_draft/draft_with_markers.md")),
                citegate.check("<img>.md", HOSTILE.getBytes(UTF_8)),
                citegate.check("code.md", "~~~\nno prose\n~~~\n".getBytes(UTF_8))));
        try (Stream<Path> files = Files.walk(Path.of("phase-fixtures"))) {
            files.filter(file -> file.endsWith("corrected_draft.md"))
                    .map(citegate::check)
                    .forEach(audits::add);
        }
        HtmlReport report = new HtmlReport(View.AS_IS);
        return audits.stream()
                .map(report::document)
                .collect(Collectors.joining(report.separator(), report.opening(), report.closing(List.of())));
    }

    private static String dump(Path chromium, Path page) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                chromium.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + page.resolveSibling("profile"),
                "--dump-dom"));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add(page.toUri().toString());
        Path dom = page.resolveSibling("dom.html");
        Process browser = new ProcessBuilder(command)
                .redirectOutput(dom.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(browser.waitFor(2, TimeUnit.MINUTES))
                    .as("Chromium has finished")
                    .isTrue();
        } finally {
            browser.destroy();
        }
        return Files.readString(dom);
    }
}
