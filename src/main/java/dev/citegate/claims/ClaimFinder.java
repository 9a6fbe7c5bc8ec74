package dev.citegate.claims;

import dev.citegate.citation.InTextList;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Locks;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Sentences;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the claim that each citation of a paragraph backs. */
final class ClaimFinder {
    /** Past this a "sentence" is a list or unpunctuated text, and each clause stands for itself. */
    private static final int LONGEST_SENTENCE = 2000;

    private final String source;
    private final Block block;
    private final List<CitationGroup> groups;
    private final Optional<Block> quotedBelow;
    private final String prose;
    private final Language language;

    private ClaimFinder(String source, Block block, List<CitationGroup> groups, Optional<Block> quotedBelow) {
        this.source = source;
        this.block = block;
        this.groups = groups;
        this.quotedBelow = quotedBelow;
        char[] text = block.text().toCharArray();
        groups.forEach(group -> Arrays.fill(text, group.at().start(), group.at().end(), ' '));
        prose = new String(text);
        language = Language.of(prose);
    }

    static List<Claim> in(Manuscript manuscript, InTextList citations) {
        Map<Integer, List<CitationGroup>> groups = CitationGroup.byBlock(manuscript, citations);
        List<Block> blocks = manuscript.blocks();
        List<Claim> claims = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            List<CitationGroup> own = groups.get(block.number());
            if (own != null && block.kind() != Block.Kind.TABLE_CELL && block.kind() != Block.Kind.HEADING) {
                Optional<Block> quotedBelow = blocks.subList(i + 1, blocks.size()).stream()
                        .findFirst()
                        .filter(next -> next.kind() == Block.Kind.QUOTATION && !groups.containsKey(next.number()))
                        .filter(next -> block.text().endsWith(":"));
                new ClaimFinder(manuscript.source(), block, own, quotedBelow).addTo(claims);
            }
        }
        return claims;
    }

    private void addTo(List<Claim> claims) {
        List<Span> sentences = isBlockQuotation()
                ? List.of(new Span(0, prose.length()))
                : Quotations.unbroken(Sentences.of(block.passage()), Locks.quoted(prose));
        int next = 0;
        for (int s = 0; s < sentences.size(); s++) {
            // A citation after the period still belongs to the sentence that it follows.
            Span sentence = sentences.get(s);
            while (s + 1 < sentences.size()
                    && Folding.key(sentences.get(s + 1).of(prose)).isEmpty()) {
                sentence = sentence.cover(sentences.get(++s));
            }
            int first = next;
            while (next < groups.size() && groups.get(next).at().start() < sentence.end()) {
                next++;
            }
            Span before = s == 0 ? sentence : sentences.get(s - 1);
            for (int i = first; i < next; i++) {
                int start = i == first ? sentence.start() : boundary(groups.get(i - 1), groups.get(i));
                int end = i == next - 1 ? sentence.end() : boundary(groups.get(i), groups.get(i + 1));
                Span clause = new Span(start, Math.max(start, end))
                        .cover(groups.get(i).at());
                claims.add(
                        claim(groups.get(i), sentence.length() > LONGEST_SENTENCE ? clause : sentence, clause, before));
            }
        }
    }

    private Claim claim(CitationGroup group, Span sentence, Span clause, Span before) {
        String words = sentence.of(prose);
        boolean leans = before.length() <= LONGEST_SENTENCE && Cue.in(words).contains(Cue.BACK_REFERENCE);
        Optional<String> below =
                quotedBelow.filter(quoted -> clause.end() == prose.length()).map(Block::text);
        int bracket = Math.max(
                group.at().start(),
                Math.min(
                        group.at().end(),
                        block.passage()
                                .indexAt(group.citations().get(0).bracket().start())));
        return new Claim(
                group.citations(),
                block.passage().source(sentence),
                Claim.shown(block.passage(), sentence, source),
                words + " " + (leans ? before.of(prose) : "") + " " + below.orElse(""),
                clause.of(prose),
                block.text().substring(clause.start(), bracket),
                language,
                Stream.concat(quotations(group, clause).stream(), below.stream())
                        .toList());
    }

    /** Words between two citations go to the second, unless each citation opens its own words. */
    private int boundary(CitationGroup left, CitationGroup right) {
        return left.leads(block.text()) && right.leads(block.text())
                ? right.at().start()
                : left.at().end();
    }

    private List<String> quotations(CitationGroup group, Span clause) {
        String reach = prose.substring(
                clause.start(),
                group.leads(block.text()) ? clause.end() : group.at().start());
        return isBlockQuotation() ? List.of(StringUtils.normalizeSpace(reach)) : Quotations.direct(reach);
    }

    /** Set off, with its one citation at the end. */
    private boolean isBlockQuotation() {
        return block.kind() == Block.Kind.QUOTATION
                && groups.size() == 1
                && !groups.get(0).leads(block.text())
                && Folding.key(prose.substring(groups.get(0).at().end())).isEmpty();
    }
}
