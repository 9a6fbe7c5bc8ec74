package dev.citegate.rule.crossref;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.citegate.Drafts;
import dev.citegate.citation.Cite;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import dev.citegate.work.Work;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssistantDraftsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "citeturn0search2turn1news5", "\uE200cite\uE202turn0search2\uE201", "fileciteturn0file1",
                        "【12:3†source】",
                "[cite: 2, 7]", "[cite_start]", "[web:3]", ":contentReference[oaicite:0]{index=0}"
            })
    void aLeftoverTokenIsOneError(String token) {
        String draft = "Tides shift. " + token + " Salt builds up in `" + token + "`.\n";
        assertThat(findings(draft, "assistant-residue"))
                .extracting(Finding::severity, finding -> finding.span().of(draft))
                .containsExactly(tuple(Severity.ERROR, token));
    }

    @Test
    void trackingDrawsOneNoteForEachAddress() {
        String url = "https://example.org/a?utm_source=chatgpt.com";
        assertThat(findings(
                        "Tides shift ([" + url + "](" + url + ")). Salt builds up (" + url + ").\n",
                        "assistant-residue"))
                .extracting(Finding::severity)
                .containsExactly(Severity.NOTE, Severity.NOTE);
    }

    @Test
    void notesAreHeldAgainstTheirCalls() {
        String draft = "Tides shift.[^a][^c]\n\n[^a]: https://example.org/a\n\n[^b]: https://example.org/b\n";
        assertThat(findings(draft, "orphan-citation"))
                .extracting(finding -> finding.span().of(draft))
                .containsExactly("[^c]");
        assertThat(findings(draft, "orphan-reference"))
                .extracting(Finding::message)
                .containsExactly("Note b gives a source but is never cited.");
    }

    @Test
    void aLinksOwnTitleMakesItsWordsTheSite() {
        String draft = "Tides shift ([Harbour Notes][1]).\n\n[1]: https://example.org/a \"Why tides shift\"\n";
        assertThat(Drafts.audit(draft, null)
                        .draft()
                        .citations()
                        .cites()
                        .map(cite -> cite.link().work().orElseThrow()))
                .extracting(Work::title, Work::container)
                .containsExactly(tuple("Why tides shift", "Harbour Notes"));
    }

    @Test
    void aLinkSaysWhatItCanOfItsWork() {
        String draft = """
                Tides shift ([Tides - Harbour Notes](https://example.org/a?id=2&utm_source=x#:~:text=shift)), as \
                [one survey](https://arxiv.org/abs/2001.01234) found ([Ito et al., 2020](https://doi.org/10.5555/t); \
                [example.org](https://pubmed.ncbi.nlm.nih.gov/123/)).
                """;
        List<Work> works = Drafts.audit(draft, null)
                .draft()
                .citations()
                .cites()
                .map(Cite::link)
                .map(link -> link.work().orElseThrow())
                .toList();
        assertThat(works)
                .extracting(Work::shortName, Work::container, work -> work.doi() + work.arxivId() + work.pmid())
                .containsExactly(
                        tuple("“Tides”", "Harbour Notes", ""),
                        tuple("https://arxiv.org/abs/2001.01234", "", "2001.01234"),
                        tuple("Ito et al. (2020)", "", "10.5555/t"),
                        tuple("https://pubmed.ncbi.nlm.nih.gov/123/", "", "123"));
        assertThat(works.get(0).url()).isEqualTo("https://example.org/a?id=2");
    }

    private static List<Finding> findings(String draft, String rule) {
        return Drafts.findings(draft, null).stream()
                .filter(finding -> finding.rule().equals(rule))
                .toList();
    }
}
