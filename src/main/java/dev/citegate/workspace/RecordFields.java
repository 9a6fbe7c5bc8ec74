package dev.citegate.workspace;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Folding;
import dev.citegate.text.Lines;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The labelled values of a record, whether it is a table, a list of "Label: value" lines, or headings over values. */
final class RecordFields {
    private static final Pattern SEPARATOR = Pattern.compile("\\s*[:：=|\\t]\\s*| [–—-] | (?:is|will be) ");
    private static final Pattern REMARK = Pattern.compile("[(（].*|^(?i:the) |^\\d+[.)] ");

    private final Map<String, String> valueByLabel = new HashMap<>();

    private RecordFields() {}

    static RecordFields of(Manuscript text) {
        RecordFields fields = new RecordFields();
        List<Block> blocks = text.blocks();
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            if (i + 1 < blocks.size() && labels(block, blocks.get(i + 1), text.lines())) {
                fields.put(block.text(), blocks.get(i + 1).text());
            } else if (block.kind() != Block.Kind.TABLE_CELL) {
                fields.putLines(block.passage());
            }
        }
        return fields;
    }

    /** The value under the first of these labels that the record has, or empty. */
    String first(String... labels) {
        return Stream.of(labels)
                .map(label -> valueByLabel.get(Folding.key(label)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }

    private static boolean labels(Block block, Block next, Lines lines) {
        return switch (block.kind()) {
            case TABLE_CELL ->
                lines.line(block.span().start()) == lines.line(next.span().start());
            case HEADING ->
                next.kind() == Block.Kind.PARAGRAPH
                        && !SEPARATOR.matcher(block.text()).find();
            default -> false;
        };
    }

    /** A line without a label of its own continues the one above. */
    private void putLines(Passage passage) {
        List<String> fields = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= passage.length(); i++) {
            if (i == passage.length()
                    || passage.has(Mark.LINE_BREAK, i)
                    || passage.text().startsWith(". ", i)) {
                String line = passage.text().substring(start, i);
                boolean continues =
                        !fields.isEmpty() && !SEPARATOR.matcher(line).find();
                fields.add(continues ? fields.remove(fields.size() - 1) + line : line);
                start = i;
            }
        }
        for (String field : fields) {
            String[] halves = SEPARATOR.split(StringUtils.strip(field, "|. "), 2);
            if (halves.length == 2) {
                put(halves[0], halves[1]);
            }
        }
    }

    private void put(String label, String value) {
        valueByLabel.putIfAbsent(
                Folding.key(REMARK.matcher(label.strip()).replaceAll("")), StringUtils.strip(value.strip(), "\"'"));
    }
}
