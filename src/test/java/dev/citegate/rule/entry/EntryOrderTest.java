package dev.citegate.rule.entry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.style.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EntryOrderTest {
    private static String book(String surname) {
        return surname + ", K. (2020). *Marshes*. Harbor Press.";
    }

    private static String books(String... surnames) {
        return Stream.of(surnames).map(EntryOrderTest::book).collect(Collectors.joining("\n\n"));
    }

    @Test
    void onlyTheStrayEntryMovesAndTheFixSaysWhere() {
        assertThat(Lists.faults(Style.APA, books("Wu", "Abe", "Ito", "Park")))
                .singleElement()
                .satisfies(finding ->
                        assertThat(finding.fix().orElseThrow().story()).isEqualTo("Wu (2020) moved after Park (2020)"));
    }

    @Test
    void anyShuffleIsSortedAndMarkersTravelWithTheirEntries() {
        List<String> sorted = IntStream.range(0, 26)
                .mapToObj(i -> "<!--block:B" + i + "-->\n" + book((char) ('A' + i) + "be") + " <!--ref:r" + i + "-->")
                .toList();
        Random random = new Random(7);
        for (int round = 0; round < 5; round++) {
            List<String> shuffled = new ArrayList<>(sorted);
            Collections.shuffle(shuffled, random);
            assertThat(Lists.fixed(Style.APA, String.join("\n\n", shuffled))).isEqualTo(String.join("\n\n", sorted));
        }
    }

    @Test
    void theNumbersOfANumberedListStayInPlace() {
        assertThat(Lists.fixed(Style.APA, "1. " + book("Wu") + "\n2. " + book("Abe") + "\n3. " + book("Ito")))
                .isEqualTo("1. " + book("Abe") + "\n2. " + book("Ito") + "\n3. " + book("Wu"));
    }

    @Test
    void anEntryWithARepeatDashMovesWithItsAuthor() {
        String wu = "Wu, Min. *Marshes*. Harbor Press, 2020.\n\n———. *Tides*. Harbor Press, 2018.";
        String others = "Abe, Kei. *Mud*. Harbor Press, 2019.\n\nIto, Kei. *Salt*. Harbor Press, 2019.";
        assertThat(Lists.fixed(Style.MLA, wu + "\n\n" + others)).isEqualTo(others + "\n\n" + wu);
    }

    @Test
    void nothingCrossesASubHeading() {
        assertThat(Lists.faults(
                        Style.APA,
                        "### Primary\n\n" + books("Park", "Wu") + "\n\n### Secondary\n\n" + books("Abe", "Ito")))
                .isEmpty();
    }

    @Test
    void aParticleMayBeFiledEitherWay() {
        assertThat(Lists.faults(Style.APA, books("Abe", "van Dam", "Ito"))).isEmpty();
        assertThat(Lists.faults(Style.APA, books("Abe", "Ito", "van Dam"))).isEmpty();
    }

    @Test
    void chineseEntriesMayFollowTheOthersAndTheirTiesStay() {
        String wang = "王大明（2020）。泥與鹽。海港出版社。";
        String ties = "林小華（2020）。潮汐。海港出版社。\n\n周子晴（2020）。濕地。海港出版社。";
        String latin = books("Abe", "Ito") + "\n\n";
        assertThat(Lists.fixed(Style.APA_ZH, latin + ties + "\n\n" + wang)).isEqualTo(latin + wang + "\n\n" + ties);
    }
}
