package dev.citegate.citation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.work.Work;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.lang3.StringUtils;

/** Any name and date that an entry accepts also links from the text. The words come from the lexicon, so new ones are held too. */
class EntryAndCitationAgreeTest {
    private static final List<String> SURNAMES = List.of(
            "Ito",
            "O’Brien",
            "d'Arcy",
            "Müller-Roth",
            "García Núñez",
            "McRae",
            "Łukasz",
            "Ng",
            "Иванов",
            "Al-Farsi",
            "May",
            "Grant",
            "Case",
            "Young",
            "Ortega y Gasset",
            "Puig i Ferrer",
            "St. Clair",
            "NÚÑEZ");

    @Provide
    Arbitrary<String> surnames() {
        Arbitrary<String> plain = Arbitraries.of(SURNAMES);
        Arbitrary<String> particles = Arbitraries.of(Lexicon.PARTICLE.items());
        return Arbitraries.oneOf(
                plain,
                Combinators.combine(particles, plain).as((particle, name) -> particle + " " + name),
                Combinators.combine(particles, plain)
                        .as((particle, name) -> StringUtils.capitalize(particle) + " " + name));
    }

    @Provide
    Arbitrary<String> dates() {
        return Arbitraries.oneOf(
                Arbitraries.of("2020", "1899", "2020a", "n.d.-b", "in press-a"),
                Arbitraries.of(Stream.of(Lexicon.NO_DATE, Lexicon.IN_PRESS, Lexicon.UNPUBLISHED)
                        .flatMap(list -> list.items().stream())
                        .toList()));
    }

    @Property(seed = "20260116", tries = 200)
    void aPersonLinks(@ForAll("surnames") String surname, @ForAll("dates") String date) {
        String entry = surname + ", K. (" + date + "). *Tides*. Harbour Press.";
        Work work = EntryParser.parse(Passage.of(entry.replace("*", ""))).work();
        Assume.that(!work.issued().isAbsent() && work.authors().size() == 1);
        Assume.that(Folding.key(work.authors().get(0).family()).equals(Folding.key(surname)));
        assertLinks(surname, date, entry);
    }

    @Provide
    Arbitrary<String> bodies() {
        return Arbitraries.of(Lexicon.ORGANISATION.items()).map(StringUtils::capitalize);
    }

    @Property(seed = "20260116", tries = 50)
    void aGroupLinks(@ForAll("bodies") String body, @ForAll("dates") String date) {
        String group = "Inland " + body + " for Tides and Currents";
        String entry = group + ". (" + date + "). *Tides*. Harbour Press.";
        Assume.that(!EntryParser.parse(Passage.of(entry.replace("*", "")))
                .work()
                .issued()
                .isAbsent());
        assertLinks(group, date, entry);
    }

    private static void assertLinks(String name, String date, String entry) {
        Scanned draft = Scanned.of("It ebbs (" + name + ", " + date + "), as " + name + " (" + date + ") saw.", entry);
        assertThat(draft.links()).as(draft.source()).isEqualTo("1 1");
    }
}
