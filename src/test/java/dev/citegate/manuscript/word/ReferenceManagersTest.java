package dev.citegate.manuscript.word;

import static dev.citegate.manuscript.word.DocxWriterTest.conversion;
import static dev.citegate.manuscript.word.DocxWriterTest.fixed;
import static dev.citegate.manuscript.word.WordFile.book;
import static dev.citegate.manuscript.word.WordFile.bookRuns;
import static dev.citegate.manuscript.word.WordFile.field;
import static dev.citegate.manuscript.word.WordFile.fieldMark;
import static dev.citegate.manuscript.word.WordFile.fieldStart;
import static dev.citegate.manuscript.word.WordFile.heading;
import static dev.citegate.manuscript.word.WordFile.p;
import static dev.citegate.manuscript.word.WordFile.r;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.rule.Finding;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ReferenceManagersTest {
    private static final String CSL = """
            {"citationItems": [{"itemData": {"type": "book", "title": "Tides", "DOI": "10.5555/tides", "publisher": "Harbor Press",
            "publisher-place": "Oslo", "issued": {"date-parts": [["2020"]]},
            "author": [{"family": "Ito", "given": "Kei"}, {"family": "Park", "given": "Jin"}]}}]}""";
    private static final String ENDNOTE = """
            <EndNote><Cite><record><ref-type name="Book">6</ref-type><contributors><authors><author>Ito, Kei</author>
            <author>Park, Jin</author></authors></contributors><titles><title><style face="normal">Tides</style></title></titles>
            <dates><year>2020</year></dates><electronic-resource-num>10.5555/tides</electronic-resource-num></record></Cite></EndNote>""";
    private static final String CITAVI = """
            {"Entries": [{"Reference": {"ReferenceType": "Book", "Title": "Tides", "Year": "2020", "Doi": "10.5555/tides",
            "Authors": [{"FirstName": "Kei", "LastName": "Ito"}, {"FirstName": "Jin", "LastName": "Park"}]}}]}""";
    private static final String SOURCES = """
            <b:Sources xmlns:b="b"><b:Source><b:Tag>Ito20</b:Tag><b:SourceType>Book</b:SourceType><b:Author><b:Author><b:NameList>
            <b:Person><b:Last>Ito</b:Last><b:First>Kei</b:First></b:Person><b:Person><b:Last>Park</b:Last><b:First>Jin</b:First></b:Person>
            </b:NameList></b:Author></b:Author><b:Title>Tides</b:Title><b:Year>2020</b:Year><b:DOI>10.5555/tides</b:DOI></b:Source></b:Sources>""";
    private static final String ZOTERO = "ADDIN ZOTERO_ITEM CSL_CITATION " + CSL;
    private static final String LIST = heading("References") + book("Ito, K., & Park, J. (2020).", "Tides");

    static Stream<Arguments> fields() {
        String shown = r("(Ito and Park, 2020)");
        String longCode = fieldMark("begin") + "<w:r><w:instrText> ADDIN EN.CITE </w:instrText></w:r>"
                + "<w:r><w:fldChar w:fldCharType='begin'><w:fldData>" + encoded(ENDNOTE + "\0")
                + "</w:fldData></w:fldChar></w:r>"
                + "<w:r><w:instrText> ADDIN EN.CITE.DATA </w:instrText></w:r>" + fieldMark("end")
                + fieldMark("separate");
        return Stream.of(
                Arguments.of("Zotero", field(ZOTERO, shown)),
                Arguments.of("Mendeley", field("ADDIN CSL_CITATION " + CSL, shown)),
                Arguments.of(
                        "Mendeley",
                        "<w:sdt><w:sdtPr><w:tag w:val='MENDELEY_CITATION_v3_" + encoded(CSL)
                                + "'/></w:sdtPr><w:sdtContent>" + shown + "</w:sdtContent></w:sdt>"),
                Arguments.of("EndNote", field("ADDIN EN.CITE " + ENDNOTE, shown)),
                Arguments.of("EndNote", longCode + shown + fieldMark("end")),
                Arguments.of("Citavi", field("ADDIN CitaviPlaceholder{" + encoded(CITAVI) + "}", shown)),
                Arguments.of(
                        "Word's Source Manager",
                        "<w:fldSimple w:instr=' CITATION Ito20 \\l 1033 '>" + shown + "</w:fldSimple>"));
    }

    private static String encoded(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("fields")
    void aFieldGetsACommentInsteadOfAChangeAndItsItemIsRead(String manager, String field) {
        WordFile file = WordFile.of(p("", r("Tides rise "), field, r(" and fall (Ito and Park, 2020).")), LIST)
                .relate("sources", "customXml", "../customXml/item1.xml")
                .with("customXml/item1.xml", SOURCES.getBytes(UTF_8));

        Reviewed result = fixed(file, "apa");

        assertThat(result.accepted()).startsWith("Tides rise (Ito and Park, 2020) and fall (Ito & Park, 2020).");
        assertThat(result.comments())
                .satisfiesExactly(
                        managed -> assertThat(managed)
                                .startsWith("(Ito and Park, 2020): ")
                                .contains("“(Ito & Park, 2020)”", "style in " + manager),
                        typed -> assertThat(typed).contains("typed by hand, while " + manager));
        assertThat(file.read().layout().managed().get(0).works())
                .singleElement()
                .satisfies(work -> {
                    assertThat(work.authors()).containsExactly(Name.person("Ito", "Kei"), Name.person("Park", "Jin"));
                    assertThat(List.of(
                                    work.title(),
                                    work.doi(),
                                    work.issued().label(),
                                    work.type().csl()))
                            .containsExactly("Tides", "10.5555/tides", "2020", "book");
                });
    }

    @Test
    void aCitationInAManagersBookmarkIsLeftAloneUpToItsEnd() {
        Reviewed result = fixed(
                WordFile.of(
                        p(
                                "",
                                r("Tides rise "),
                                "<w:bookmarkStart w:id='1' w:name='ZOTERO_BREF_a1'/>",
                                r("(Ito and Park, 2020)")),
                        "<w:bookmarkEnd w:id='1'/>",
                        p("They fall (Ito and Park, 2020)."),
                        LIST),
                "apa");

        assertThat(result.accepted()).startsWith("Tides rise (Ito and Park, 2020)", "They fall (Ito & Park, 2020).");
    }

    @Test
    void anEntryIsCitedByAFieldWhateverThatShows() {
        byte[] file = WordFile.of(
                        p("", r("Mud (Abe, 2019) and "), field(ZOTERO, r("that survey")), r(".")),
                        LIST,
                        book("Abe, M. (2019).", "Mud"))
                .bytes();

        assertThat(Drafts.heldTo("apa").check("paper.docx", file).findings())
                .extracting(Finding::rule)
                .doesNotContain("orphan-reference");
    }

    @Test
    void textThatIsAddedAtEitherEndOfAFieldStaysOutsideIt() {
        WordFile file = WordFile.of(p("", field(ZOTERO, r("(Ito & Park, 2020)"))), LIST);
        Audit audit = Drafts.heldTo("apa").check("paper.docx", file.bytes());
        Span field = audit.draft().manuscript().locks().get(0).span();
        Manuscript edited = Manuscripts.revise(
                audit.draft().manuscript(),
                List.of(Edit.insert(field.start(), "See "), Edit.insert(field.end(), " too.")));

        byte[] input = file.bytes();
        ByteArrayOutputStream tracked = new ByteArrayOutputStream();
        Manuscripts.track(
                        () -> input,
                        audit.draft().manuscript(),
                        edited,
                        List.of(),
                        audit.draft().settings().today())
                .orElseThrow()
                .asConsumer()
                .accept(tracked);
        Manuscript again = Manuscripts.read("paper.docx", tracked.toByteArray(), UTF_8);

        assertThat(again.source()).startsWith("See (Ito & Park, 2020) too.");
        assertThat(again.locks())
                .extracting(lock -> lock.span().of(again.source()))
                .containsExactly("(Ito & Park, 2020)");
    }

    @Test
    void aManagedListIsNeitherSortedNorRestyled() {
        Reviewed result = fixed(
                WordFile.of(
                        p("", r("Tides rise "), field(ZOTERO, r("(Abe, 2019; Ito & Park, 2020)")), r(".")),
                        heading("References"),
                        p(
                                "",
                                fieldStart("ADDIN ZOTERO_BIBL {} CSL_BIBLIOGRAPHY"),
                                bookRuns("Ito, K., & Park, J. (2020).", "Tides")),
                        p("", r("Abe, M. (2019). Mud. Harbor Press"), fieldMark("end"))),
                "apa");

        assertThat(result.settings(true)).isEqualTo(result.settings(false));
        assertThat(result.comments()).hasSizeGreaterThan(2).allMatch(comment -> comment.contains("in Zotero"));
    }

    @Test
    void theItemLinksACitationAndGivesItsEntryADoiButVouchesForNothing() {
        byte[] file = WordFile.of(p("", r("Tides rise "), field(ZOTERO, r("(Coastal Survey, 2020)")), r(".")), LIST)
                .bytes();

        Audit audit = Drafts.heldTo("apa").check("paper.docx", file);

        assertThat(audit.findings()).extracting(Finding::rule).noneMatch(rule -> rule.startsWith("orphan"));
        assertThat(audit.draft().entries().get(0).work().doi()).isEqualTo("10.5555/tides");
        assertThat(audit.unchecked()).anyMatch(line -> line.contains("--online"));
    }

    @Test
    void aConversionToTextTakesWhatItNeedsFromTheItemsAndOneIntoTheFileIsRefused() throws IOException {
        String text = p("", r("Tides rise "), field(ZOTERO, r("(Ito & Park, 2020)")), r("."));
        byte[] listed = WordFile.of(text, LIST).bytes();

        assertThat(conversion(listed, "chicago-author-date", false).correctedText())
                .contains("(Ito and Park 2020)", "Ito, Kei, and Jin Park. 2020.");
        assertThat(conversion(WordFile.of(text).bytes(), "ieee", false).correctedText())
                .contains("rise [1].", "[1] K. Ito and J. Park, *Tides*");
        assertThatThrownBy(() -> conversion(listed, "ieee", true))
                .hasMessageContaining("not converted, because Zotero writes its citations");
    }
}
