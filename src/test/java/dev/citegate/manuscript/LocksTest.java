package dev.citegate.manuscript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.manuscript.formats.Manuscripts;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocksTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            See https://x.example/Fog_(Abe,2020). => https://x.example/Fog_(Abe,2020)
            (It is at www.x.example/fog.) => www.x.example/fog
            See http://dx.doi.org/10.5555/a(1)b. => 10.5555/a(1)b
            See [[Fog (Abe 2020)]] now. => [[Fog (Abe 2020)]]
            Fog [[1]] and [[2]](#two). => ``
            A {% cite (Abe 2020) %} tag. => {% cite (Abe 2020) %}
            So \\(f(Abe 2020)\\) holds. => \\(f(Abe 2020)\\)
            So \\[x_{1} = 2\\] holds. => \\[x_{1} = 2\\]
            Fog \\[1, 2\\] in a set \\[Data set\\]. => ``
            See [Fog (Abe 2020)].¶¶[fog (abe 2020)]: /fog => Fog (Abe 2020)|fog (abe 2020)
            Abe's words were “fog, and ‘mist’.”2 => fog, and ‘mist’
            Er sagte „Nebel steigt“ dazu. => Nebel steigt
            > Fog rises (as it must) at dawn. (Abe, 2020, p. 4) => Fog rises (as it must) at dawn
            > Fog rises.<sup>12</sup> => Fog rises
            """)
    void theseStretchesAreLocked(String text, String locked) {
        Manuscript manuscript = Manuscripts.markdown(text.replace('¶', '\n'));
        Stream<Lock> visible = manuscript.blocks().stream()
                .flatMap(block ->
                        Stream.concat(Locks.addresses(block.passage()).stream(), Locks.quotations(block).stream()));

        assertThat(String.join(
                        "|",
                        Stream.concat(manuscript.locks().stream(), visible)
                                .map(lock -> lock.span().of(manuscript.source()))
                                .toList()))
                .isEqualTo(locked);
    }
}
