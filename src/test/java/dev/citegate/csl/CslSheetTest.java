package dev.citegate.csl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.manuscript.markdown.MarkdownMarkup;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One row for each thing that the CSL specification asks and citeproc-java alone gets wrong. */
class CslSheetTest {
    private static final Work WORK = Work.builder()
            .type(WorkType.CHAPTER)
            .authors(List.of(new Name("Ito", "Jean-paul", "Jr.", false), Name.person("Park", "Min")))
            .editors(List.of(Name.person("Roe", "Bo")))
            .issued(WorkDate.of(2020, 1, 3).withSuffix("b"))
            .title("Tides")
            .edition("2")
            .pages("1101–1109")
            .number("075002")
            .build();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name-delimiter="; " name-form="short" | <names variable="author"/> | Ito; Park
            initialize-with="." name-as-sort-order="all" | <names variable="author"/> | Ito, J.-P., Jr., Park, M.
            initialize-with="" initialize-with-hyphen="false" | <names variable="author"/> | JP Ito Jr., M Park
            sort-separator=" " | <names variable="editor"><name name-as-sort-order="all" sort-separator=", "/></names> | Roe, Bo
            version="1.0" | <names variable="editor"><name suffix=": "/><label form="short" plural="always" font-style="italic"/></names> | Bo Roe: *eds.*
            version="1.0" | <names variable="translator" prefix="[" suffix="]"><substitute><text variable="title"/></substitute></names> | [Tides]
            version="1.0" | <names variable="translator editor" delimiter="; "/> | Bo Roe
            version="1.0" | <date variable="issued" form="text"><date-part name="month" form="short"/></date> | Jan. 3, 2020b
            version="1.0" | <date variable="issued" delimiter="/"><date-part name="year"/><date-part name="month" form="numeric"/></date> | 2020b/1
            version="1.0" | <number variable="edition" form="long-ordinal" text-case="sentence"/> | Second
            version="1.0" | <choose><if is-numeric="page"><text value="numeric"/></if></choose> | numeric
            version="1.0" | <choose><if type="book chapter"><text value="either"/></if></choose> | either
            version="1.0" | <text variable="number"/> | 075002
            page-range-format="minimal" | <label variable="page" form="short" strip-periods="true" suffix=" "/><text variable="page"/> | pp 1101–9
            version="1.0" | <text term="in" form="short"/> | in
            version="1.0" | <text variable="title" quotes="true" suffix=","/><text term="in" prefix=", "/> | “Tides,” in
            """)
    void aSheetIsRenderedAsItIsWritten(String options, String layout, String expected, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(
                folder.resolve("sheet.csl"),
                "<style " + options + "><citation><layout/></citation><bibliography><layout>" + layout
                        + "</layout></bibliography></style>");

        Rendering entry = CslSheets.of(file.toString(), "").entry(CslItem.of(WORK));

        assertThat(MarkdownMarkup.PLAIN.of(entry.text())).isEqualTo(expected);
    }
}
