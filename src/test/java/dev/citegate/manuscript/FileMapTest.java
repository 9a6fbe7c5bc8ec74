package dev.citegate.manuscript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.text.Lines;
import dev.citegate.text.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class FileMapTest {
    private static final String SOURCE = String.join(FileMap.SEAM, "one\ntwo ", "\uFEFFinner\r\nmore", "three\nfour");
    private static final FileMap MAP = FileMap.of(
            SOURCE,
            List.of(new ProjectFile("p/main.tex", "main.tex", ""), new ProjectFile("p/a.tex", "a.tex", "")),
            List.of(0, 1, 0));

    @Test
    void placesEachCharacterInItsOwnFile() {
        assertThat(MAP.locate(SOURCE.indexOf("more"))).isEqualTo(new Location("p/a.tex", new Position(2, 1, 8)));
        assertThat(MAP.locate(SOURCE.indexOf("three"))).isEqualTo(new Location("p/main.tex", new Position(2, 5, 8)));
    }

    @Test
    void anEditedSourceFallsIntoItsFilesAgain() {
        String revised = SOURCE.replace("two", "2\n2").replace("more", "");

        assertThat(MAP.in(revised, new Lines(revised)).all())
                .extracting(ProjectFile::text)
                .containsExactly("one\n2\n2 three\nfour", "\uFEFFinner\r\n");
    }
}
