package dev.citegate.style;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.work.Names;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListOrderTest {
    private static Work work(WorkDate date, String title, String... authors) {
        return Work.builder()
                .authors(Stream.of(authors).map(Names::parse).toList())
                .issued(date)
                .title(title)
                .build();
    }

    private static Work work(int year, String... authors) {
        return work(WorkDate.of(year), "Tides", authors);
    }

    private static void assertRising(Style style, Work... works) {
        assertThat(Stream.of(works).map(ListOrder.of(style.profile())::key))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void inApaNothingPrecedesSomethingAndOneAuthorPrecedesTwo() {
        assertRising(
                Style.APA,
                work(WorkDate.of(WorkDate.Kind.NO_DATE), "Tides", "Brown, J."),
                work(2021, "Brown, J."),
                work(WorkDate.of(WorkDate.Kind.IN_PRESS), "Tides", "Brown, J."),
                work(1990, "Brown, J.", "Ávila, B."),
                work(1980, "Brown, J.", "Baker, B."),
                work(1970, "Browning, A."),
                work(WorkDate.of(2000), "The coast"),
                work(1960, "de Vries, A."));
    }

    @Test
    void mlaOrdersAnAuthorsWorksByTitleWithoutItsArticle() {
        assertRising(
                Style.MLA,
                work(WorkDate.of(2020), "The Coast", "Ito, Kei"),
                work(WorkDate.of(1999), "Marshes", "Ito, Kei"));
    }

    @Test
    void chineseSurnamesGoByStrokesAndEqualCountsTie() {
        assertRising(Style.APA_ZH, work(2020, "王大明"), work(2020, "何明哲"), work(2020, "陳小華"), work(2020, "Abe, K."));
        assertThat(ListOrder.of(Style.APA_ZH.profile()).compare(work(2020, "林小華"), work(1999, "周子晴")))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"丁一,2", "张三,7", "張三,11", "龔五,22"})
    void strokesAreCountedInBothScripts(String name, int strokes) {
        assertThat(Strokes.ofSurname(name)).isEqualTo(strokes);
    }
}
