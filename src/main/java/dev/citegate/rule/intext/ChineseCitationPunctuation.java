package dev.citegate.rule.intext;

import dev.citegate.citation.Pointer;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Edit;
import dev.citegate.text.Mark;
import dev.citegate.text.Retyping;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The citation of a Chinese work has half-width brackets, or 年 after a bare year. */
final class ChineseCitationPunctuation implements FormatRule {
    @Override
    public String id() {
        return "chinese-citation-form";
    }

    @Override
    public List<Finding> check(Draft draft) {
        List<Finding> findings = new ArrayList<>();
        for (StyledCitation site : StyledCitation.all(draft)) {
            if (site.outerStyle().isChinese()) {
                brackets(site).ifPresent(findings::add);
                site.works()
                        .forEach(cited -> cited.authorDate()
                                .flatMap(pointer -> year(site, pointer))
                                .ifPresent(findings::add));
            }
        }
        return findings;
    }

    /** A full-width bracket brings its own space, so the one typed beside a half-width bracket goes. */
    private Optional<Finding> brackets(StyledCitation site) {
        Span bracket = site.shown(site.citation().bracket());
        List<Edit> edits = new ArrayList<>();
        int open = bracket.start();
        if (site.charAt(open) == '(') {
            site.retype(new Span(isTypedSpace(site, open - 1) ? open - 1 : open, open + 1), "（")
                    .ifPresent(edits::add);
        }
        int close = bracket.end();
        if (site.charAt(close - 1) == ')') {
            boolean spaced = isTypedSpace(site, close)
                    && site.charAt(close + 1) > '\u2E80'
                    && Retyping.isPlain(site.passage(), new Span(close - 1, close + 1));
            site.retype(new Span(close - 1, spaced ? close + 1 : close), "）").ifPresent(edits::add);
        }
        if (edits.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(error(
                        site.citation().span(),
                        "“" + site.citation().text() + "” cites a Chinese work in half-width brackets.")
                .fixedBy(new Fix(edits, site.style().title() + ": the punctuation of a citation is full-width", "")));
    }

    private static boolean isTypedSpace(StyledCitation site, int index) {
        return site.text().startsWith(" ", index)
                && !site.passage().has(Mark.LINE_BREAK, index)
                && Retyping.isPlain(
                        site.passage(),
                        new Span(index, Math.min(index + 2, site.text().length())));
    }

    private Optional<Finding> year(StyledCitation site, Pointer.AuthorDate pointer) {
        Span date = site.shown(pointer.dateSpan());
        int next = site.pastSpaces(date.end());
        Span written = new Span(date.start(), site.charAt(next) == '年' ? next + 1 : date.end());
        String text = written.of(site.text());
        boolean bareYear = pointer.date().isDated() && !Character.isDigit(site.charAt(site.pastSpaces(written.end())));
        if (!bareYear || !(text.endsWith("年") || text.startsWith("民"))) {
            return Optional.empty();
        }
        Finding finding = error(
                site.source(written),
                "The year “" + text + "” should be a bare Western year, "
                        + pointer.date().label() + ".");
        return Optional.of(site.retyped(
                finding,
                written,
                pointer.date().label(),
                site.style().title() + ": years are Western, without 民國 or 年"));
    }
}
