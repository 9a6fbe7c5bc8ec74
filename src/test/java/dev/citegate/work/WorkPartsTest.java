package dev.citegate.work;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkPartsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Kei van der Berg|van der Berg|Kei|''",
                "Ito, Kei A., Jr.|Ito|Kei A.|Jr.",
                "Ito KA|Ito|KA|''",
                "K. A. Ito III|Ito|K. A.|III",
                "Ann Bin Lee|Lee|Ann Bin|''",
                "周子晴|周子晴|''|''"
            })
    void aNameIsReadInEitherOrder(String text, String family, String given, String suffix) {
        assertThat(Names.parse(text)).isEqualTo(new Name(family, given, suffix, given.isEmpty()));
    }

    @ParameterizedTest
    @CsvSource({
        "115-25,115–125,false",
        "S115–9,S115–S119,false",
        "98--102,98–102,false",
        "125–115,125–115,true",
        "iv–9,iv–9,false",
        "e12,e12,false"
    })
    void aShortenedRangeIsExpandedBeforeItIsJudged(String text, String expanded, boolean backwards) {
        Pages pages = Pages.parse(text).orElseThrow();

        assertThat(pages.expanded().display()).isEqualTo(expanded);
        assertThat(pages.runsBackwards()).isEqualTo(backwards);
    }

    @ParameterizedTest
    @CsvSource({
        "arXiv:2101.01234v2,2101.01234,true",
        "https://arxiv.org/abs/hep-th/9901001,hep-th/9901001,true",
        "1412.0001,1412.0001,true",
        "2113.01234,2113.01234,false",
        "2101.0123,2101.0123,false",
        "hep-th/0901001,hep-th/0901001,false"
    })
    void anArxivIdHasTheFormOfItsMonth(String text, String id, boolean valid) {
        assertThat(ArxivId.in(text)).isEqualTo(id);
        assertThat(ArxivId.isValid(id)).isEqualTo(valid);
    }
}
