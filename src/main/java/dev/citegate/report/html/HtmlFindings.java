package dev.citegate.report.html;

import dev.citegate.audit.Audit;
import dev.citegate.report.Repeats;
import dev.citegate.report.View;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import dev.citegate.text.Ids;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The findings by severity. Each that is left to the author has a number, which also flags its places in the text. */
record HtmlFindings(List<Group> groups, int count, int ignored) {
    private static final int FIRST_STEPS = 3;

    /** The findings of one severity; the counts include repeats. */
    record Group(
            String severity, String title, int count, List<Card> cards, int correctable, List<Correctable> folded) {
        public boolean hasCards() {
            return !cards.isEmpty();
        }

        public boolean hasFolded() {
            return !folded.isEmpty();
        }
    }

    /** Findings that are alike; {@code others} are those with a message or advice of their own. */
    record Card(String id, int number, String severity, String rule, Advice first, List<Advice> others) {
        public boolean hasOthers() {
            return !others.isEmpty();
        }

        public int otherCount() {
            return others.size();
        }
    }

    record Advice(List<Phrase> message, List<Phrase> suggestion, Anchors.PlaceList places) {}

    /** Findings that a correction mends, with the id of its row. */
    record Correctable(String rule, Advice advice, Optional<String> row) {}

    public boolean hasIgnored() {
        return ignored > 0;
    }

    /** The gravest of what the author has to do by hand. */
    public List<Card> firstSteps() {
        return groups.stream()
                .flatMap(group -> group.cards.stream())
                .limit(FIRST_STEPS)
                .toList();
    }

    public Optional<Integer> furtherSteps() {
        return Optional.of(groups.stream().mapToInt(group -> group.cards.size()).sum() - FIRST_STEPS)
                .filter(further -> further > 0);
    }

    static HtmlFindings of(
            Audit audit,
            View view,
            HtmlCorrections corrections,
            Anchors anchors,
            HtmlManuscript manuscript,
            Function<String, List<Phrase>> suggestions) {
        Function<List<Finding>, Advice> advice = same -> new Advice(
                Phrase.of(new Repeats(same).message()),
                suggestions.apply(same.get(0).suggestion()),
                anchors.places(same.stream().map(Finding::span).toList()));
        List<Finding> all = view.findings(audit);
        List<Group> groups = new ArrayList<>();
        int number = 0;
        for (Severity severity : Severity.values()) {
            List<Finding> found = all.stream()
                    .filter(finding -> finding.severity() == severity)
                    .toList();
            List<Finding> mended =
                    found.stream().filter(finding -> finding.fix().isPresent()).toList();
            List<Card> cards = new ArrayList<>();
            for (Repeats repeats : Repeats.of(
                    found.stream().filter(finding -> finding.fix().isEmpty()).toList())) {
                Card card = card(++number, repeats, anchors, advice);
                cards.add(card);
                repeats.findings().forEach(finding -> manuscript.mark(finding, flag(card)));
            }
            List<Correctable> folded = alike(mended).stream()
                    .map(same ->
                            new Correctable(same.get(0).rule(), advice.apply(same), corrections.rowOf(same.get(0))))
                    .toList();
            if (!found.isEmpty()) {
                String id = Ids.of(severity);
                groups.add(new Group(id, StringUtils.capitalize(id) + "s", found.size(), cards, mended.size(), folded));
            }
        }
        return new HtmlFindings(groups, all.size(), audit.ignored());
    }

    private static Card card(int number, Repeats repeats, Anchors anchors, Function<List<Finding>, Advice> advice) {
        List<Advice> each = alike(repeats.findings()).stream().map(advice).toList();
        Finding first = repeats.first();
        return new Card(
                anchors.id("finding", number),
                number,
                Ids.of(first.severity()),
                first.rule(),
                each.get(0),
                each.subList(1, each.size()));
    }

    private static List<List<Finding>> alike(List<Finding> findings) {
        Map<List<String>, List<Finding>> byWords = findings.stream()
                .collect(Collectors.groupingBy(
                        finding -> List.of(finding.rule(), finding.message(), finding.suggestion()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return List.copyOf(byWords.values());
    }

    private static MarkedText.Flag flag(Card card) {
        return new MarkedText.Flag(
                String.valueOf(card.number), card.severity, StringUtils.capitalize(card.severity), card.id);
    }
}
