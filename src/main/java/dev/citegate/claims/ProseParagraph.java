package dev.citegate.claims;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Sentences;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.verify.claim.Omission;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A block of prose with what each of its sentences shows, to tell which of them need a citation. */
final class ProseParagraph {
    /** How many sentences a citation may stand after the claim that it illustrates. */
    private static final int REACH = 3;

    private static final int SENTENCES_PER_OWN = 3;

    /** In characters: more background than this before the authors turn to their aims needs its own sources. */
    private static final int LONGEST_LEAD_IN = 350;

    private static final int SHORTEST_SENTENCE = 25;

    /** A source that no scanner took for a citation, such as a year in brackets or an address, still is one. */
    private static final Pattern OTHER_SOURCE =
            Pattern.compile("[(,] ?(?:1[6-9]|20)\\d\\d[a-z]?[);]|https?://|\\[@|\\[\\d{1,3}[],–-]|\\[MATERIAL GAP"
                    + "|\\([“\"]\\p{Lu}|unpublished|personal communication");

    private static final Set<Cue> SOUGHT_EVERYWHERE = EnumSet.of(Cue.OWN_EARLIER, Cue.TRUISM);
    private static final Set<Cue> SOUGHT =
            EnumSet.of(Cue.OWN_EARLIER, Cue.TRUISM, Cue.APPEAL, Cue.QUANTITY, Cue.DEFINITION);

    private record Sentence(Span at, Set<Cue> cues) {
        boolean has(Cue cue) {
            return cues.contains(cue);
        }

        boolean isOwn() {
            return (has(Cue.OWN) && !has(Cue.EVERYONE)) || has(Cue.POINTER) || has(Cue.RESULT);
        }
    }

    private final Block block;
    private final SectionRole role;
    private final CitedPlaces cited;
    private final String source;
    private final List<Sentence> sentences = new ArrayList<>();

    ProseParagraph(Block block, SectionRole role, CitedPlaces cited, String source) {
        this.block = block;
        this.role = role;
        this.cited = cited;
        this.source = source;
    }

    boolean isCited() {
        return isCited(new Span(0, block.text().length()));
    }

    /** A marker after a sentence's last character is the sentence's too. */
    private boolean isCited(Span at) {
        Passage passage = block.passage();
        int start = passage.source(at).start();
        int end = at.end() + 1 < passage.length()
                ? passage.source(at.end() + 1, at.end() + 2).start()
                : block.span().end();
        return cited.within(start, end)
                || OTHER_SOURCE
                        .matcher(block.text())
                        .region(at.start(), at.end())
                        .find();
    }

    /** Most paragraphs have no cue that matters, and are never parted into sentences. */
    private void split() {
        if (sentences.isEmpty()) {
            Sentences.of(block.passage()).forEach(at -> sentences.add(new Sentence(at, Cue.in(at.of(block.text())))));
        }
    }

    /** Whether it sets out the authors' aims, work, argument, formulas or numbered examples, or leads on to what follows. */
    boolean isOwn() {
        split();
        long own = sentences.stream().filter(Sentence::isOwn).count();
        long supposed =
                sentences.stream().filter(sentence -> sentence.has(Cue.GAP)).count();
        int background = sentences.stream()
                .filter(Sentence::isOwn)
                .mapToInt(sentence -> sentence.at.start())
                .findFirst()
                .orElse(0);
        boolean ownVoice = (own + (sentences.get(0).isOwn() ? 1 : 0)) * SENTENCES_PER_OWN >= sentences.size();
        return (ownVoice && background < LONGEST_LEAD_IN)
                || sentences.get(0).has(Cue.CAPTION)
                || supposed * 2 > sentences.size()
                || StringUtils.countMatches(block.text(), Passage.OBJECT) > sentences.size()
                || block.text().startsWith("(")
                || block.text().endsWith(":");
    }

    /** Whether it ends by introducing a list of what a source says, or of what the authors found. */
    boolean vouchesForList() {
        if (!block.text().endsWith(":")) {
            return false;
        }
        split();
        Sentence last = sentences.get(sentences.size() - 1);
        return isCited() || last.has(Cue.RESULT) || sentences.stream().anyMatch(Sentence::isOwn);
    }

    Omission whole() {
        return omission(Omission.Kind.PARAGRAPH, new Span(0, block.text().length()));
    }

