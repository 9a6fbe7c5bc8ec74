package dev.citegate.report.html;

import dev.citegate.audit.Grading;
import dev.citegate.audit.Scorecard;
import dev.citegate.text.Ids;
import dev.citegate.text.Passage;
import dev.citegate.verify.claim.Grounding;
import dev.citegate.verify.claim.Groundings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Each claim beside its source's words, the worst verdict first. */
record HtmlClaims(List<Group> groups) {
    private static final int LONGEST_QUOTE = 600;

    /** A group that is not {@code doubted} starts folded. */
    record Group(String verdict, String title, boolean doubted, int count, List<Card> cards) {}

    record Card(String id, Anchors.Place place, String source, String claim, String reason, Optional<Quote> passage) {}

    record Quote(String text, String place) {}

    static Optional<HtmlClaims> of(Groundings groundings, Anchors anchors, HtmlManuscript manuscript) {
        List<Group> groups = new ArrayList<>();
        int number = 0;
        for (Grounding.Verdict verdict : Grounding.Verdict.values()) {
            boolean doubted = verdict.compareTo(Grounding.Verdict.UNVERIFIABLE) > 0;
            List<Card> cards = new ArrayList<>();
            for (Grounding grounding : groundings.with(verdict)) {
                Card card = card(anchors.id("claim", ++number), grounding, anchors);
                cards.add(card);
                Optional.of(Grading.grounding(verdict))
                        .filter(grade -> grade != Scorecard.Grade.UNKNOWN)
                        .ifPresent(grade -> manuscript.flag(
                                grounding.cite().span(),
                                new MarkedText.Flag(
                                        grade.symbol(), "claim " + Ids.of(verdict), verdict.title(), card.id())));
            }
            if (!cards.isEmpty()) {
                groups.add(0, new Group(Ids.of(verdict), verdict.title(), doubted, cards.size(), cards));
            }
        }
        return groups.isEmpty() ? Optional.empty() : Optional.of(new HtmlClaims(groups));
    }

    private static Card card(String id, Grounding grounding, Anchors anchors) {
        return new Card(
                id,
                anchors.place(grounding.cite().span()),
                grounding.source(),
                quote(grounding.text()),
                grounding.reason(),
                grounding.passage().map(passage -> new Quote(quote(passage.text()), passage.place())));
    }

    private static String quote(String text) {
        return StringUtils.abbreviate(text, "…", LONGEST_QUOTE).replace(Passage.OBJECT, '…');
    }
}
