package dev.citegate.referee;

import dev.citegate.referee.Objection.Harm;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Every entry is still there, with the words of its names and titles. */
final class EntriesKept {
    private EntriesKept() {}

    static List<Objection> objections(RefList before, Counterparts counterparts, List<Span> vouched) {
        BitSet fromRecord = new BitSet();
        vouched.forEach(span -> fromRecord.set(span.start(), span.end() + 1));
        List<Objection> objections = new ArrayList<>();
        for (Entry entry : before.entries()) {
            List<Entry> later = counterparts.of(entry);
            Optional<String> harm = Optional.empty();
            if (later.isEmpty()) {
                harm = Optional.of("an entry would be lost");
            } else if (!later.get(0).text().equals(entry.text())
                    && fromRecord.get(entry.span().start(), entry.span().end()).isEmpty()) {
                harm = new WordsKept(entry, later.get(0)).harm();
            }
            harm.ifPresent(reason -> objections.add(new Objection(Harm.ENTRY, entry.span(), reason)));
        }
        return objections;
    }
}
