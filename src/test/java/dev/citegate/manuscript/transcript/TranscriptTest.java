package dev.citegate.manuscript.transcript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.manuscript.Format;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.Edit;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TranscriptTest {
    private static final String SCRAPS =
            "Ito¦é¦林¦ ¦ ¦\n¦1¦1. ¦2) ¦.¦,¦(¦)¦[¦]¦[1]¦*¦_¦`¦<¦>¦<i>¦&¦&amp;¦#¦-¦=¦:¦|¦!¦^¦~¦$¦\\¦“¦+";

    @Provide
    Arbitrary<List<TextRun>> paragraphs() {
        Arbitrary<String> text =
                Arbitraries.of(SCRAPS.split("¦")).list().ofMaxSize(4).map(parts -> String.join("", parts));
        Arbitrary<Integer> marks =
                Arbitraries.of(0, 0, 0, Mark.ITALIC.bit(), Mark.BOLD.bit(), Mark.SUPERSCRIPT.bit(), 3, 5, TextRun.CODE);
        return Combinators.combine(text, marks, Arbitraries.of("", "", "", "https://example.org/a(b)"))
                .as((words, set, target) -> new TextRun(words, set, target, 0))
                .list()
                .ofMaxSize(5);
    }

    /** Corrected paragraphs and the corrected draft are read from the Markdown, so it must say the same. */
    @Property(tries = 300, seed = "7")
    void itsMarkdownReadsAsItsBlocksDo(@ForAll("paragraphs") List<TextRun> runs) {
        Transcript transcript = new Transcript();
        transcript.paragraph(runs);
        transcript.heading(2, runs);
        transcript.row(List.of(runs, runs), 2, true);
        transcript.endTable();
        transcript.quotation(runs);
        transcript.bullet(false, runs);
        transcript.note("1", runs);
        Manuscript draft = transcript.toManuscript("a.docx", Format.DOCX);

        assertThat(shown(draft)).as(draft.source()).isEqualTo(shown(Manuscripts.markdown(draft.source())));
    }

    @Test
    void placesNotesAndUntouchedBlocksFollowTheEdits() {
        Transcript transcript = new Transcript();
        for (String name : List.of("Lin", "Abe", "Ito")) {
            transcript.place(name, false, 0);
            transcript.paragraph(List.of(TextRun.plain(name), new TextRun("1", Mark.NOTE_CALL.bit(), "", 0)));
        }
        transcript.note("1", List.of(TextRun.plain("A note.")));
        Manuscript draft = transcript.toManuscript("a.docx", Format.DOCX);

        Manuscript revised = Manuscripts.revise(
                draft,
                List.of(
                        Edit.delete(new Span(0, 9)),
                        Edit.insert(9, "*Dr* "),
                        Edit.move(new Span(0, 7), Span.at(25), "\n\nLin[^1]")));

        assertThat(shown(revised)).isEqualTo(shown(Manuscripts.markdown(revised.source())));
        assertThat(revised.notes().get(0).calls()).hasSize(3);
        assertThat(revised.layout().places())
                .extracting(place -> place.name() + "@" + place.start())
                .containsExactly("Abe@0", "Ito@14", "Lin@23");
    }

    private static List<String> shown(Manuscript draft) {
        return draft.blocks().stream()
                .map(block -> block.kind() + " " + block.label() + " " + block.text() + " " + marks(block.passage()))
                .toList();
    }

    private static String marks(Passage text) {
        return IntStream.range(0, text.length())
                .filter(at -> " \uFFFC".indexOf(text.text().charAt(at)) < 0)
                .mapToObj(at -> text.source(at, at + 1).start() + ""
                        + Stream.of(Mark.values())
                                .filter(mark -> text.has(mark, at))
                                .toList())
                .collect(Collectors.joining());
    }
}
