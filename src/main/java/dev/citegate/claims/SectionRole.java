package dev.citegate.claims;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Section;
import dev.citegate.text.Folding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** The part of a paper that a block is in, which decides how much is asked of it. */
enum SectionRole {
    /** Front and back matter. */
    EXEMPT,
    ABSTRACT,
    /** An introduction or a review of the literature. */
    BACKGROUND,
    /** The authors' own methods and results. */
    OWN,
    /** What the authors set out to do. */
    AIMS,
    DISCUSSION,
    CONCLUSION,
    /** Under a heading that names a subject, or under none. */
    TOPICAL;

    /** A longer heading is about its subject, whatever words it has. */
    private static final int LONGEST_LABEL = 7;

    /** In characters. */
    private static final int SHORTEST_ABSTRACT = 900;

    private static final Map<String, SectionRole> BY_PHRASE = new LinkedHashMap<>();

    static {
        WordLists.labelled("headings", (label, phrase) -> BY_PHRASE.put(" " + phrase + " ", valueOf(label)));
    }

    boolean isAuthorsOwn() {
        return this == OWN || this == AIMS || this == CONCLUSION;
    }

    /** The role of each block, in their order. */
    static List<SectionRole> of(List<Block> blocks) {
        long tops = blocks.stream()
                .filter(block -> block.kind() == Block.Kind.HEADING && block.level() == 1)
                .count();
        int titles = tops == 1 ? 1 : 0;
        Map<Section, SectionRole> bySection = new HashMap<>();
        List<SectionRole> roles = new ArrayList<>(blocks.size());
        SectionRole latest = TOPICAL;
        for (Block block : blocks) {
            SectionRole role = bySection.computeIfAbsent(block.section(), section -> of(section, titles));
            // What stands between the methods and the discussion is results, whatever it is called.
            latest = role == TOPICAL && latest == OWN ? OWN : role;
            roles.add(latest);
        }
        if (!roles.contains(BACKGROUND)) {
            findUntitledIntroduction(blocks, roles);
        }
        return roles;
    }

    /** The outermost heading that tells decides, but an introduction may have a part on the authors' own aims. */
    private static SectionRole of(Section section, int titles) {
        SectionRole role = TOPICAL;
        for (int depth = 0; depth < section.path().size(); depth++) {
            SectionRole named = named(section.path().get(depth));
            boolean isTitle =
                    depth < titles && Folding.words(section.path().get(depth)).contains(" ");
            if (!isTitle && named != TOPICAL && (role == TOPICAL || (role == BACKGROUND && named != OWN))) {
                role = named;
            }
        }
        return role;
    }

    private static SectionRole named(String heading) {
        String words = " " + Folding.words(heading) + " ";
        if (StringUtils.countMatches(words, ' ') > LONGEST_LABEL + 1) {
            return TOPICAL;
        }
        for (Map.Entry<String, SectionRole> entry : BY_PHRASE.entrySet()) {
            if (words.contains(entry.getKey())) {
                return entry.getValue();
            }
        }
        return TOPICAL;
    }

    /** Some journals let the introduction follow the abstract's last paragraph without a heading. */
    private static void findUntitledIntroduction(List<Block> blocks, List<SectionRole> roles) {
        int last = roles.lastIndexOf(ABSTRACT);
        int length = 0;
        for (int i = 0; i <= last; i++) {
            Block block = blocks.get(i);
            if (roles.get(i) == ABSTRACT && block.kind() == Block.Kind.PARAGRAPH) {
                boolean follows = i > 0
                        && blocks.get(i - 1).kind() != Block.Kind.HEADING
                        && block.section().equals(blocks.get(last).section());
                roles.set(i, follows && length >= SHORTEST_ABSTRACT ? BACKGROUND : ABSTRACT);
                length += block.text().length();
            }
        }
    }
}
