package dev.citegate.rule.numeric;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.CiteMarkers;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.style.Profile;
import dev.citegate.text.Edit;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Writes the numbers of a group anew, in the punctuation that the author has used for it. */
final class NumberWriter {
    private static final int SHORTEST_RANGE = 3;
    private static final String LEVEL = "0123456789–";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

    private final Manuscript manuscript;

    private final NumberGroup group;
    private final boolean ranges;
    private final String dash;
    private final String separator;

    NumberWriter(Manuscript manuscript, Profile style, NumberGroup group) {
        this.manuscript = manuscript;

        this.group = group;
        Optional<NumberGroup.Item> range =
                group.items().stream().filter(item -> item.cites().size() > 1).findFirst();
        this.ranges = style.citations().numbers().ranges() || range.isPresent();
        this.dash =
                range.map(item -> dash(manuscript.source(), item)).orElseGet(() -> hasOwnBrackets(group) ? "]–[" : "–");
        this.separator = ownSeparator(manuscript.source(), group).orElse(separator(style, group, dash));
    }

    /** The edits that give each cite its new number: in rising order, unless pages or markers tie them in place. */
    List<Edit> renumber(ToIntFunction<Cite> numbers) {
        if (!group.isBare()) {
            return group.items().stream()
                    .flatMap(item -> rewrite(item.span(), item.cites(), numbers).stream())
                    .toList();
        }
        List<Edit> edits = new ArrayList<>();
        rewrite(group.digits(), group.cites(), numbers).ifPresent(edits::add);
        Citation last = group.citations().get(group.citations().size() - 1);
        List<Cite> cites = group.cites();
        Citation whole = new Citation(last.family(), last.form(), last.block(), group.span(), group.span(), cites);
        List<Integer> order = IntStream.range(0, cites.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> numbers.applyAsInt(cites.get(i))))
                .toList();
        edits.addAll(CiteMarkers.of(manuscript, whole).reorderTrailing(manuscript.source(), order));
        return edits;
    }

    private Optional<Edit> rewrite(Span span, List<Cite> cites, ToIntFunction<Cite> numbers) {
        int[] sorted = cites.stream().mapToInt(numbers).sorted().distinct().toArray();

        StringJoiner written = new StringJoiner(separator);
        for (int from = 0; from < sorted.length; ) {
            int to = Scan.forward(from + 1, sorted.length, i -> ranges && sorted[i] == sorted[i - 1] + 1);
            boolean range = to - from >= SHORTEST_RANGE;
            written.add(range ? sorted[from] + dash + sorted[to - 1] : String.valueOf(sorted[from]));
            from = range ? to : from + 1;
        }
        String old = span.of(manuscript.source());
        String text = RAISED.indexOf(old.charAt(0)) < 0
                ? written.toString()
                : StringUtils.replaceChars(written.toString(), LEVEL, RAISED);
        return old.equals(text) ? Optional.empty() : Optional.of(Edit.replace(span, text));
    }

    /** What the author has put between two numbers, such as "," or "], [", unless a line ends there. */
    private static Optional<String> ownSeparator(String source, NumberGroup group) {
        List<NumberGroup.Item> items = group.items();
        return items.size() > 1 && group.isBare()
                ? Optional.of(source.substring(
                                items.get(0).span().end(), items.get(1).span().start()))
                        .filter(own -> own.indexOf('\n') < 0)
                : Optional.empty();
    }

    /** The style's separator, within brackets that are escaped if those of the range are. */
    private static String separator(Profile style, NumberGroup group, String dash) {
        String between = style.citations().betweenWorks();
        String escape = dash.startsWith("\\") ? "\\" : "";
        return hasOwnBrackets(group) ? escape + "]" + between + escape + "[" : between;
    }

    /** What stands between the ends of a range, such as "-" or "]–[". */
    private static String dash(String source, NumberGroup.Item range) {
        List<Cite> cites = range.cites();
        return source.substring(
                NumberGroup.digits(cites.get(0)).end(),
                NumberGroup.digits(cites.get(cites.size() - 1)).start());
    }

    private static boolean hasOwnBrackets(NumberGroup group) {
        return group.text().indexOf('[') < group.text().lastIndexOf('[');
    }
}
