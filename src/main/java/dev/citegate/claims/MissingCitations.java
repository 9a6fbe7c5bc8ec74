package dev.citegate.claims;

import dev.citegate.citation.InTextList;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.RefList;
import dev.citegate.verify.claim.Omission;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Finds the sentences and paragraphs of an English draft that need a citation and have none. */
public final class MissingCitations {
    /** Shorter paragraphs are transitions. */
    private static final int FEWEST_WORDS = 30;

    /** An opening may set the scene at some length. */
    private static final int FEWEST_OPENING_WORDS = 50;

    /** Under a heading that names a subject, citations belong if this share of the other paragraphs has them. */
    private static final double USUALLY_CITED = 0.6;

    /** A paragraph of running text, and whether it is long enough to hold more than a transition. */
    private record Prose(
            Block block, SectionRole role, ProseParagraph paragraph, boolean opening, boolean substantial) {
        List<String> chapter() {
            List<String> path = block.section().path();
            return path.subList(0, Math.min(2, path.size()));
        }
    }

    private MissingCitations() {}

    public static List<Omission> in(Manuscript manuscript, RefList references, InTextList citations) {
        List<Prose> all = prose(manuscript, references, new CitedPlaces(manuscript, citations));
        Map<List<String>, List<Prose>> chapters = all.stream()
                .filter(prose -> prose.substantial && prose.role == SectionRole.TOPICAL)
                .collect(Collectors.groupingBy(Prose::chapter));
        Set<List<String>> citing = chapters.keySet().stream()
                .filter(chapter -> isUsuallyCited(chapters.getOrDefault(chapter, List.of())))
                .collect(Collectors.toCollection(HashSet::new));
        if (!citations.isEmpty()) {
            citing.addAll(leadingChapters(all));
        }
        List<Omission> found = new ArrayList<>();
        boolean vouchedFor = false;
        for (int i = 0; i < all.size(); i++) {
            Prose prose = all.get(i);
            Prose before = all.get(Math.max(0, i - 1));
            boolean follows = i > 0 && before.block.section().equals(prose.block.section());
            if (follows && vouchedFor && prose.block.kind() == Block.Kind.LIST_ITEM) {
                continue;
            }
            vouchedFor = prose.paragraph.vouchesForList();
            List<Omission> claims = prose.paragraph.claims(prose.opening, () -> follows && before.paragraph.isCited());
            boolean expected = prose.role == SectionRole.BACKGROUND
                    || (prose.role == SectionRole.TOPICAL && citing.contains(prose.chapter()));
            List<Omission> own =
                    claims.isEmpty() && expected && isBare(prose) ? List.of(prose.paragraph.whole()) : claims;
            // In another language the signs of the authors' own work would go unseen.
            if (!own.isEmpty() && Language.of(prose.block.text()) == Language.ENGLISH) {
                found.addAll(own);
            }
        }
        return found;
    }

    /** Whatever their headings, the first chapter, and a second before the methods, are there to review what is known. */
    private static List<List<String>> leadingChapters(List<Prose> all) {
        List<Prose> body = all.stream().filter(Prose::substantial).toList();
        int methods = body.stream().map(Prose::role).toList().indexOf(SectionRole.OWN);
        return body.stream()
                .limit(Math.max(1, methods))
                .map(Prose::chapter)
                .distinct()
                .limit(2)
                .toList();
    }

    private static boolean isBare(Prose prose) {
        return prose.substantial && !prose.paragraph.isCited() && !prose.paragraph.isOwn();
    }

    private static boolean isUsuallyCited(List<Prose> chapter) {
        long cited = chapter.stream().filter(prose -> prose.paragraph.isCited()).count();
        return cited > 1 && cited >= USUALLY_CITED * (chapter.size() - 1);
    }

    private static List<Prose> prose(Manuscript manuscript, RefList references, CitedPlaces cited) {
        List<Block> blocks = manuscript.blocks();
        List<SectionRole> roles = SectionRole.of(blocks);
        List<Prose> prose = new ArrayList<>();
        boolean opening = true;
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            SectionRole role = roles.get(i);
            if (role != SectionRole.EXEMPT
                    && role != SectionRole.ABSTRACT
                    && isRunningText(block)
                    && !references.covers(block.span().start())) {
                int fewest = opening ? FEWEST_OPENING_WORDS : FEWEST_WORDS;
                boolean substantial = block.kind() == Block.Kind.PARAGRAPH
                        && StringUtils.ordinalIndexOf(block.text(), " ", fewest - 1) >= 0;
                prose.add(new Prose(
                        block,
                        role,
                        new ProseParagraph(block, role, cited, manuscript.source()),
                        opening,
                        substantial));
                opening = false;
            }
        }
        return prose;
    }

    private static boolean isRunningText(Block block) {
        return (block.kind() == Block.Kind.PARAGRAPH || block.kind() == Block.Kind.LIST_ITEM)
                && !block.text().isBlank();
    }
}
