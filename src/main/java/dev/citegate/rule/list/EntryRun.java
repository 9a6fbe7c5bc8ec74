package dev.citegate.rule.list;

import dev.citegate.reference.Entry;
import dev.citegate.style.ListOrder;
import dev.citegate.style.Strokes;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What moves as one in a list: an entry, and those below it that repeat its authors with a dash.
 *
 * @param position its place among the runs of its group, from 0
 */
record EntryRun(int position, List<Entry> entries) {
    static List<EntryRun> of(List<Entry> group) {
        List<EntryRun> runs = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= group.size(); i++) {
            if (i == group.size() || !opensWithDash(group.get(i))) {
                runs.add(new EntryRun(runs.size(), group.subList(start, i)));
                start = i;
            }
        }
        return runs;
    }

    /** Each entry as a run of its own. */
    List<EntryRun> singly() {
        return IntStream.range(0, entries.size())
                .mapToObj(i -> new EntryRun(i, List.of(entries.get(i))))
                .toList();
    }

    Entry head() {
        return entries.get(0);
    }

    Work work() {
        return head().work();
    }

    Span extent() {
        return head().extent().cover(entries.get(entries.size() - 1).extent());
    }

    /** As a person would point to it: "Ito (2020)", "周子晴 (2021) [8 strokes]". */
    String name() {
        String heading = ListOrder.heading(work());
        return work().shortName() + (Folding.hasHan(heading) ? " [" + Strokes.ofSurname(heading) + " strokes]" : "");
    }

    static boolean opensWithDash(Entry entry) {
        return !entry.text().isEmpty() && "—–-_⸺⸻―─".indexOf(entry.text().charAt(0)) >= 0;
    }
}
