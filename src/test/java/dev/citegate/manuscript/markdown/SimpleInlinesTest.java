package dev.citegate.manuscript.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.commonmark.internal.InlineParserImpl;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.junit.jupiter.api.Test;

class SimpleInlinesTest {
    private static final List<String> PIECES = List.of(
            "*",
            "*",
            "**",
            " ",
            " ",
            " ",
            "Ito",
            "2020",
            "a b",
            ".",
            ", ",
            "(",
            ")",
            "[",
            "]",
            "!",
            "_",
            "\\",
            "&",
            "&amp;",
            "<sup>",
            "</sup>",
            "<",
            ">",
            "^",
            "~",
            "$",
            "$x$",
            "@x>",
            "<5",
            "`",
            "\n",
            "  \n",
            "\t",
            "\u00A0",
            "–",
            "“",
            "文",
            "é",
            " *Rest* ",
            " **4**,",
            "\n\n[Ito]: x\n\n",
            "\n\n> ",
            "\n\n- ",
            "\n\n# ");

    @Test
    void givesTheTreeThatTheFullParserGives() {
        Random random = new Random(1);
        Parser full = builder().build();
        for (int i = 0; i < 3000; i++) {
            StringBuilder pieces = new StringBuilder();
            random.ints(1 + i % 12, 0, PIECES.size()).forEach(piece -> pieces.append(PIECES.get(piece)));
            String source = pieces.toString();
            char[] input = source.toCharArray();
            Parser quick = builder()
                    .inlineParserFactory(context -> new SimpleInlines(
                            input, new Signs(input), source.contains("]:"), new InlineParserImpl(context)))
                    .build();

            assertThat(outline(quick.parse(source))).as(source).isEqualTo(outline(full.parse(source)));
        }
    }

    private static Parser.Builder builder() {
        return Parser.builder()
                .customInlineContentParserFactory(new InlineMaths())
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES);
    }

    private static String outline(Node node) {
        StringBuilder outline = new StringBuilder(node.getClass().getSimpleName() + node.getSourceSpans() + "(");
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
            outline.append(outline(child));
        }
        return outline + ")";
    }
}
