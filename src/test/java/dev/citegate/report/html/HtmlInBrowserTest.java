package dev.citegate.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.Browser;
import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.pipeline.Citegate;
import dev.citegate.report.Report;
import dev.citegate.report.View;
import dev.citegate.style.Style;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tries the page of a batch in headless Chromium. */
class HtmlInBrowserTest {
    private static final String HOSTILE = """
            # A \\<img src=x onerror=alert(1)\\> title

            Text \\</p\\>\\<script\\>alert(1)\\</script\\> {{id}} and `<iframe>` (Ito, 2020; Tanaka, 2022), with a
            [script](javascript:alert(1)), [data](data:text/html,x) and a [page](https://example.org/a"onfocus="x).

            ## References

            Ito, K. (2020). *A " onmouseover="alert(1) \\<img src=x\\> title*. Harbor Press.
            """;

    private static Browser browser;

    @BeforeAll
    static void open(@TempDir Path folder) throws Exception {
        browser = new Browser(folder.resolve("profile"));
        browser.open(Files.writeString(folder.resolve("page.html"), page()).toUri(), 1280, 720);
    }

    @AfterAll
    static void close() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void returnToTheIndex() throws Exception {
        browser.run("one('.up').click()");
    }

    @AfterEach
    void noScriptFailsAndThePolicyBlocksNothing() {
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void theIndexComesAloneWithTheWorstFirst() throws Exception {
        assertThat(browser.texts(".audit")).isEmpty();
        assertThat(browser.texts(".index tbody tr").get(0)).contains("<b>.md", "Not audited", "no such file");
        List<Integer> errors = browser.texts(".index td:nth-child(3):not(.why)").stream()
                .map(Integer::valueOf)
                .toList();
        assertThat(errors).isSortedAccordingTo(Comparator.reverseOrder()).endsWith(0);
        assertThat(errors.get(0)).isPositive();
    }

    @Test
    void aNameLeadsToOneAuditWhoseFirstStepsAreOnTheFirstScreen() throws Exception {
        show("draft_with_markers");

        assertThat(browser.texts(".index, h1")).containsExactly("Shade and the Will to Walk");
        assertThat(browser.run("document.title").asText()).isEqualTo("Shade and the Will to Walk");
        assertThat(browser.texts(".steps li").get(0)).contains("Tanaka", "line 10");
        assertThat(browser.run("shown('.steps')[0].getBoundingClientRect().bottom")
                        .asInt())
                .isBetween(1, 720);
    }

    @Test
    void hostileTextStaysTextAndOnlyWebLinksAreLive() throws Exception {
        show("<img>.md");

        assertThat(browser.run("all('main :is(script, img, iframe, [onerror], [onmouseover], [onfocus])')"))
                .isEmpty();
        assertThat(browser.texts(".audit").get(0))
                .contains("<img src=x onerror=alert(1)>", "</p><script>alert(1)</script> {{id}}", "<iframe>");
        assertThat(browser.run("shown('[href]:not([href^=\"#\"])').map(link => link.protocol)"))
                .extracting(JsonNode::asText)
                .containsExactly("https:");
    }

    @Test
    void aFilterHidesOneSeverityAndAPrintSaysSo() throws Exception {
        show("draft_with_markers");
        assertThat(browser.texts(".group.error")).isNotEmpty();

        browser.run("shown('input[value=error]')[0].click()");
        browser.call("Emulation.setEmulatedMedia", Map.of("media", "print"));
        List<String> printed = browser.texts(".filtered, .group > h3");
        browser.call("Emulation.setEmulatedMedia", Map.of("media", ""));
        browser.run("shown('.steps .error .flag')[0].click()");

        assertThat(printed).containsExactly("A filter is on: errors are hidden.", "Warnings 2", "Notes 2");
        assertThat(browser.texts("li:target"))
                .as("a link lifts the filter that hides its target")
                .hasSize(1);
    }

    @Test
    void aCorrectionsLinkHighlightsTheWordsThatChange() throws Exception {
        show("draft_with_markers");

        browser.run(
                "shown('.corrections li').find(row => row.innerText.includes('edition-form')).querySelector('a').click()");

        assertThat(String.join(" ", browser.texts(".lit"))).isEqualTo("Second edition");
    }

    @Test
    void everyLinkWithinThePageHasExactlyOneTarget() throws Exception {
        List<String> ids = browser.run("all('[id]').map(each => '#' + each.id)")
                .valueStream()
                .map(JsonNode::asText)
                .toList();

        assertThat(ids).doesNotHaveDuplicates();
        assertThat(browser.run("all('[href^=\"#\"]').map(link => link.getAttribute('href'))"))
                .extracting(JsonNode::asText)
                .hasSizeGreaterThan(100)
                .isSubsetOf(ids);
    }

    private static void show(String name) throws Exception {
        browser.run("all('.index a').find(link => link.innerText.includes('" + name + "')).click()");
    }

    private static String page() throws IOException {
        Citegate citegate = Drafts.citegate(null);
        List<Audit> audits = new ArrayList<>(List.of(
                citegate.check("code.md", "~~~\nno prose\n~~~\n".getBytes(UTF_8)),
                Drafts.citegate(Style.APA)
                        .check(Path.of("phase-fixtures/apa-faulty/phase4_draft/draft_with_markers.md")),
                citegate.check("<img>.md", HOSTILE.getBytes(UTF_8))));
        try (Stream<Path> files = Files.walk(Path.of("phase-fixtures"))) {
            files.filter(file -> file.endsWith("phase4_draft/draft.md"))
                    .map(citegate::check)
                    .forEach(audits::add);
        }
        Report report = new HtmlBatchReport(View.AS_IS);
        return report.opening()
                + audits.stream().map(report::document).collect(Collectors.joining())
                + report.closing(List.of(new Report.Failure("<b>.md", "<b>.md: no such file")));
    }
}
