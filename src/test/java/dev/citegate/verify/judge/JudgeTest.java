package dev.citegate.verify.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.Lookup.Existence;
import dev.citegate.catalog.Provider;
import dev.citegate.reference.Reading;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.verify.Coverage;
import dev.citegate.verify.Subject;
import dev.citegate.verify.Verification;
import dev.citegate.verify.Verification.Confidence;
import dev.citegate.verify.Verification.Problem;
import dev.citegate.verify.Verification.Status;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JudgeTest {
    private static final String ARTICLE = "Ito, K. (2020). Naps and recall in nurses. Sleep Notes, 12(3), 45–67.";
    private static final String BOOK = "Ito, K. (2020). Naps and recall in nurses. Harbour Press.";
    private static final String DOI = " https://doi.org/10.5555/naps";
    private static final Work REAL = read(ARTICLE + DOI).work();
    private static final Work OTHER = read("Lin, A. (2011). Soil under orchards. Farm Notes, 2(1), 3–9." + DOI)
            .work();
    private static final Set<Provider> ALL = Set.of(Provider.CROSSREF, Provider.OPENALEX);
    private static final Lookup NOWHERE = new Lookup(List.of(), List.of(), Existence.UNKNOWN, ALL, Set.of());

    @ParameterizedTest
    @ValueSource(strings = {"Sleep Notes", "Acta Somnologica", "J Sleep Res", "Annals of Somnology", "Somnus"})
    void anArticleThatNoRegistryKnowsIsFabricated(String journal) {
        assertThat(judge(ARTICLE.replace("Sleep Notes", journal), NOWHERE).problem())
                .contains(Problem.TOTAL_FABRICATION);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Proceedings of the IEEE Conference on Rest", "Proceedings of ICML"})
    void soIsAPaperInProceedingsThatTheyHold(String venue) {
        assertThat(judge("Ito, K. (2020). Naps and recall in nurses. In " + venue + " (pp. 4–9).", NOWHERE)
                        .problem())
                .contains(Problem.TOTAL_FABRICATION);
    }

    @Test
    void oneRegistrysWrongTitleIsOnlyADifference() {
        Work retitled = REAL.toBuilder().title("Soil under orchards").pages("").build();

        assertThat(judge(ARTICLE + DOI, byDoi(retitled)).problem()).contains(Problem.PARTIAL_CORRUPTION);
    }

    @Test
    void anotherPaperOfTheSameAuthorsIsStillAHijack() {
        Work sibling = OTHER.toBuilder().authors(REAL.authors()).build();

        assertThat(judge(ARTICLE + DOI, byDoi(sibling)).problem()).contains(Problem.IDENTIFIER_HIJACKING);
    }

    @Test
    void aHarvesterAloneAccusesNobody() {
        Lookup lookup = new Lookup(
                List.of(CatalogRecord.of(OTHER, Provider.OPENALEX)), List.of(), Existence.EXISTS, ALL, Set.of());

        Verification verdict = judge(ARTICLE + DOI, lookup);

        assertThat(verdict.confidence()).isEqualTo(Confidence.UNCERTAIN);
        assertThat(verdict.problem()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Tom, Thomas, true",
        "Mike, Michael J., true",
        "Aleksei, Alexey, true",
        "Xiao Ming, Xiaoming, true",
        "J. Robert, Julius Robert, true",
        "Bill, William, true",
        "Yuri, Iurii, true",
        "Jon, John, true",
        "John, Jane, false",
        "Wei, Wen, false",
        "Yun, Yan, false",
        "Anna, Albert, false",
        "Peter, Paula, false"
    })
    void givenNamesThatAreSpeltOutMustBeFormsOfOneName(String cited, String recorded, boolean same) {
        Work work =
                REAL.toBuilder().authors(List.of(Name.person("Ito", recorded))).build();

        Verification verdict = judge(
                "Ito, " + cited + ". 2020. “Naps and Recall in Nurses.” Sleep Notes 12 (3): 45–67.", byTitle(work));

        assertThat(verdict.differences().isEmpty()).isEqualTo(same);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                BOOK,
                ARTICLE + " (In Japanese)",
                "Ito K. Naps and recall in nurses. Sleep Notes. 2020;12(3):45-67. Russian.",
                "Zhou, Z. (2020). Naps and recall in nurses. Acta Somnologica Sinica, 12(3), 45–67.",
                "Ito, K. (2020). Naps and the duty of care. Harbour Law Review, 12(3), 45–67.",
                "Ito, K. (1962). Naps and recall in nurses. Sleep Notes, 12(3), 45–67.",
                "Ito, K. (2020). Az alvás hatása a tanulásra. Alvás, 12(3), 45–67.",
                "Ito, K. (2020). Unen vaikutus muistiin. Uni, 12(3), 45–67.",
                "Ito, K. (2020). Naps and recall in nurses. Uyku Dergisi, 12(3), 45–67.",
                "Ito, K. (2020). Naps and recall in nurses. Revista do Sono, 12(3), 45–67.",
                "Ito, K. (2020). The nap protocol. RFC, 9123, 1–40.",
                "Ito, K. (2020). Guide to rest. NIST Special Publication, 800, 57.",
                "Ito, K. (2020). Pengaruh Sleep Quality dan Work Stress terhadap Job Performance. Manajemen, 12(3), 45–67.",
                "Ito, K. (2020). Naps and recall in nurses. Sleep Notes, 12(Suppl. 1), 45.",
                "Ito, K. (2020). Final rule on rest. Federal Register, 85(77), 2250–2342.",
                "Ito, K. (2020). Der Schlaf und die Arbeit. Schlafhefte, 12(3), 45–67.",
                "Ito, K. (2020). Naps and recall in nurses. In Proceedings of the 3rd Harbour Conference on Rest (pp. 4–9).",
                "Ito, K. (2020). Peran guru era digital. Edukasi, 12(3), 45–67.",
                "Ito, K. (2020). Adolescenti e social network. Infanzia, 12(3), 45–67.",
                "周子晴（2021）。午睡與記憶。睡眠學報，12(3)，45-67。"
            })
    void aKindOfWorkThatRegistriesDoNotCoverIsOnlyUnchecked(String entry) {
        assertThat(judge(entry, NOWHERE).status()).isEqualTo(Status.UNCHECKED);
    }

    @Test
    void anOutageAccusesNobody() {
        Verification verdict = judge(
                ARTICLE,
                new Lookup(
                        List.of(), List.of(), Existence.UNKNOWN, Set.of(Provider.CROSSREF), Set.of(Provider.OPENALEX)));

        assertThat(verdict.status()).isEqualTo(Status.UNCHECKED);
        assertThat(verdict.reason()).contains("OpenAlex");
    }

    @Test
    void aSimilarTitleByOthersIsOnlyANeighbour() {
        Work neighbour = OTHER.toBuilder().title("Naps and errors in nurses").build();

        assertThat(judge(ARTICLE, byTitle(neighbour)).problem()).contains(Problem.SEMANTIC_HALLUCINATION);
    }

    @Test
    void aDoiOfAnotherWorkIsHijacked() {
        Verification verdict = judge(ARTICLE + DOI, byDoi(OTHER));

        assertThat(verdict.problem()).contains(Problem.IDENTIFIER_HIJACKING);
        assertThat(verdict.reason()).contains("Soil under orchards");
    }

    @Test
    void aTranslatedTitleAtTheSamePlaceIsNoHijack() {
        assertThat(judge(
                                ARTICLE + DOI,
                                byDoi(REAL.toBuilder()
                                        .title("Mittagsschlaf und Gedächtnis")
                                        .build()))
                        .problem())
                .contains(Problem.PARTIAL_CORRUPTION);
    }

    @Test
    void aChapterMayGiveTheDoiOfItsBook() {
        Work book = OTHER.toBuilder()
                .type(WorkType.BOOK)
                .title("Handbook of rest")
                .container("")
                .build();

        assertThat(judge(
                                "Ito, K. (2011). Naps. In A. Lin (Ed.), Handbook of rest (pp. 3–9). Harbour Press."
                                        + DOI,
                                byDoi(book))
                        .problem())
                .isEmpty();
    }

    @Test
    void aGroupOfAuthorsTakenForTheTitleIsNoDifference() {
        Work byGroup = REAL.toBuilder()
                .authors(List.of(REAL.authors().get(0), Name.whole("REST-group. Harbour Council of Care")))
                .build();
        String entry =
                "Ito K, REST-group. Harbour Council of Care. Naps and recall in nurses. Sleep Notes. 2020;12(3):45-67.";
        assertThat(judge(entry, byTitle(byGroup)).status()).isEqualTo(Status.VERIFIED);
    }

    @Test
    void aReviewOfABookIsNotTheBook() {
        assertThat(judge(BOOK, byTitle(REAL)).match()).isEmpty();
    }

    @Test
    void aPreprintSincePublishedIsVerifiedAndSaysSo() {
        Verification verdict =
                judge("Ito, K. (2019). Naps and recall in nurses. arXiv preprint arXiv:1901.01234.", byTitle(REAL));

        assertThat(verdict.status()).isEqualTo(Status.VERIFIED);
        assertThat(verdict.publishedAs()).isEqualTo("10.5555/naps");
    }

    @Test
    void theBibliographyVouchesOfflineButNotAgainstTheRegistries() {
        CatalogRecord listed = CatalogRecord.of(REAL, Provider.BIBLIOGRAPHY);

        assertThat(judge(ARTICLE, Lookup.NOT_ASKED, listed).confidence()).isEqualTo(Confidence.LIKELY_VALID);
        assertThat(judge(ARTICLE, NOWHERE, listed).problem()).contains(Problem.TOTAL_FABRICATION);
        assertThat(judge(ARTICLE, NOWHERE, CatalogRecord.of(REAL, Provider.LIBRARY))
                        .status())
                .isEqualTo(Status.VERIFIED);
    }

    @Test
    void aDoiThatTheLibraryCannotConfirmIsNeitherPassNorFault() {
        Verification verdict = judge(
                ARTICLE + DOI,
                Lookup.NOT_ASKED,
                CatalogRecord.of(REAL.toBuilder().doi("").build(), Provider.LIBRARY));

        assertThat(verdict.status()).isEqualTo(Status.UNCHECKED);
        assertThat(verdict.problem()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Author, A. (2020). Naps. Sleep Notes, 1, 2–3.                         | true
            Ito, K. (20XX). Naps. Sleep Notes, 1, 2–3.                            | true
            Ito, K. (2020). Title of the article. Sleep Notes, 1, 2–3.            | true
            Ito, K. (2020). Naps. Sleep Notes, TBD.                               | true
            Ito, K. (2020). Naps. Sleep Notes, XX(X), XX–XX.                      | true
            Ito, K. (2020). Preface. Sleep Notes, XX, xx–xxiv.                    | false
            Ito, K. (2020). Sleep in patients with TBD. Sleep Notes, 1, 2–3.      | false
            Autor, D. (2020). The title of nobility. Sleep Notes, 1, 2–3.         | false
            """)
    void placeholdersNeedNoProvider(String entry, boolean stub) {
        assertThat(judge(entry, Lookup.NOT_ASKED).problem().isPresent()).isEqualTo(stub);
    }

    private static Lookup byDoi(Work work) {
        return new Lookup(
                List.of(CatalogRecord.of(work, Provider.CROSSREF)), List.of(), Existence.EXISTS, ALL, Set.of());
    }

    private static Lookup byTitle(Work work) {
        return new Lookup(
                List.of(), List.of(CatalogRecord.of(work, Provider.CROSSREF)), Existence.UNKNOWN, ALL, Set.of());
    }

    private static Reading read(String entry) {
        return EntryParser.parse(Passage.of(entry));
    }

    private static Verification judge(String entry, Lookup lookup, CatalogRecord... own) {
        Reading reading = read(entry);
        Subject subject = new Subject(
                Subject.Kind.ENTRY,
                reading.work(),
                entry,
                reading.quality() == Reading.Quality.CLEAN,
                Optional.empty(),
                List.of(),
                Span.at(0));
        Coverage coverage = new Coverage(lookup.answered(), lookup.failed(), true, false, Map.of(), Optional.empty());
        return Judge.of(subject, new WorkEvidence(reading.work(), List.of(own), lookup, List.of(), List.of()), coverage)
                .verification();
    }
}