    /** @param opening whether it opens the paper, whose first sentence may generalise
     * @param afterSource whether the paragraph before it cites a source
     */
    List<Omission> claims(boolean opening, BooleanSupplier afterSource) {
        if (Collections.disjoint(Cue.in(block.text()), role.isAuthorsOwn() ? SOUGHT_EVERYWHERE : SOUGHT)) {
            return List.of();
        }
        split();
        List<Omission> found = new ArrayList<>();
        boolean ownWork = false;
        boolean settled = sentences.get(0).has(Cue.BACK_REFERENCE) && afterSource.getAsBoolean();
        for (int i = 0; i < sentences.size(); i++) {
            int index = i;
            Sentence sentence = sentences.get(i);
            ownWork |= sentence.isOwn();
            boolean carriesOn = carriesOn(i) && (settled || (i > 0 && isCited(sentences.get(i - 1).at)));
            boolean statement =
                    sentence.at.length() >= SHORTEST_SENTENCE && block.text().charAt(sentence.at.end() - 1) != '?';
            Optional<Omission.Kind> claim = kindOf(sentence, ownWork)
                    .filter(kind -> statement && !carriesOn)
                    .filter(kind ->
                            !(opening && index == 0 && kind != Omission.Kind.STATISTIC && sentences.size() > 1));
            claim.filter(kind -> !isCited(sentence.at) && !isCovered(index, kind))
                    .ifPresent(kind -> found.add(omission(kind, sentence.at)));
            // One source, or one warning, does for a run of sentences on the same figures.
            settled = carriesOn || claim.isPresent();
        }
        return found;
    }

    /** Whether a sentence points back at the one before, or goes on with its figures. */
    private boolean carriesOn(int index) {
        Sentence sentence = sentences.get(index);
        return sentence.has(Cue.BACK_REFERENCE)
                || (index > 0
                        && sentence.has(Cue.QUANTITY)
                        && sentences.get(index - 1).has(Cue.QUANTITY));
    }

    /** @param ownWork whether the paragraph has turned to the authors' own work, so that its figures are theirs */
    private Optional<Omission.Kind> kindOf(Sentence sentence, boolean ownWork) {
        if (sentence.has(Cue.OWN_EARLIER) && !sentence.has(Cue.POINTER)) {
            return Optional.of(Omission.Kind.OWN_EARLIER_WORK);
        }
        if (sentence.has(Cue.TRUISM) && (sentence.has(Cue.QUANTITY) || sentence.has(Cue.EFFECT))) {
            return Optional.of(Omission.Kind.TRUISM);
        }
        if (sentence.isOwn() || sentence.has(Cue.GAP) || role.isAuthorsOwn()) {
            return Optional.empty();
        }
        boolean appeal = sentence.has(Cue.APPEAL);
        boolean ofOthers = role != SectionRole.DISCUSSION && !ownWork;
        if (sentence.has(Cue.QUANTITY) && (ofOthers || appeal)) {
            return Optional.of(Omission.Kind.STATISTIC);
        }
        if (appeal) {
            return Optional.of(Omission.Kind.APPEAL_TO_RESEARCH);
        }
        return sentence.has(Cue.DEFINITION)
                        && ofOthers
                        && sentence.at.of(block.text()).indexOf(Passage.OBJECT) < 0
                ? Optional.of(Omission.Kind.DEFINITION)
                : Optional.empty();
    }

    /** A citation covers the sentences that go on about its work, and the general statement that it is an example of. */
    private boolean isCovered(int index, Omission.Kind kind) {
        boolean goesOn = sentences.get(index).has(Cue.BACK_REFERENCE);
        for (int i = index - 1; i >= Math.max(0, index - REACH); i--) {
            Sentence earlier = sentences.get(i);
            if (isCited(earlier.at)
                    && (goesOn
                            || earlier.has(Cue.RESEARCH)
                            || earlier.has(Cue.FINDING)
                            || cited.namesAuthors(block.passage().source(earlier.at)))) {
                return true;
            }
        }
        List<Sentence> later = sentences.subList(index + 1, Math.min(sentences.size(), index + REACH));
        return later.stream()
                .anyMatch(next -> isCited(next.at)
                        && (kind != Omission.Kind.STATISTIC || next.has(Cue.BACK_REFERENCE) || next.has(Cue.QUANTITY)));
    }

    private Omission omission(Omission.Kind kind, Span at) {
        String text = Claim.shown(block.passage(), at, source);
        boolean marked = text.toUpperCase(Locale.ROOT).contains(Omission.MARK)
                || block.text().regionMatches(true, at.end() + 1, Omission.MARK, 0, Omission.MARK.length());
        return new Omission(kind, block, block.passage().source(at), text, marked, List.of());
    }
}
