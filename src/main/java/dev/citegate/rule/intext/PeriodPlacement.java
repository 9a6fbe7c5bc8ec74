package dev.citegate.rule.intext;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Edit;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The period that ends a sentence stands before its citation instead of after it. */
final class PeriodPlacement implements FormatRule {
    private static final int BLOCK_QUOTATION_WORDS = 40;

    @Override
    public List<Finding> check(Draft draft) {
        return StyledCitation.all(draft).stream()
                .filter(StyledCitation::isParenthetical)
                .flatMap(site -> check(site).stream())
                .toList();
    }

    private Optional<Finding> check(StyledCitation site) {
        Span own = site.shown(site.citation().span());
        int end = site.back(own.start(), "");
        boolean quoted = "\"”".indexOf(site.charAt(end - 1)) >= 0;
        int period = quoted ? end - 2 : end - 1;
        if (!endsSentence(site, period) || !isInRunningText(site, own, quoted) || isSentenceOfItsOwn(site, own)) {
            return Optional.empty();
        }
        int next = site.pastSpaces(own.end());
        char following = site.charAt(next);
        boolean closed = following == '.' || following == '。';
        boolean chinese = site.charAt(period) == '。';
        if (!closed
                && next < site.text().length()
                && !Character.isUpperCase(following)
                && !(chinese && Character.isIdeographic(following))) {
            return Optional.empty();
        }
        Span mark = site.passage().source(period, period + 1);
        List<Edit> edits = new ArrayList<>();
        edits.add(Edit.replace(mark, !chinese && period + 1 == own.start() ? " " : ""));
        if (!closed) {
            edits.add(Edit.insert(site.markers().extent().end(), String.valueOf(site.charAt(period))));
        }
        return Optional.of(error(
                        site.citation().span(),
                        "The sentence's period belongs after “"
                                + site.citation().text() + "”, not before it.")
                .fixedBy(new Fix(
                        edits, site.style().title() + ": a citation stands within the sentence that it supports", "")));
    }

    /** Not the period of an abbreviation, an initial or an ellipsis. */
    private static boolean endsSentence(StyledCitation site, int period) {
        if (site.charAt(period) != '.') {
            return site.charAt(period) == '。';
        }
        int start = period;
        while (Character.isLetter(site.charAt(start - 1))) {
            start--;
        }
        String word = site.text().substring(start, period);
        if (word.isEmpty()) {
            return Character.isDigit(site.charAt(period - 1)) || "%”\"".indexOf(site.charAt(period - 1)) >= 0;
        }
        // A short capitalised word may be an abbreviation that no list knows, such as a botanist's name.
        boolean clipped = word.length() <= 5
                && Character.isUpperCase(word.charAt(0))
                && Character.isLowerCase(word.charAt(word.length() - 1));
        return word.length() > 1 && !clipped && site.charAt(start - 1) != '.' && !Lexicon.isAbbreviation(word);
    }

    /** A block quotation takes its citation after the period, and is often typed as an ordinary paragraph. */
    private static boolean isInRunningText(StyledCitation site, Span own, boolean quoted) {
        Block block = site.citation().block();
        if (block.kind() == Block.Kind.QUOTATION
                || block.kind() == Block.Kind.HEADING
                || block.kind() == Block.Kind.TABLE_CELL) {
            return false;
        }
        if (site.text().length() - own.end() > 1) {
            return true;
        }
        List<Block> blocks = site.draft().manuscript().blocks();
        String lead = block.number() > 1 ? blocks.get(block.number() - 2).text().strip() : "";
        boolean announced = block.kind() == Block.Kind.PARAGRAPH
                && (lead.endsWith(":") || lead.endsWith("：") || lead.endsWith(","));
        boolean paged =
                site.citation().cites().stream().anyMatch(cite -> cite.locator().isPresent());
        boolean longPassage = site.text()
                        .chars()
                        .filter(c -> c == ' ' || Character.isIdeographic(c))
                        .count()
                >= BLOCK_QUOTATION_WORDS;
        boolean epigraph = "\"“".indexOf(site.charAt(0)) >= 0 || site.passage().has(Mark.ITALIC, 0);
        return !announced && !epigraph && !(paged && longPassage && !quoted);
    }

    /** "(See Ito, 2020.)" */
    private static boolean isSentenceOfItsOwn(StyledCitation site, Span own) {
        boolean capital = site.citation()
                .cites()
                .get(0)
                .leadIn()
                .filter(words ->
                        Character.isUpperCase(site.charAt(site.shown(words).start())))
                .isPresent();
        return capital
                || (site.charAt(own.end() - 2) == '.'
                        && site.citation()
                                        .cites()
                                        .get(site.citation().cites().size() - 1)
                                        .span()
                                        .end()
                                < site.citation().span().end() - 1);
    }
}
