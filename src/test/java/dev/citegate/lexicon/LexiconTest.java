package dev.citegate.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LexiconTest {
    @Test
    void everySectionIsAListAndEveryListHasItems() {
        assertThat(LanguageFiles.sections())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Lexicon.values()).map(Lexicon::section).toList());
        assertThat(Lexicon.values())
                .allSatisfy(list -> assertThat(list.items()).isNotEmpty().doesNotContain(""));
    }

    @Test
    void everyLanguageFileIsRead() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/dev/citegate/lexicon"))) {
            assertThat(files.map(file -> file.getFileName().toString().replace(".txt", ""))
                            .filter(name -> name.length() <= 3))
                    .containsExactlyInAnyOrderElementsOf(LanguageFiles.LANGUAGES);
        }
    }

    @Test
    void anItemIsFoundAsWrittenAndFolded() {
        assertThat(List.of("à paraître", "a paraitre", "aparaitre")).allMatch(Lexicon.IN_PRESS::has);
        assertThat(Lexicon.NO_DATE.matches("O. J.")).isTrue();
        assertThat(Lexicon.NO_DATE.in("en").has("oj")).isFalse();
        assertThat(Lexicon.MONTH.number("märz")).isEqualTo(3);
    }

    @Test
    void theLongestPhraseComesFirst() {
        assertThat(Lexicon.EDITED_BY.phrasesFrom("ed")).containsExactly(List.of("ed", "by"), List.of("ed"));
    }
}
