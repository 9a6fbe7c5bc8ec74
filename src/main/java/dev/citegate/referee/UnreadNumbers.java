package dev.citegate.referee;

import dev.citegate.citation.Citation;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.referee.Objection.Harm;
import dev.citegate.reference.Entry;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the numbers that were not read as citations and may be some, so that they would go stale with their entries' labels. */
final class UnreadNumbers {
    /** In square brackets, or straight after a word or its punctuation. */
    private static final Pattern SET_OFF = Pattern.compile(
            "(?<=\\[)\\d{1,4}+(?=(?:[,–-] ?\\d{1,4}+){0,20}])|(?<=[\\p{L})\\]”\"]{3}[.,;:”\"]{0,2})\\d{1,3}+(?![.,]\\d{3}|[\\p{L}%])");
    /** "From [3]" in an entry, a comment, a formula or code. */
    private static final Pattern AFTER_WORD = Pattern.compile("(?<=\\p{L}{2} \\[)\\d{1,4}+(?=])");
    /** Where superscripts are flattened: "web data 3, and", or "was 1.58.30 This". */
    private static final Pattern FLATTENED = Pattern.compile(
            "(?<=\\p{L}{2} )\\d{1,3}+(?=[,;:)](?: |$)|$)|(?<=(?:\\d\\.\\d{1,3}|\\d\\p{L})\\.)\\d{1,3}+(?= \\p{Lu}|$)");

    private static final Pattern ONLY_NUMBERS = Pattern.compile("[\\d,;– -]++");
    private static final Pattern NUMBER = Pattern.compile("\\d++");
    private static final int LONGEST_HEADING = 20;

    private final Snapshot draft;
    private final Manuscript manuscript;
    private final Map<String, Entry> relabelled;

    /** @param relabelled the entries that lose their labels, by those labels */
    UnreadNumbers(Snapshot draft, Map<String, Entry> relabelled) {
        this.draft = draft;
        this.manuscript = draft.manuscript();
        this.relabelled = relabelled;
    }

    List<Objection> objections() {
        BitSet read = Span.offsetsOf(Stream.concat(
                draft.citations().citations().stream().map(Citation::span),
                draft.references().entries().stream()
                        .flatMap(entry -> entry.label().stream())
                        .map(Entry.Label::span)));
        Stream<Span> anywhere =
                AFTER_WORD.matcher(manuscript.source()).results().map(found -> new Span(found.start(), found.end()));
        return Stream.of(inProse(), inSourceColumns(), anywhere)
                .flatMap(numbers -> numbers)
                .filter(number -> !read.get(number.start()))
                .distinct()
                .flatMap(number -> objection(number).stream())
                .toList();
    }

    private Optional<Objection> objection(Span number) {
        String digits = manuscript
                .blockAround(number)
                .map(block -> block.passage().text(number))
                .filter(relabelled::containsKey)
                .orElseGet(() -> number.of(manuscript.source()));
        return Optional.ofNullable(relabelled.get(digits))
                .map(entry -> new Objection(
                        Harm.UNCERTAIN_CITATION,
                        List.of(number, entry.span()),
                        "the “" + digits + "” at " + manuscript.place(number.start())
                                + " was not read as a citation, and may stand for "
                                + entry.work().shortName()));
    }

    private Stream<Span> inProse() {
        boolean flat = draft.citations().citations().stream()
                .anyMatch(citation -> citation.form() == Citation.Form.SUPERSCRIPT
                        && NUMBER.matcher(citation.span().of(manuscript.source()))
                                .matches());
        return draft.references()
                .outside(manuscript)
                .flatMap(block -> Stream.concat(
                                in(block, SET_OFF).filter(found -> isSetOff(block.passage(), found.start())),
                                flat && block.kind() != Block.Kind.HEADING
                                        ? in(block, FLATTENED).filter(found -> !isLabelled(block, found.start()))
                                        : Stream.empty())
                        .map(found -> block.passage().source(found)));
    }

    /** The bare numbers below a heading such as "Ref.". Columns are counted from the right, where sources stand. */
    private Stream<Span> inSourceColumns() {
        List<Span> numbers = new ArrayList<>();
        BitSet columns = new BitSet();
        Map<Integer, List<Block>> rows = manuscript.blocks().stream().collect(Collectors.groupingBy(this::line));
        for (Block block : manuscript.blocks()) {
            if (block.kind() != Block.Kind.TABLE_CELL) {
                columns.clear();
                continue;
            }
            List<Block> row = rows.getOrDefault(line(block), List.of(block));
            int column = row.get(row.size() - 1).number() - block.number();
            if (block.text().length() <= LONGEST_HEADING
                    && Stream.of(Folding.words(block.text()).split(" ")).anyMatch(Lexicon.SOURCE_COLUMN::has)) {
                columns.set(column);
            } else if (columns.get(column) && ONLY_NUMBERS.matcher(block.text()).matches()) {
                in(block, NUMBER).forEach(found -> numbers.add(block.passage().source(found)));
            }
        }
        return numbers.stream();
    }

    private int line(Block block) {
        return manuscript.lines().line(block.span().start());
    }

    private static Stream<MatchResult> in(Block block, Pattern pattern) {
        return pattern.matcher(block.text()).results();
    }

    /** A number that is level with the letters before it is part of their word, as in "COX2". */
    private static boolean isSetOff(Passage passage, int index) {
        return !passage.has(Mark.SUBSCRIPT, index)
                && (passage.has(Mark.SUPERSCRIPT, index)
                        || !Character.isLetter(passage.text().charAt(index - 1)));
    }

    /** "Step 2:" and "March 3," have numbers of their own. */
    private static boolean isLabelled(Block block, int index) {
        String text = block.text();
        String word = text.substring(Scan.before(text, index - 1, Character::isLetter), index - 1);
        return text.charAt(index - 1) == ' '
                && (Lexicon.NUMBER_LABEL.has(Folding.key(word))
                        || (Character.isUpperCase(word.charAt(0)) && block.kind() != Block.Kind.TABLE_CELL));
    }
}
