package dev.citegate.catalog.library;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Folding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Puts together the works that a bibliography gives field by field, in a table or in notes such as "Year: 2021". */
final class LabelledWorks {
    private LabelledWorks() {}

    /** "Lin & Park (2021). Title", or empty if the fields name no author or no title. */
    static String inBrief(Map<String, String> byLabel, String heading) {
        Function<String, String> first = labels -> Stream.of(labels.split(" "))
                .map(label -> byLabel.getOrDefault(label, ""))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
        String names = first.apply("authors author authorsyear authoryear 作者 study citation reference source");
        String year = first.apply("year 年份");
        String title = StringUtils.defaultIfEmpty(first.apply("title 標題 标题 題名"), heading);
        return names.isEmpty() || title.isEmpty()
                ? ""
                : names + (year.isEmpty() || names.contains(year) ? "" : " (" + year + ")") + ". " + title;
    }

    /** The rows of a table, each with its cells under the folded heads of their columns. */
    static List<Map<String, Block>> rows(List<Block> cells, Manuscript list) {
        Map<Integer, List<Block>> byLine = cells.stream()
                .collect(Collectors.groupingBy(
                        cell -> list.lines().line(cell.span().start()), TreeMap::new, Collectors.toList()));
        Map<Integer, String> heads = new HashMap<>();
        List<Map<String, Block>> rows = new ArrayList<>();
        byLine.forEach((line, row) -> {
            if (!byLine.containsKey(line - 1) && !byLine.containsKey(line - 2)) {
                heads.clear();
                row.forEach(cell -> heads.put(column(cell, list.source()), Folding.key(cell.text())));
            } else {
                Map<String, Block> labelled = new TreeMap<>();
                row.forEach(cell -> labelled.putIfAbsent(heads.getOrDefault(column(cell, list.source()), ""), cell));
                rows.add(labelled);
            }
        });
        return rows;
    }

    /** An empty cell is no block, so the bars are counted. */
    private static int column(Block cell, String source) {
        int start = cell.span().start();
        return StringUtils.countMatches(source.substring(source.lastIndexOf('\n', start) + 1, start), '|');
    }
}
