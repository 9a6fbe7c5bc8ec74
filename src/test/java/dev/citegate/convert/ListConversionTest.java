package dev.citegate.convert;

import static dev.citegate.convert.Papers.APA_LIST;
import static dev.citegate.convert.Papers.IEEE_LIST;
import static dev.citegate.convert.Papers.ITO;
import static dev.citegate.convert.Papers.LIN;
import static dev.citegate.convert.Papers.conversion;
import static dev.citegate.convert.Papers.converted;
import static dev.citegate.convert.Papers.gaps;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.manuscript.markdown.MarkdownMarkup;
import dev.citegate.style.Style;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListConversionTest {
    private static final String TEXT = "Owls sleep (Ito & Park, 2020, p. 116). They fly (Lin, 2021, p. 4).";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chicago-author-date | Ito, K., and M. Park. 2020. “Sleep in the Owls of Taiwan.” *Journal of Birds* 3 (2): 115–25. https://doi.org/10.5555/owl.
            chicago-notes | Ito, K., and M. Park. “Sleep in the Owls of Taiwan.” *Journal of Birds* 3, no. 2 (2020): 115–25. https://doi.org/10.5555/owl.
            mla | Ito, K., and M. Park. “Sleep in the Owls of Taiwan.” *Journal of Birds*, vol. 3, no. 2, 2020, pp. 115–25, https://doi.org/10.5555/owl.
            ieee | [1] K. Ito and M. Park, “Sleep in the owls of Taiwan,” *Journal of Birds*, vol. 3, no. 2, pp. 115–125, 2020, doi: 10.5555/owl.
            vancouver | 1. Ito K, Park M. Sleep in the owls of Taiwan. Journal of Birds. 2020;3(2):115–25. doi:10.5555/owl
            """)
    void anArticleIsSetAsEachStyleAsksAndComesBackUnchanged(String target, String entry) {
        String there = converted(TEXT + APA_LIST, target);

        assertThat(there).contains("\n" + entry + "\n");
        assertThat(converted(there, "apa")).isEqualTo(TEXT + APA_LIST);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Lin, A. (2021). *Night flight of owls* (B. Roe, Trans.; 2nd ed.). Moth Press.",
                "Lin, A. (2021). Night flight of owls. In L. Hunt & B. Roe (Eds.), *The book of owls* (pp. 1–46). Moth Press.",
                "Lin, A. (2021). *Night flight of owls* [Doctoral dissertation, University of Oslo]. https://example.org/a_b",
                "Lin, A. (2021). Growth of *Strix aluco* in CO<sub>2</sub>. *Birds*, *4*, 12–19. https://doi.org/10.5555/y"
            })
    void otherKindsOfWorkSurviveTheWayThroughAnotherStyle(String entry) {
        String draft = "Owls fly (Lin, 2021).\n\n## References\n\n" + entry + "\n";
        String there = converted(draft, "chicago-author-date");

        assertThat(there).contains("\nLin, A. 2021. ");
        assertThat(converted(there, "apa")).isEqualTo(draft);
    }

    @Test
    void entriesMoveWithTheirMarkersAndRememberWhereTheyStood() {
        String draft = "Owls fly (Lin, 2021).\n\n## References\n\n" + ITO + "\n\n<!--block:B2-->\n" + LIN
                + " <!--ref:lin-->\n";

        assertThat(converted(draft, "ieee"))
                .contains(
                        "<!--block:B2-->\n[1] A. Lin, *Night flight: A history*. Moth Press, 2021. <!--ref:lin-->\n\n[2] K. Ito");
        assertThat(conversion(draft, "ieee").edits())
                .filteredOn(edit -> edit.replacement().contains("A. Lin"))
                .singleElement()
                .matches(edit -> edit.origin().of(draft).startsWith(LIN));
    }

    @Test
    void anEntryThatCannotBeReadKeepsItsWordsAndItsLink() {
        String odd = "Notes taken down at the owl count, second box, shelf unknown";
        String draft = "Owls hunt [3]. They sleep [1], [2]." + IEEE_LIST + "\n[3] " + odd + "\n";

        assertThat(converted(draft, "vancouver")).contains("Owls hunt.<sup>1</sup>", "\n1. " + odd + "\n");
        assertThat(gaps(draft, "vancouver")).anyMatch(gap -> gap.startsWith("This entry was kept as written"));
    }

    @Test
    void aHouseStyleIsConvertedAndThenNeedsNoFix() {
        String draft = """
                Ito and Park (2020: 116) show that owls sleep (cf. Lin 2021).

                ## Reference list

                Ito, K. and Park, M. (2020) 'Sleep in the owls of Taiwan', *Journal of Birds*, 3(2), pp. 115-125. doi: 10.5555/owl.

                Lin, A. (2021) *Night flight: a history*. Oslo: Moth Press.
                """;

        assertThat(converted(draft, "apa"))
                .isEqualTo("Ito and Park (2020, p. 116) show that owls sleep (cf. Lin, 2021)." + APA_LIST);
        for (Style style : List.of(Style.CHICAGO_NOTES, Style.VANCOUVER)) {
            String there = converted(draft, style.id());
            assertThat(Drafts.fixed(there, style)).isEqualTo(there);
        }
    }

    @Test
    void oneWorkIsWrittenWithoutANumber() {
        Work work = Work.builder()
                .type(WorkType.ARTICLE)
                .authors(List.of(Name.person("Lin", "Ann-Mari")))
                .issued(WorkDate.of(2021))
                .title("Night flight")
                .container("Birds")
                .volume("4")
                .pages("075002")
                .build();

        assertThat(Converter.entry(work, Style.VANCOUVER.profile(), MarkdownMarkup.PLAIN))
                .isEqualTo("Lin AM. Night flight. Birds. 2021;4:075002.");
    }

    @Test
    void namesThatTheDraftLacksAreReportedNotInvented() {
        String draft = "Owls sleep [1]. They fly [2]." + IEEE_LIST.replace("and M. Park", "*et al.*");

        assertThat(converted(draft, "apa")).contains("(Ito et al., 2020)", "Ito, K., et al. (2020).");
        assertThat(gaps(draft, "apa"))
                .containsExactly("APA 7 names more authors than the draft gives for: Ito et al. (2020).");
    }

    @Test
    void aLongRowOfAuthorsIsCutAsTheStyleAsksAndReported() {
        String names =
                IntStream.range(0, 22).mapToObj(i -> (char) ('A' + i) + "ito K").collect(Collectors.joining(", "));
        String draft = "Owls sleep [1].\n\n## References\n\n1. " + names + ". Sleep in owls. Birds. 2020;3(2):1-9.\n";

        assertThat(converted(draft, "apa")).contains("Sito, K., . . . Vito, K. (2020).");
        assertThat(gaps(draft, "apa")).containsExactly("APA 7 leaves out the later authors of: Aito et al. (2020).");
    }

    @Test
    void tightListItemsBecomeParagraphsWithTheDraftsLineEnds() {
        String draft = (TEXT + "\n\n## References\n\n- " + ITO + "\n- " + LIN + "\n").replace("\n", "\r\n");

        assertThat(converted(draft, "ieee")).contains("owl.\r\n\r\n[2] A. Lin").doesNotContainPattern("[^\r]\n");
        assertThat(converted(draft, "chicago-notes"))
                .contains("owl.\r\n- Lin, A.")
                .doesNotContainPattern("[^\r]\n");
    }

    @ParameterizedTest
    @EnumSource(Style.class)
    void threadsThatShareATargetAgree(Style style) {
        assertThat(IntStream.range(0, 8)
                        .parallel()
                        .mapToObj(i -> converted(TEXT + APA_LIST, style.id()))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void mlaHasADashForARepeatedAuthor() {
        String draft = "Moths fly (Lin, 2021, 2022)." + Papers.APA_LIST + "\nLin, A. (2022). *Wings*. Moth Press.\n";

        assertThat(Papers.converted(draft, "mla"))
                .contains("Lin, A. *Night Flight", "\n———. *Wings*. Moth Press, 2022.");
    }

    @Test
    void anHtmlListBecomesMarkdown() {
        String draft =
                "Moths fly [1].\n\n## References\n\n<ol>\n<li>Lin A. Moth flight. J Moths. 2021;4(1):1-9.</li>\n</ol>\n";

        assertThat(Papers.converted(draft, "apa"))
                .endsWith("## References\n\nLin, A. (2021). Moth flight. *J Moths*, *4*(1), 1–9.\n");
    }

    @Test
    void editorsCutShortAreNotPassedOffAsAll() {
        String entry = "Lin, Ada. “Wings.” *The Book of Moths*, edited by Kei Ito et al., Moth Press, 2021, pp. 1-9.";

        assertThat(Papers.converted("Moths fly (Lin 4).\n\n## Works Cited\n\n" + entry + "\n", "apa"))
                .contains("et al.");
    }

    @Test
    void shortTitlesFollowTheirListIntoSentenceCaseAndADoubtIsTold() {
        String draft = """
                Moths fly (Lin 2021; Wu 2020).

                ## References

                Lin, Ada. 2021. *Flying Alone*. Moth Press.

                Wu, Jo. 2020. *The Long History of Zorblat Insects and Their Wings*. Moth Press.
                """;

        assertThat(Papers.converted(draft, "apa")).contains("*Flying alone*");
        assertThat(Papers.gaps(draft, "apa"))
                .contains("A title kept its capitals, since a word in it may be a name: “Zorblat” in Wu (2020).");
    }
}
