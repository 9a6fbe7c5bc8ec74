package dev.citegate.work;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameFormatTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INVERTED_INITIALS | Ito, Jean-paul     | Ito, J.-P.
            INVERTED_INITIALS | Ito, Ana de Souza  | Ito, A. de S.
            INVERTED_INITIALS | Ito, KA, Jr.       | Ito, K. A., Jr.
            INITIALS_FIRST    | van Ito, Kei A     | K. A. van Ito
            BARE_INITIALS     | Ito, Min-Su, Jr.   | Ito MS Jr
            BARE_INITIALS     | Ito, Ana de Souza  | Ito AS
            FIRST_INVERTED    | Ito, Kei A         | Ito, Kei A.
            FIRST_INVERTED    | Ito, Kei A.-B.     | Ito, Kei A.-B.
            WHOLE             | Ito, K.A.          | K. A. Ito
            BARE_INITIALS     | 周子晴              | 周子晴
            """)
    void writesAName(NameFormat format, String name, String written) {
        assertThat(format.write(Names.parse(name), true)).isEqualTo(written);
    }
}
