package dev.citegate.referee;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.pipeline.Citegate;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.Rule;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Careless rules propose what no built-in rule would, and the referee has only the text to go by. */
class RefereeTest {
    /** Replaces A by B wherever a comment at the end of the draft says "id: A > B". */
    private record Careless(String id) implements Rule {
        @Override
        public Category category() {
            return Category.FORMAT;
        }

        @Override
        public List<Finding> check(Draft draft) {
            Matcher order = Pattern.compile("<!--" + id + ": (.*?) > (.*?)-->").matcher(draft.source());
            int at = order.find() ? draft.source().indexOf(order.group(1)) : -1;
            if (at < 0 || at > draft.source().indexOf("<!--")) {
                return List.of();
            }
            Span span = new Span(at, at + order.group(1).length());
            return List.of(error(span, "Careless.").fixedBy(Fix.of("none", Edit.replace(span, order.group(2)))));
        }
    }

    private static final Citegate CITEGATE = Citegate.with(Drafts.options().build())
            .rule(new Careless("one"))
            .rule(new Careless("other"))
            .start();

    private static final String DRAFT = """
            Teh fog lifts [1]. Rain falls [2], [3], [4], [5], [6]. See https://x.example/a_b and [[Mist maps]], {{< tide 1 >}}, \\(x=1\\).
            She wrote “fog is colour” there.

            Sleet is rare.

            ## References

            [1] Kei Abe and Jun Park. 2020. Fog over harbours. Leeds: Moss Press. https://doi.org/10.5555/fog

            [2] Adler, Brink, & Cole. (2019). Gutters. Moss Press.

            [3] Quill AI. (2021). Wool. Moss Press.

            [4] Coastal Birds Trust. (2018). Terns. Moss Press.

            [5] Wu TK, Ito M. Sleet. J Rain. 2017;3(2):1-9.

            [6] Puppets and Masks. (2016). Two crafts. Moss Press.

            """;

    @AfterAll
    static void close() {
        CITEGATE.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a_b > a-b                       | an address
            5555/fog > 5555/Fig             | an address
            Mist maps > Mist Maps           | a wiki link
            tide 1 > tide, 1                | a shortcode
            x=1 > x = 1                     | a formula
            colour > color                  | a quotation
            lifts [1] > lifts [2]           | would lead to another work
            lifts [1] > lifts               | would no longer be read
            Fog over harbours > Fog         | would be lost
            Kei Abe and Jun Park > Kei Abe  | would be lost
            Brink > B.                      | may be no given name
            Quill AI > A. I. Quill          | may be no given name
            Coastal Birds Trust > Trust, C. B. | may be no given name
            Coastal Birds Trust > Trust, Coastal Birds | may be a group
            Puppets and Masks > Puppets, & Masks | may be a group or a title
            Sleet is rare. > Rare.          | would be lost
            ## References > Thanks.         | would
            """)
    void aHarmfulFixIsFlaggedAndTheOthersAreMade(String order, String reason) {
        String draft = DRAFT + "<!--one: " + order + "-->\n<!--other: Teh > The-->\n";

        Audit audit = CITEGATE.check("draft.md", draft.getBytes(UTF_8));

        assertThat(audit.correctedText()).isEqualTo(draft.replaceFirst("Teh", "The"));
        assertThat(audit.changes()).hasSize(1);
        assertThat(List.of(audit.findings(), audit.remaining()))
                .allSatisfy(findings -> assertThat(findings)
                        .filteredOn(finding -> finding.rule().equals("one"))
                        .singleElement()
                        .satisfies(finding -> {
                            assertThat(finding.fix()).isEmpty();
                            assertThat(finding.suggestion()).contains(reason);
                        }));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Kei Abe and Jun Park | Abe, K., & Park, J.
            Wu TK, Ito M         | T. K. Wu and M. Ito
            Leeds: Moss          | Moss
            https://doi.org/     | doi:
            """)
    void aHarmlessFixIsMade(String before, String after) {
        String order = "<!--one: " + before + " > " + after + "-->\n";

        Audit audit = CITEGATE.check("draft.md", (DRAFT + order).getBytes(UTF_8));

        assertThat(audit.correctedText()).isEqualTo(DRAFT.replace(before, after) + order);
    }

    @Test
    void fixesThatUndoEachOtherAreNeitherMadeNorCounted() {
        String draft = DRAFT + "<!--one: Rain falls > Rain drops-->\n<!--other: Rain drops > Rain falls-->\n";

        Audit audit = CITEGATE.check("draft.md", draft.getBytes(UTF_8));

        assertThat(audit.correctedText()).isEqualTo(draft);
        assertThat(audit.changes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"She wrote 'fog is colour' there.", "“Fog is colour, she wrote.\n\n“And so is rain.”"})
    void wordsInSingleMarksOrInARunningQuotationAreLocked(String quotation) {
        String draft = quotation + "\n\n" + DRAFT + "<!--one: colour > color-->\n";

        assertThat(CITEGATE.check("draft.md", draft.getBytes(UTF_8)).correctedText())
                .isEqualTo(draft);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<!-- taken from [1] -->",
                "| Kind | Source |\n|---|---|\n| Fog | 1 |",
                "```\nrate = 3 # after [1]\n```"
            })
    void aListIsNotRenumberedUnderANumberOutsideTheProse(String aside) {
        String list =
                "\n\n## References\n\n[1] K. Abe, *Fog*. Moss Press, 2020.\n\n[2] J. Park, *Rain*. Moss Press, 2019.\n";
        String prose = "Rain falls [2]. Fog lifts [1].";

        assertThat(Drafts.auditIn("ieee", prose + list).correctedText()).startsWith("Rain falls [1].");
        assertThat(Drafts.auditIn("ieee", prose + "\n\n" + aside + list).correctedText())
                .startsWith(prose);
    }

    @Test
    void anIbidStaysBelowItsWork() {
        String draft = """
Rain falls [3]. Fog lifts [2]. It lifts early [1].

## References

[1] K. Abe, *Fog*. Moss Press, 2020.

[2] Ibid., p. 4.

[3] J. Park, *Rain*. Moss Press, 2019.
""";

        assertThat(Drafts.auditIn("ieee", draft).correctedText()).containsPattern("2020.\n\n\\[\\d] Ibid");
    }

    @Test
    void aListIsNotRenumberedUnderANumberThatWasNotRead() {
        String draft = """
                Fog lifts [2]. Rain falls [1]. Sleet follows [3], as it did.<sup>2</sup> So does hail [3].

                ## References

                [1] K. Abe, *Rain*. Leeds: Moss Press, 2020.

                [2] J. Ito, *Fog*. Leeds: Moss Press, 2020.

                [3] T. Wu, *Sleet*. Leeds: Moss Press, 2020.
                """;

        assertThat(Drafts.auditIn("ieee", draft).correctedText())
                .containsAnyOf("[2] J. Ito", "as it did [1]")
                .doesNotContain("<sup>2</sup> So does hail [3].\n\n## References\n\n[1] J. Ito");
    }

    @Test
    void aListThatNothingCitesKeepsItsOrderAndFails() {
        String draft =
                "Fog lifts.\n\n## References\n\nWu, T. (2020). *Sleet*. Moss Press.\n\nAbe, K. (2020). *Rain*. Moss Press.\n";

        Audit audit = Drafts.auditIn("apa", draft);

        assertThat(audit.correctedText()).isEqualTo(draft);
        assertThat(audit.passed()).isFalse();
    }
}
