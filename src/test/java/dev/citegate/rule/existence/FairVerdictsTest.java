package dev.citegate.rule.existence;

import static dev.citegate.catalog.net.StandIn.ok;
import static dev.citegate.catalog.net.StandIn.reply;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.catalog.net.StandIn;
import dev.citegate.verify.Verification.Status;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole audits against registries that know nothing until a test tells them. All bodies are hand-made. */
class FairVerdictsTest {
    private static final String ARTICLE =
            "Ito, Kei. 2020. “Naps and Recall.” *Sleep Notes* 12: 45–67. https://doi.org/10.5555/naps.";
    private final StandIn server = new StandIn()
            .on("/doi/api/handles/", ok("{\"responseCode\": 1}"))
            .on("/crossref/works/", reply(404, "Resource not found."))
            .on("/crossref/works?", ok("{\"message\": {\"items\": []}}"))
            .on("/datacite/dois/", reply(404, "{\"errors\": [{\"status\": \"404\"}]}"))
            .on("/datacite/dois?", ok("{\"data\": []}"))
            .on("/openalex/", ok("{\"results\": []}"))
            .on("/pubmed/esearch", ok("{\"esearchresult\": {\"idlist\": []}}"))
            .on("/semantic-scholar/paper/batch", ok("[null]"))
            .on("/semantic-scholar/paper/search", reply(404, "{\"error\": \"Title match not found\"}"));

    @TempDir
    Path cache;

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WITHDRAWN: ~",
                "REMOVED: ~",
                "RETRACTED ~",
                "(Retracted) ~",
                "[RETRACTED ARTICLE] ~",
                "Withdrawn—~",
                "~ [Retracted]",
                "~ (Retracted article. See vol. 13, pg. 2, 2021)",
                "~ – RETRACTED"
            })
    void aStampOnTheTitleIsARetraction(String form) {
        crossrefHas(form.replace("~", "Naps and recall"), "");

        assertThat(existence(audit(ARTICLE)))
                .singleElement()
                .asString()
                .startsWith("retracted")
                .contains("“" + form.replace("~", "").strip() + "”");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Retracted Papers and Their Readers", "Withdrawn Children", "Naps, Once Retracted"})
    void aTitleMaySpeakOfRetraction(String title) {
        crossrefHas(title, "");

        assertThat(existence(audit(ARTICLE.replace("Naps and Recall", title)))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "This paper has been withdrawn by the author for an error in the proof, 1",
        "This paper has been withdrawn from the workshop and extended, 0",
        "Replaces a paper that is withdrawn, 0"
    })
    void arxivTellsOfAWithdrawalInItsComment(String comment, int findings) {
        server.on("/arxiv/", arxiv("v2", "Naps and recall", comment));

        assertThat(existence(audit("Ito, K. (2020). Naps and recall. arXiv preprint arXiv:2001.01234.")))
                .hasSize(findings)
                .allMatch(finding -> finding.startsWith("retracted") && finding.contains(comment));
    }

    @Test
    void aNoticeHeadedRetractedIsNotItselfRetracted() {
        crossrefHas(
                "Retracted: Naps and recall",
                "\"update-to\": [{\"DOI\": \"10.5555/first\", \"type\": \"retraction\"}],");

        assertThat(existence(audit(ARTICLE))).isEmpty();
    }

    @Test
    void theDayOfARetractionIsTheOneThatRetractionWatchGives() {
        crossrefHas("RETRACTED: Naps and recall", """
        "updated-by": [
          {"DOI": "10.5555/a", "type": "retraction", "source": "publisher", "updated": {"date-parts": [[2020, 2, 1]]}},
          {"DOI": "10.5555/b", "type": "retraction", "source": "retraction-watch", "updated": {"date-parts": [[2021, 3, 4]]}}],
        """);

        assertThat(existence(audit(ARTICLE))).singleElement().asString().contains("on 2021-03-04", "10.5555/b");
    }

    @Test
    void aFirstVersionIsVerifiedThoughTheLatestHasAnotherTitle() {
        server.on("/arxiv/?id_list=2001.01234", arxiv("v4", "Dozing machines"))
                .on("/arxiv/?id_list=2001.01234v1", arxiv("v1", "Naps and recall in $\\mathbb{R}^3$ with $\\pi_0$"));

        Audit audit = audit("Ito, K. (2020). *Naps and recall in R3 with π0*. arXiv. https://arxiv.org/abs/2001.01234");

        assertThat(audit.draft().verifications().count(Status.VERIFIED)).isOne();
    }

    @Test
    void theCitedVersionIsAskedFor() {
        server.on("/arxiv/?id_list=2001.01234", arxiv("v4", "Dozing machines"))
                .on("/arxiv/?id_list=2001.01234v2", arxiv("v2", "Naps and recall"));

        Audit audit = audit("Ito, K. (2020). Naps and recall. arXiv preprint arXiv:2001.01234v2.");

        assertThat(audit.draft().verifications().count(Status.VERIFIED)).isOne();
    }

    @Test
    void aPreprintCitedAsAConferencePaperDrawsAWordOnTheVenue() {
        server.on("/arxiv/", arxiv("v1", "Naps and recall"));

        Audit audit = audit(
                "Ito, K. (2020). Naps and recall. In *Proceedings of the Sleep Conference* (pp. 1–9). https://arxiv.org/abs/2001.01234");

        assertThat(existence(audit))
                .singleElement()
                .asString()
                .startsWith("venue-not-confirmed")
                .contains("Sleep Conference");
    }

    private void crossrefHas(String title, String more) {
        server.on("/crossref/works?filter=doi:", ok("""
        {"message": {"items": [{"DOI": "10.5555/naps", "type": "journal-article", "title": ["%s"], %s
          "author": [{"family": "Ito", "given": "Kei"}], "issued": {"date-parts": [[2020]]}}]}}""".formatted(title, more)));
    }

    private static StandIn.Answer arxiv(String version, String title) {
        return arxiv(version, title, "9 pages");
    }

    private static StandIn.Answer arxiv(String version, String title, String comment) {
        return ok("""
        <feed xmlns="http://www.w3.org/2005/Atom"><entry><id>http://arxiv.org/abs/2001.01234%s</id>
        <published>2020-01-05T00:00:00Z</published><title>%s</title><author><name>Kei Ito</name></author>
        <arxiv:comment xmlns:arxiv="http://arxiv.org/schemas/atom">%s</arxiv:comment></entry></feed>""".formatted(version, title, comment));
    }

    private Audit audit(String entry) {
        return Drafts.auditWith(
                "Naps help (Ito, 2020).\n\n## References\n\n" + entry + "\n",
                Drafts.options().online(true).registryBase(server.url()).cache(cache));
    }

    private static List<String> existence(Audit audit) {
        return audit.findings().stream()
                .filter(finding ->
                        ExistenceRules.all().stream().anyMatch(rule -> rule.id().equals(finding.rule())))
                .map(finding -> finding.rule() + ": " + finding.message())
                .toList();
    }
}
