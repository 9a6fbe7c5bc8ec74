package dev.citegate.manuscript.markdown;

import dev.citegate.manuscript.Marker;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.AbstractBlockParserFactory;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;

/** Whole lines that hold no prose: comments, display maths, scripts. Blank lines within them do not end them. */
final class HiddenBlock extends CustomBlock {
    private record Fence(String opener, String closer) {}

    private static final Fence COMMENT = new Fence("<!--", "-->");
    private static final List<Fence> FENCES = List.of(
            COMMENT,
            new Fence("$$", "$$"),
            new Fence("<pre", "</pre>"),
            new Fence("<script", "</script>"),
            new Fence("<style", "</style>"));

    /** Starts a hidden block only where it is closed and no text shares its last line. */
    static final class Factory extends AbstractBlockParserFactory {
        private final String input;
        private final Map<Fence, Integer> nextCloser = new HashMap<>();

        Factory(String input) {
            this.input = input;
        }

        @Override
        public BlockStart tryStart(ParserState state, MatchedBlockParser matched) {
            int start = lineStart(state) + state.getNextNonSpaceIndex();
            boolean inParagraph = state.getActiveBlockParser().getBlock() instanceof Paragraph;
            if (inParagraph && followsItsCitation(start)) {
                return BlockStart.none();
            }
            for (Fence fence : FENCES) {
                int end = endOfLines(fence, start);
                if (end > 0 && !(inParagraph && fence.opener.equals("$$") && isAloneOnLine(start + 2))) {
                    return BlockStart.of(new Until(end)).atIndex(state.getNextNonSpaceIndex());
                }
            }
            return BlockStart.none();
        }

        /** A source marker that was wrapped onto a line of its own is still part of the sentence above. */
        private boolean followsItsCitation(int start) {
            return input.startsWith("<!--ref:", start) || input.startsWith("<!--anchor:", start);
        }

        private int endOfLines(Fence fence, int start) {
            int at = start;
            while (input.startsWith(fence.opener, at)) {
                int closer = closer(fence, at + fence.opener.length());
                if (closer < 0) {
                    return -1;
                }
                at = Scan.past(input, closer + fence.closer.length(), " \t");
                if (isAloneOnLine(at)) {
                    return at;
                }
            }
            return -1;
        }

        /** Remembers the last search, so that many openers before one far closer cost one pass. */
        private int closer(Fence fence, int from) {
            int known = nextCloser.getOrDefault(fence, 0);
            if (known >= 0 && known < from) {
                known = input.indexOf(fence.closer, from);
                nextCloser.put(fence, known);
            }
            return known;
        }

        private boolean isAloneOnLine(int from) {
            int at = Scan.past(input, from, " \t");
            return at == input.length() || input.charAt(at) == '\n' || input.charAt(at) == '\r';
        }
    }

    private static final class Until extends AbstractBlockParser {
        private final HiddenBlock block = new HiddenBlock();
        private final int end;

        Until(int end) {
            this.end = end;
        }

        @Override
        public HiddenBlock getBlock() {
            return block;
        }

        @Override
        public BlockContinue tryContinue(ParserState state) {
            return lineStart(state) < end ? BlockContinue.atIndex(state.getIndex()) : BlockContinue.none();
        }
    }

    private static int lineStart(ParserState state) {
        return state.getLine().getSourceSpan().getInputIndex();
    }

    /** The comments in a stretch of source. */
    static List<Marker> comments(String source, Span span) {
        List<Marker> found = new ArrayList<>();
        String text = span.of(source);
        int open = text.stripLeading().startsWith(COMMENT.opener) ? text.indexOf(COMMENT.opener) : -1;
        while (open >= 0) {
            int close = text.indexOf(COMMENT.closer, open + COMMENT.opener.length());
            if (close < 0) {
                break;
            }
            found.add(new Marker(
                    new Span(span.start() + open, span.start() + close + COMMENT.closer.length()),
                    text.substring(open + COMMENT.opener.length(), close).strip()));
            open = text.indexOf(COMMENT.opener, close);
        }
        return found;
    }
}
