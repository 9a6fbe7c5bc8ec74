package dev.citegate.manuscript.word;

import static dev.citegate.manuscript.word.WordFile.book;
import static dev.citegate.manuscript.word.WordFile.bookRuns;
import static dev.citegate.manuscript.word.WordFile.call;
import static dev.citegate.manuscript.word.WordFile.heading;
import static dev.citegate.manuscript.word.WordFile.note;
import static dev.citegate.manuscript.word.WordFile.p;
import static dev.citegate.manuscript.word.WordFile.r;
import static dev.citegate.manuscript.word.WordFile.row;
import static dev.citegate.manuscript.word.WordFile.table;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.Drafts;
import dev.citegate.RandomDraft;
import dev.citegate.audit.Audit;
import dev.citegate.report.TrackedDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class DocxWriterTest {
    private static final String REFERENCES = heading("References");
    private static final String ITO = book("Ito, K., & Park, J. (2020).", "Tides");
    private static final String ABE = book("Abe, M. (2019).", "Mud");
    static final String OTHERS = " w:author='Editor' w:date='2025-01-01T00:00:00Z'";

    /** Holds what every result must: it is valid, Reject All restores the input, and a second run adds nothing. */
    static Reviewed fixed(WordFile file, String style) {
        byte[] input = file.bytes();
        byte[] output = TrackedDocument.of(input, Drafts.heldTo(style).check("paper.docx", input));
        assertThat(TrackedDocument.of(output, Drafts.heldTo(style).check("paper.docx", output)))
                .isSameAs(output);
        return restorable(input, output);
    }

    private static Reviewed restorable(byte[] input, byte[] output) {
        Reviewed result = new Reviewed(output).valid();
        assertThat(result.settings(false)).isEqualTo(new Reviewed(input).settings(false));
        return result;
    }

    static Audit conversion(byte[] input, String style, boolean tracked) throws IOException {
        Path file = Files.write(Files.createTempFile("paper", ".docx"), input);
        try {
            return tracked
                    ? Drafts.heldTo(null).convertForTracking(file, style)
                    : Drafts.heldTo(null).convert(file, style);
        } finally {
            Files.delete(file);
        }
    }

    static Reviewed converted(WordFile file, String style) throws IOException {
        byte[] input = file.bytes();
        return restorable(input, TrackedDocument.of(input, conversion(input, style, true)));
    }

    @Test
    void aCorrectionIsAWordEvenIfWordCutItInTwo() {
        byte[] figure = {1, 2, 3};
        Reviewed result = fixed(
                WordFile.of(
                                p(
                                        "",
                                        r("Tides rise (Ito a"),
                                        "<w:proofErr w:type='spellStart'/>",
                                        r("nd Park, 2020).")),
                                REFERENCES,
                                ITO)
                        .with("word/media/figure.png", figure),
                "apa");

        assertThat(result.changes("del")).containsExactly("a", "nd");
        assertThat(result.changes("ins")).containsExactly("&");
        assertThat(result.part("word/media/figure.png")).isEqualTo(figure);
        assertThat(result.comments()).isEmpty();
    }

    @Test
    void aDraftWithNothingToSayKeepsItsBytes() {
        byte[] input = WordFile.of(p("Tides rise (Ito & Park, 2020)."), REFERENCES, ITO)
                .bytes();

        assertThat(TrackedDocument.of(input, Drafts.heldTo("apa").check("paper.docx", input)))
                .isSameAs(input);
    }

    @Test
    void italicsAndLayoutAreChangesOfFormatOnly() {
        Reviewed result = fixed(
                WordFile.of(
                        p("Mud settles (Abe, 2019)."),
                        REFERENCES,
                        p("<w:jc w:val='left'/>", r("Abe, M. (2019). Mud and salt. Harbor Press."))),
                "apa");

        assertThat(result.settings(true))
                .endsWith("[spacing480][ind720][jcleft]Abe, M. (2019). *Mud and salt*. Harbor Press.");
        assertThat(result.changes("del")).isEmpty();
    }

    @Test
    void anEntryMovesAndIsCorrectedWhereItLandsEvenAtTheEndOfTheFile() {
        Reviewed result = fixed(
                WordFile.of(
                        p("Mud settles (Abe, 2019; Bo, 2018; Ito & Park, 2020)."),
                        REFERENCES,
                        book("Ito, K. and Park, J. (2020).", "Tides"),
                        ABE,
                        book("Bo, L. (2018).", "Salt")),
                "apa");

        assertThat(result.accepted())
                .endsWith(
                        "Abe, M. (2019). *Mud*. Harbor Press.",
                        "Bo, L. (2018). *Salt*. Harbor Press.",
                        "Ito, K., & Park, J. (2020). *Tides*. Harbor Press.");
        assertThat(result.changes("moveFrom")).containsExactly("Ito, K. and Park, J. (2020). Tides. Harbor Press.");
        assertThat(result.changes("ins")).containsExactly(", &");
        assertThat(result.changes("del")).containsExactly(" and");
    }

    @Test
    void somebodysInsertionIsCorrectedWithinAndStaysTheirs() {
        Reviewed result = fixed(
                WordFile.of(
                        p(
                                "",
                                r("Tides rise"),
                                "<w:ins w:id='1'" + OTHERS + ">" + r(" (Ito and Park, 2020)") + "</w:ins>",
                                "<w:del w:id='2'" + OTHERS + "><w:r><w:delText> daily</w:delText></w:r></w:del>",
                                r(".")),
                        REFERENCES,
                        ITO),
                "apa");

        assertThat(result.accepted()).startsWith("Tides rise (Ito & Park, 2020).");
        assertThat(result.rejected()).startsWith("Tides rise daily.");
        assertThat(result.changes("ins")).containsExactly("&");
    }

    @Test
    void notesCellsLinksAndBothCopiesOfATextBoxAreCorrected() {
        String fault = "(Ito and Park, 2020)";
        String box = "<w:pict><v:shape><v:textbox><w:txbxContent>" + p("Box " + fault + " and so on (Lin, 2001)")
                + "</w:txbxContent></v:textbox></v:shape></w:pict>";
        Reviewed result = fixed(
                WordFile.of(
                                p(
                                        "",
                                        r("Tides"),
                                        call("footnote", 1),
                                        call("endnote", 1),
                                        r(" rise ("),
                                        "<w:hyperlink w:anchor='ito'>" + r("Ito and Park, 2020") + "</w:hyperlink>",
                                        r(")."),
                                        "<w:r><mc:AlternateContent><mc:Choice Requires='v'>" + box
                                                + "</mc:Choice><mc:Fallback>" + box
                                                + "</mc:Fallback></mc:AlternateContent></w:r>"),
                                table(row(p("Cell " + fault), p("Cell " + fault))),
                                REFERENCES,
                                ITO)
                        .part("footnotes", note("footnote", 1, r(" As at sea " + fault + ".")))
                        .part("endnotes", note("endnote", 1, r(" As on land " + fault + "."))),
                "apa");

        assertThat(result.changes("ins")).hasSize(7).containsOnly("&");
        assertThat(result.comments()).singleElement().asString().contains("Lin, 2001");
    }

    @Test
    void whatIsLeftIsOneCommentOnItsWordsWithoutMarkdown() {
        Reviewed result = fixed(
                WordFile.of(
                        heading("Tides"),
                        p("Tides rise (Ito & Park, 2020; Lin, 2021)."),
                        p("They fall (Lin, 2021)."),
                        REFERENCES,
                        ABE,
                        ITO),
                "apa");

        assertThat(result.comments())
                .satisfiesExactly(
                        orphan -> assertThat(orphan)
                                .startsWith("Lin, 2021: Error: ")
                                .contains("Likewise in paragraph 3 under “Tides”")
                                .endsWith("Rule: orphan-citation"),
                        uncited -> assertThat(uncited)
                                .startsWith("Abe, M. (2019). Mud. Harbor Press.: ")
                                .doesNotContain("`", "<!--"));
    }

    @Test
    void wordGoesOnNumberingAListThatIsPutInOrderAndStopsWhenTheStyleHasNoNumbers() throws IOException {
        WordFile file = WordFile.of(
                        p("Mud settles [2]. Tides rise [1]."),
                        REFERENCES,
                        DocxReaderTest.item(
                                1, r("K. Ito, ") + r("<w:i/>", "Tides") + r(". Oslo, Norway: Harbor Press, 2020.")),
                        DocxReaderTest.item(
                                1, r("M. Abe, ") + r("<w:i/>", "Mud") + r(". Oslo, Norway: Harbor Press, 2019.")))
                .part(
                        "numbering",
                        "<w:abstractNum w:abstractNumId='0'><w:lvl w:ilvl='0'><w:lvlText w:val='[%1]'/></w:lvl></w:abstractNum>"
                                + DocxReaderTest.list(1, 0, ""));

        assertThat(fixed(file, "ieee").settings(true))
                .satisfiesExactly(
                        text -> assertThat(text).isEqualTo("Mud settles [1]. Tides rise [2]."),
                        heading -> assertThat(heading).endsWith("References"),
                        first -> assertThat(first).contains("[numId1]]M. Abe"),
                        second -> assertThat(second).contains("[numId1]]K. Ito"));
        assertThat(converted(file, "apa").settings(true).subList(2, 4))
                .allMatch(entry -> entry.contains("[numId0]") && entry.contains("[ind720]"));
    }

    @Test
    void aConversionMakesRealFootnotesAndSuperscripts() throws IOException {
        WordFile file =
                WordFile.of(p("Tides rise (Ito & Park, 2020, p. 4). Mud settles (Abe, 2019)."), REFERENCES, ABE, ITO);

        assertThat(converted(file, "chicago-notes").accepted().get(0))
                .matches("Tides rise\\.\\{K\\. Ito and J\\. Park, \\*Tides\\* .*4\\.} Mud settles\\.\\{M\\. Abe.*}");
        assertThat(converted(file, "nature").accepted().get(0)).contains("^2^");
    }

    @Test
    void newFootnotesFallIntoLineWithTheOldOnesAndATextBoxGetsNone() throws IOException {
        String box = "<w:r><w:pict><v:shape><v:textbox><w:txbxContent>" + p("Mud again (Abe, 2019).")
                + "</w:txbxContent></v:textbox></v:shape></w:pict></w:r>";
        WordFile file = WordFile.of(
                        p("", r("Mud settles (Abe, 2019). It is slow."), call("footnote", 1), box), REFERENCES, ABE)
                .part("footnotes", note("footnote", 1, r(" Very slow.")));

        Reviewed result = converted(file, "chicago-notes");

        assertThat(new String(result.part("word/footnotes.xml"), UTF_8))
                .matches("(?s).*<w:footnote w:id=\"1\">.*Abe.*<w:footnote w:id=\"2\">.*Very slow.*");
        assertThat(result.changes("ins")).contains(" (Abe, Mud.)");
    }

    @Test
    void aRaisedCitationIsTypedAnew() throws IOException {
        Reviewed result = converted(WordFile.of(p("Mud settles (Abe, 2019, p. 4) at last."), REFERENCES, ABE), "ama");

        assertThat(result.changes("del")).first().asString().contains("(Abe, 2019, p. 4");
    }

    @Test
    void aConversionDissolvesFootnotesAndAddsTheListThatTheyLacked() throws IOException {
        WordFile file = WordFile.of(heading("Tides"), p("", r("Tides rise."), call("footnote", 1)))
                .part(
                        "footnotes",
                        note(
                                "footnote",
                                1,
                                r(" Kei Ito, ") + r("<w:i/>", "Tides") + r(" (Oslo: Harbor Press, 2020), 4.")));

        assertThat(converted(file, "apa").settings(true))
                .satisfiesExactly(
                        title -> assertThat(title).endsWith("Tides"),
                        text -> assertThat(text).isEqualTo("Tides rise (Ito, 2020, p. 4)."),
                        heading -> assertThat(heading).matches("\\[outlineLvl.]References"),
                        entry -> assertThat(entry)
                                .isEqualTo("[spacing480][ind720]Ito, K. (2020). *Tides*. Harbor Press."));
    }

    @Test
    void whatAnEarlierRunPutInIsTakenOutInsteadOfStruck() throws IOException {
        byte[] input =
                WordFile.of(p("Mud settles (Abe, 2019)."), REFERENCES, ABE).bytes();
        byte[] noted = TrackedDocument.of(input, conversion(input, "chicago-notes", true));

        Reviewed back = restorable(input, TrackedDocument.of(noted, conversion(noted, "apa", true)));

        assertThat(back.accepted()).isEqualTo(new Reviewed(input).accepted());
        assertThat(new String(back.part("word/footnotes.xml"), UTF_8)).doesNotContain("Mud");
    }

    @Test
    void aCommentOnWordsInANoteStandsOnItsCallAndLeadsToThem() {
        Reviewed result = fixed(
                WordFile.of(p("", r("Mud (Abe, 2019) settles."), call("footnote", 1)), REFERENCES, ABE)
                        .part("footnotes", note("footnote", 1, r(" Not at sea (Lin 2021)."))),
                "apa");

        assertThat(result.comments())
                .singleElement()
                .asString()
                .startsWith("settles.: In footnote 1 at “Not at sea (Lin");
    }

    @Test
    void aCommentOnANoteThatDissolvesStandsWhereItWasCalled() throws IOException {
        WordFile file = WordFile.of(p("", r("Tides rise."), call("footnote", 1)))
                .part(
                        "footnotes",
                        note(
                                "footnote",
                                1,
                                r(" Kei Ito, ") + r("<w:i/>", "Tides") + r(" (Oslo: Harbor Press, 2020), 4.")));

        assertThat(converted(file, "apa").comments()).singleElement().asString().startsWith("rise (Ito, 2020, p. 4).");
    }

    @Test
    void theRowsOfAListAreRewrittenWhereTheyStand() throws IOException {
        WordFile file = WordFile.of(
                p("Tides rise [1]. Mud settles [2]."),
                REFERENCES,
                table(
                        row(p("[1]"), p("", r("K. Ito, "), r("<w:i/>", "Tides"), r(". Oslo: Harbor Press, 2020."))),
                        row(p("[2]"), p("", r("M. Abe, "), r("<w:i/>", "Mud"), r(". Oslo: Harbor Press, 2019.")))));

        assertThat(converted(file, "apa").accepted())
                .endsWith("", "Abe, M. (2019). *Mud*. Harbor Press.", "", "Ito, K. (2020). *Tides*. Harbor Press.");
        assertThat(converted(file, "apa").comments()).noneMatch(comment -> comment.contains("stays behind"));
        assertThat(converted(file, "vancouver").accepted().subList(2, 4))
                .satisfiesExactly(
                        label -> assertThat(label).isEqualTo("1."),
                        entry -> assertThat(entry).startsWith("Ito K. "));
    }

    @Test
    void entriesThatMereLineBreaksPartAreSortedWithinTheirParagraph() {
        Reviewed result = fixed(
                WordFile.of(
                        p("Mud settles (Abe, 2019; Ito, 2020)."),
                        REFERENCES,
                        p(
                                "",
                                bookRuns("Ito, K. (2020).", "Tides"),
                                "<w:r><w:br/></w:r>",
                                bookRuns("Abe, M. (2019).", "Mud"))),
                "apa");

        assertThat(result.accepted())
                .endsWith("Abe, M. (2019). *Mud*. Harbor Press.\nIto, K. (2020). *Tides*. Harbor Press.");
    }

    @Test
    void aProtectedOrChangedFileIsRefused() {
        WordFile file = WordFile.of(p("Tides rise (Ito and Park, 2020)."), REFERENCES, ITO);
        Audit audit = Drafts.heldTo("apa").check("paper.docx", file.bytes());
        byte[] locked = file.part("settings", "<w:documentProtection w:edit='readOnly' w:enforcement='1'/>")
                .bytes();

        assertThatThrownBy(() -> TrackedDocument.of(locked, audit)).hasMessageContaining("protected against editing");
        assertThatThrownBy(() -> TrackedDocument.of(WordFile.of(p("Other.")).bytes(), audit))
                .hasMessageContaining("changed meanwhile");
    }

    @Property(tries = 40, seed = "14", shrinking = ShrinkingMode.OFF)
    void acceptAllGivesTheCorrectedDraftAndRejectAllTheInput(@ForAll long seed, @ForAll boolean converts)
            throws IOException {
        RandomDraft draft = RandomDraft.of(seed);
        WordFile file = WordFile.from(draft.text(), seed);
        String style =
                converts ? RandomDraft.STYLES.get(Math.floorMod(seed, RandomDraft.STYLES.size())) : draft.style();
        Audit audit = converts
                ? conversion(file.bytes(), style, true)
                : Drafts.heldTo(style).check("paper.docx", file.bytes());

        Reviewed result =
                converts ? restorable(file.bytes(), TrackedDocument.of(file.bytes(), audit)) : fixed(file, style);

        assertThat(result.accepted())
                .isEqualTo(new Reviewed(WordFile.from(audit.correctedText(), 0).bytes()).accepted());
    }
}
