package dev.citegate.convert;

import static dev.citegate.convert.Papers.APA_LIST;
import static dev.citegate.convert.Papers.IEEE_LIST;
import static dev.citegate.convert.Papers.converted;
import static dev.citegate.convert.Papers.firstLine;
import static dev.citegate.convert.Papers.gaps;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CitationConversionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Owls sleep (Lin, 2021, p. 4). | ieee | Owls sleep [1, p. 4].
            Owls sleep (Lin, 2021, p. 4). | vancouver | Owls sleep.<sup>1(p4)</sup>
            Owls sleep (Lin, 2021, p. 4). | mla | Owls sleep (Lin 4).
            Owls sleep (Ito & Park, 2020, pp. 116-117). | chicago-author-date | Owls sleep (Ito and Park 2020, 116–117).
            Owls “sleep” (Lin, 2021, p. 4). | chicago-notes | Owls “sleep.”[^1]
            Ito and Park (2020) found it. | ieee | Ito and Park [1] found it.
            Lin (2021), however, doubts it. | vancouver | Lin,<sup>1</sup> however, doubts it.
            It is shown in (Lin, 2021). | vancouver | It is shown in Lin.<sup>1</sup>
            Owls weigh 3 kg (Lin, 2021) or more. | vancouver | Owls weigh 3 kg (ref. <sup>1</sup>) or more.
            Owls eat 9 g d<sup>−1</sup> (Lin, 2021) or more. | vancouver | Owls eat 9 g d<sup>−1</sup> (ref. <sup>1</sup>) or more.
            Owls sleep, as Lin, 2021 found. | chicago-author-date | Owls sleep, as Lin (2021) found.
            Owls speak (Lin 3.1.56). | apa | Owls speak (Lin, 2021, 3.1.56).
            Lin (2021) doubts it. | mla | Lin (*Night Flight*) doubts it.
            Lin’s (2021, p. 4) view holds. | mla | Lin’s (4) view holds.
            Owls sleep (see also Lin, 2021, for a review). | ieee | Owls sleep (see also [1], for a review).
            Owls sleep (e.g., Lin, 2021). | vancouver | Owls sleep (e.g., Lin<sup>1</sup>).
            Owls sleep (Kant, 1790, as cited in Lin, 2021). | ieee | Owls sleep (Kant, 1790, as cited in [1]).
            Owls sleep (Lin, 2021)<!--ref:lin--><!--anchor:page:8-->. | vancouver | Owls sleep.<sup>1</sup><!--ref:lin--><!--anchor:page:8-->
            Owls sleep (Ito & Park, 2020<!--ref:a-->; Lin, 2021<!--ref:b-->). | ieee | Owls sleep [1], [2]<!--ref:a--><!--ref:b-->.
            Owls sleep (Ghost, 1999; Lin, 2021). | ieee | Owls sleep (Ghost, 1999) [1].
            Owls sleep (Lin, 2021, p. 4). | nature | Owls sleep.<sup>1(p. 4)</sup>
            Ito and Park (2020) agree (Lin, 2021, p. 4). | harvard-cite-them-right | Ito and Park (2020) agree (Lin, 2021, p. 4).
            """)
    void anAuthorDateCitationKeepsItsWordsAndItsGrammar(String sentence, String target, String expected) {
        assertThat(firstLine(sentence + APA_LIST, target)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Ito and Park [1] found it [2]. | apa | Ito and Park (2020) found it (Lin, 2021).
            In [1], owls sleep, as [2] shows. | apa | In Ito and Park (2020), owls sleep, as Lin (2021) shows.
            In [1], owls sleep [2]. | vancouver | In Ito and Park,<sup>1</sup> owls sleep.<sup>2</sup>
            In [1], owls sleep [2]. | chicago-notes | In Ito and Park,[^1] owls sleep.[^2]
            It is shown in Ref. [1] and elsewhere [2]. | apa | It is shown in Ito and Park (2020) and elsewhere (Lin, 2021).
            Owls sleep ([[1]](#a), [[2]](#b)). | apa | Owls sleep (Ito & Park, 2020; Lin, 2021).
            Owls slept in 2019\\.1 They fly.2 They sing.2 | apa | Owls slept in 2019 (Ito & Park, 2020). They fly (Lin, 2021). They sing (Lin, 2021).
            Owls sleep ([1], [2]). | vancouver | Owls sleep.<sup>1,2</sup>
            Owls sleep [1] (see [2]). | apa | Owls sleep (Ito & Park, 2020) (see Lin, 2021).
            Owls sleep [2], [1]<!--ref:lin--><!--ref:ito-->. | apa | Owls sleep (Ito & Park, 2020; Lin, 2021)<!--ref:ito--><!--ref:lin-->.
            Owls “sleep.”<sup>1</sup><!--ref:ito--> They fly.<sup>2</sup> | apa | Owls “sleep” (Ito & Park, 2020)<!--ref:ito-->. They fly (Lin, 2021).
            Owls sleep [1], [7]. They fly [2]. | apa | Owls sleep [7] (Ito & Park, 2020). They fly (Lin, 2021).
            """)
    void aNumberGetsNamesWhereItsSentenceNeedsThem(String sentence, String target, String expected) {
        assertThat(firstLine(sentence + IEEE_LIST, target)).isEqualTo(expected);
    }

    @Test
    void aNumberThatLeadsNowhereDoesNotComeToMeanAnotherWork() {
        String draft = "Owls fly [3]. They sleep [2]. They hunt [1]." + IEEE_LIST.replace("[2]", "[3]");

        assertThat(converted(draft, "vancouver"))
                .contains("They sleep [2].", "\n1. Ito K", "\n3. Lin A")
                .doesNotContain("\n2. ");
        assertThat(gaps(draft, "vancouver")).anyMatch(gap -> gap.contains("no entry fits"));
    }

    @Test
    void oneAuthorsWorksOfAYearGetLettersOrShortTitles() {
        String draft =
                "Owls fly [2, p. 4]. They hunt [2], [3]." + IEEE_LIST + "\n[3] A. Lin, *Day rest*. Moth Press, 2021.\n";

        assertThat(converted(draft, "apa"))
                .contains("(Lin, 2021b, p. 4)", "(Lin, 2021a, 2021b)", "Lin, A. (2021a). *Day rest*.");
        assertThat(converted(draft, "mla")).contains("(Lin, *Night Flight* 4)");
    }

    @Test
    void newNotesAreFullThenShortAndAvoidLabelsInUse() {
        String draft = "Owls fly (Lin, 2021, p. 4).[^1] They hunt (see Lin, 2021, p. 9).\n\n[^1]: At dusk." + APA_LIST;

        assertThat(converted(draft, "chicago-notes"))
                .contains(
                        "Owls fly.[^2][^1] They hunt.[^3]",
                        "[^1]: At dusk.",
                        "## Bibliography",
                        "[^2]: A. Lin, *Night Flight: A History* (Moth Press, 2021), 4.",
                        "[^3]: See Lin, *Night Flight*, 9.");
    }

    @Test
    void aNoteOfCitationsDissolvesAndCommentaryStays() {
        String draft = """
                Owls fly.[^a] They hunt.[^b]

                [^a]: See Ann Lin, *Night Flight: A History* (Oslo: Moth Press, 2021), 4.

                [^b]: Not all of them do. See Lin, *Night Flight*, 9.
                """;

        assertThat(converted(draft, "apa")).isEqualTo("""
                Owls fly (see Lin, 2021, p. 4). They hunt.[^b]

                [^b]: Not all of them do. See Lin (2021, p. 9).

                ## References

                Lin, A. (2021). *Night flight: A history*. Moth Press.
                """);
    }

    @Test
    void aNoteStaysIfItSaysMoreThanItsEntry() {
        String note = "[^a]: A. Lin, [*Night Flight*](https://example.org/scan) (Moth Press, 2021), 4.";
        String draft = "Owls fly.[^a]\n\n" + note + APA_LIST;

        assertThat(converted(draft, "ieee")).contains("Owls fly.[^a]", note);
        assertThat(gaps(draft, "ieee")).anyMatch(gap -> gap.contains("all that this note says"));
    }

    @Test
    void aCallIsNotLeftAloneOnTheLastLineOfAQuotation() {
        assertThat(converted("> Owls fly\n> (Lin, 2021)." + APA_LIST, "chicago-notes"))
                .startsWith("> Owls fly.[^1]\n");
    }

    @Test
    void aGroupKeepsItsAbbreviation() {
        String draft = "The Bird Survey Trust (BST, 2020) counts owls. They thrive (BST, 2020).\n\n## References\n\n"
                + "Bird Survey Trust. (2020). *Owl count*. Moth Press.\n";

        assertThat(converted(draft, "apa")).isEqualTo(draft);
        assertThat(firstLine(draft, "ieee")).isEqualTo("The Bird Survey Trust (BST) [1] counts owls. They thrive [1].");
    }

    @Test
    void keysBuildAListFromTheCitedWorksOfTheLibrary() {
        Work lin = Work.builder()
                .id("lin")
                .type(WorkType.BOOK)
                .authors(List.of(Name.person("Lin", "Ann")))
                .issued(WorkDate.of(2021))
                .title("Night flight")
                .publisher("Moth Press")
                .note("private")
                .build();
        Work uncited = lin.toBuilder().id("other").title("Day rest").build();

        assertThat(converted("@lin says so. Owls fly [see @lin, p. 4].\n", "apa", lin, uncited))
                .isEqualTo("""
                Lin (2021) says so. Owls fly (see Lin, 2021, p. 4).

                ## References

                Lin, A. (2021). *Night flight*. Moth Press.
                """);
    }

    @Test
    void chineseWorksFollowChineseApa() {
        String draft = "周子晴與何明哲[1]指出此事。貓頭鷹夜行[2]。\n\n## 參考文獻\n\n[1] 周子晴、何明哲（2021）。貓頭鷹的睡眠。鳥類學刊，12(3)，45-67。\n\n[2] "
                + Papers.LIN + "\n";

        assertThat(converted(draft, "apa-zh"))
                .contains(
                        "周子晴與何明哲（2021）指出此事。貓頭鷹夜行（Lin, 2021）。",
                        "\n周子晴、何明哲（2021）。貓頭鷹的睡眠。鳥類學刊，12(3)，45",
                        "\n" + Papers.LIN);
    }

    @Test
    void missingPagesAreOneGap() {
        assertThat(gaps("Owls fly (Lin, 2021). They sleep (Ito & Park, 2020)." + APA_LIST, "mla"))
                .containsOnlyOnce(
                        "MLA 9 cites a page, and the draft gives none for citations of: Lin (2021); Ito & Park (2020).");
    }

    @Test
    void wordsBeforeASemicolonStayApartFromTheNames() {
        assertThat(Papers.firstLine("We used a scale (OSS; Lin, 2021, p. 4)." + Papers.APA_LIST, "mla"))
                .isEqualTo("We used a scale (OSS; Lin 4).");
    }

    @Test
    void aSentenceKeepsItsPeriodWhenRefGivesWayToNames() {
        assertThat(Papers.firstLine("Owls sleep [1]. See Ref. [2]." + Papers.IEEE_LIST, "vancouver"))
                .endsWith("See Lin.<sup>2</sup>");
    }
}
