package dev.citegate.verify.judge;

import dev.citegate.catalog.library.Identifiers;
import dev.citegate.text.Folding;
import dev.citegate.verify.Coverage;
import dev.citegate.work.Work;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that was looked up for one draft. A work finds its part by what corrections leave alone, the letters of its title
 * and its identifier, so the evidence serves every later pass.
 */
public final class Evidence {
    private final Map<String, WorkEvidence> byWork = new HashMap<>();
    private final Coverage coverage;

    Evidence(List<WorkEvidence> gathered, Coverage coverage) {
        this.coverage = coverage;
        gathered.forEach(evidence -> keys(evidence.asked()).forEach(key -> byWork.putIfAbsent(key, evidence)));
    }

    WorkEvidence about(Work work) {
        return byWork.isEmpty()
                ? WorkEvidence.empty(work)
                : keys(work).stream()
                        .flatMap(key -> Stream.ofNullable(byWork.get(key)))
                        .findFirst()
                        .map(evidence -> evidence.about(work))
                        .orElseGet(() -> WorkEvidence.empty(work));
    }

    Coverage coverage() {
        return coverage;
    }

    /** From the most telling to the least, so that two works of one title each find their own. */
    private static List<String> keys(Work work) {
        String title = Folding.key(work.title());
        String ids = String.join(" ", Identifiers.of(work));
        String who = Folding.key(work.firstSurname());
        String described =
                title + "|" + who + "|" + work.issued().year() + "|" + (title.isEmpty() ? work.volume() : "");
        return Stream.of(described + "|" + ids, described, title.isEmpty() ? "" : title + "|" + ids, ids, title)
                .filter(key -> !key.isEmpty())
                .toList();
    }
}
