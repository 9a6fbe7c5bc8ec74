package dev.citegate.manuscript;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes notes of the numbered paragraphs under a Notes heading, where raised numbers in the text call them. */
public final class Endnotes {
    private static final String RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    private static final Pattern NUMBER = Pattern.compile("\\[?([\\d" + RAISED_DIGITS + "]{1,3})(?!\\d)[.)\\]]? *");

    private Endnotes() {}

    public static void adopt(Contents contents) {
        List<RawBlock> blocks = contents.blocks;
        int heading = blocks.size() - 1;
        while (heading >= 0 && !isNotesHeading(blocks.get(heading))) {
            heading--;
        }
        if (heading < 0 || blocks.stream().anyMatch(block -> block.kind() == Block.Kind.NOTE)) {
            return;
        }
        List<RawBlock> notes = notesBelow(blocks, heading);
        Set<String> uncalled = notes.stream().map(RawBlock::label).collect(Collectors.toCollection(HashSet::new));
        int count = uncalled.size();
        List<RawBlock> text = new ArrayList<>();
        Map<String, Span> calls = new HashMap<>();
        for (RawBlock block : blocks.subList(0, heading)) {
            text.add(block.with(withCalls(block.passage(), uncalled, calls)));
        }
        if (calls.isEmpty() || calls.size() * 2 < count) {
            return;
        }
        Collections.copy(blocks, text);
        Collections.copy(blocks.subList(heading + 1, blocks.size()), notes);
        calls.forEach(contents::call);
    }

    private static boolean isNotesHeading(RawBlock block) {
        return (block.kind() == Block.Kind.HEADING || block.kind() == Block.Kind.PARAGRAPH)
                && block.text().length() < 20
                && Headings.topic(block.text()) == Headings.Topic.NOTES;
    }

    private static List<RawBlock> notesBelow(List<RawBlock> blocks, int heading) {
        List<RawBlock> notes = new ArrayList<>();
        for (RawBlock block : blocks.subList(heading + 1, blocks.size())) {
            boolean item = block.kind() == Block.Kind.LIST_ITEM && block.label().length() > 1;
            Matcher number = NUMBER.matcher(item ? block.label() : block.text());
            if (block.kind() != Block.Kind.HEADING
                    && number.lookingAt()
                    && (item || number.end() < block.text().length())) {
                Passage passage = item
                        ? block.passage()
                        : block.passage().slice(number.end(), block.text().length());
                notes.add(new RawBlock(Block.Kind.NOTE, block.span(), passage, 0, plain(number.group(1))));
            } else if (block.kind() == Block.Kind.LIST_ITEM && block.label().isEmpty() && !notes.isEmpty()) {
                notes.add(new RawBlock(
                        Block.Kind.NOTE,
                        block.span(),
                        block.passage(),
                        0,
                        notes.get(notes.size() - 1).label()));
            } else {
                break;
            }
        }
        return notes;
    }

    /** A note is called once, so a later number like its own is an exponent. */
    private static Passage withCalls(Passage passage, Set<String> uncalled, Map<String, Span> calls) {
        Passage.Builder builder = new Passage.Builder();
        String text = passage.text();
        int copied = 0;
        int at = 0;
        while (at < text.length()) {
            int end = Scan.forward(
                    at,
                    text.length(),
                    i -> passage.has(Mark.SUPERSCRIPT, i) || RAISED_DIGITS.indexOf(text.charAt(i)) >= 0);
            Matcher number = end > at ? NUMBER.matcher(text).region(at, end) : null;
            if (number != null
                    && number.matches()
                    && !isExponent(text, at)
                    && uncalled.remove(plain(number.group(1)))) {
                Span call = passage.source(at, end);
                builder.append(passage, copied, at).append(String.valueOf(Passage.OBJECT), call, Mark.NOTE_CALL.bit());
                calls.put(plain(number.group(1)), call);
                copied = end;
            }
            at = Math.max(end, at + 1);
        }
        return copied == 0
                ? passage
                : builder.append(passage, copied, text.length()).build();
    }

    /** Raised after a short number or a unit of one or two letters: 10², km². */
    public static boolean isExponent(String text, int at) {
        int start = at;
        while (start > 0
                && at - start < 3
                && Character.isLetterOrDigit(text.charAt(start - 1))
                && text.charAt(start - 1) < 128) {
            start--;
        }
        return at > start && at - start < 3 && !Lexicon.SHORT_WORD.has(text.substring(start, at));
    }

    private static String plain(String digits) {
        return Normalizer.normalize(digits, Normalizer.Form.NFKC);
    }
}
