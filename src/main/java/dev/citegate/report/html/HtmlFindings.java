package dev.citegate.report.html;

import dev.citegate.audit.Audit;
import dev.citegate.report.Repeats;
import dev.citegate.report.ReportWording;
import dev.citegate.report.View;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import dev.citegate.text.Ids;
import java.util.ArrayList;
import java.util.List;

/** What is left for the author, by severity. Each card has a number, which also flags its places in the manuscript. */
record HtmlFindings(List<Group> groups, int count, int ignored) {
    /** The findings of one severity; {@code count} includes repeats. */
    record Group(String severity, String title, long count, List<Card> cards) {}

    record Card(
            String id,
            int number,
            String rule,
            List<Phrase> message,
            List<Phrase> suggestion,
            Anchors.PlaceList places) {}

    public boolean hasIgnored() {
        return ignored > 0;
    }

    static HtmlFindings of(Audit audit, Anchors anchors, HtmlManuscript manuscript) {
        List<Repeats> all = Repeats.of(audit.remaining());
        List<Group> groups = new ArrayList<>();
        int number = 0;
        for (Severity severity : Severity.values()) {
            List<Card> cards = new ArrayList<>();
            for (Repeats repeats : all) {
                if (repeats.first().severity() == severity) {
                    Card card = card(++number, repeats, anchors);
                    cards.add(card);
                    repeats.findings().forEach(finding -> manuscript.mark(finding, flag(card, finding)));
                }
            }
            if (!cards.isEmpty()) {
                groups.add(new Group(
                        Ids.of(severity), ReportWording.group(severity), View.CORRECTED.count(audit, severity), cards));
            }
        }
        return new HtmlFindings(groups, audit.remaining().size(), audit.ignored());
    }

    private static Card card(int number, Repeats repeats, Anchors anchors) {
        return new Card(
                anchors.id("finding", number),
                number,
                repeats.first().rule(),
                Phrase.of(repeats.message()),
                Phrase.of(repeats.first().suggestion()),
                anchors.places(repeats.findings().stream()
                        .map(finding -> finding.span().start())
                        .toList()));
    }

    private static MarkedText.Flag flag(Card card, Finding finding) {
        return new MarkedText.Flag(
                String.valueOf(card.number()),
                Ids.of(finding.severity()),
                ReportWording.group(finding.severity()),
                card.id());
    }
}
