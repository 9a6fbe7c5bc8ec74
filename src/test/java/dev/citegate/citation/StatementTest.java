package dev.citegate.citation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.reference.list.RefLists;
import dev.citegate.reference.parse.EntryParser;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatementTest {
    @Test
    void eachSentenceAndEntryGivesItsOwnDois() {
        Manuscript manuscript = Manuscripts.markdown("""
                Tides shift, see `10.5555/a` and `not this`. Salt [builds up](https://doi.org/10.5555/b%2Fc).
                Sand drifts (https://example.org/doi/10.5555/d?x=1; https://example.org/doi/10.5555/e/full).
                Kelp grows (https://example.org/files/10.5555/f).

                ## References

                Ito, K. (2020). *Tides*. Harbour Press. https://doi.org/10.5555/g
                """);
        assertThat(Statement.in(manuscript, RefLists.find(manuscript, EntryParser::parse)))
                .extracting(statement ->
                        statement.dois().stream().map(Statement.Found::value).toList())
                .containsExactly(
                        List.of("10.5555/a"),
                        List.of("10.5555/b/c"),
                        List.of("10.5555/d"),
                        List.of(),
                        List.of(),
                        List.of("10.5555/g"));
    }
}
