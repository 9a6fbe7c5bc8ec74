package dev.citegate.rule.entry;

import dev.citegate.lexicon.casing.LetterCase;
import dev.citegate.lexicon.casing.Usage;
import dev.citegate.manuscript.Block;
import dev.citegate.reference.Field;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.ListForm;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A title is in the style's letter case. Only one that is clearly in the other case is touched. */
final class TitleCase implements FormatRule {
    /** The titles of these are often names. */
    private static final Set<WorkType> EXEMPT = Set.of(WorkType.SOFTWARE, WorkType.DATASET, WorkType.OTHER);

    @Override
    public List<Finding> check(Draft draft) {
        List<Finding> findings = new ArrayList<>();
        List<StyledEntry> capitalised = new ArrayList<>();
        for (StyledEntry entry : StyledEntry.allOf(draft)) {
            Span span = entry.at(Field.TITLE).orElse(null);
            if (span == null || EXEMPT.contains(entry.work().type()) || !entry.isJudged(true)) {
                continue;
            }
            bookOfChapter(entry).ifPresent(findings::add);
            String title = title(entry);
            ListForm.Case wanted = entry.form().title(entry.work().type()).letterCase();
            if (wanted == ListForm.Case.SENTENCE && LetterCase.isTitleCase(title)) {
                capitalised.add(entry);
            } else if (wanted == ListForm.Case.TITLE && LetterCase.isSentenceCase(title)) {
                recase(entry, span, LetterCase.toTitleCase(title))
                        .report(this, "the major words of a title take capitals")
                        .ifPresent(findings::add);
            } else if (entry.form().subtitleCapital()) {
                recase(entry, span, LetterCase.withSubtitleCapital(title))
                        .report(this, "a title and its subtitle start with a capital")
                        .ifPresent(findings::add);
            }
        }
        if (!capitalised.isEmpty()) {
            Usage usage = Usage.of(capitalised.stream().map(TitleCase::title).toList(), trustedTexts(draft));
            capitalised.forEach(entry -> toSentenceCase(entry, usage).ifPresent(findings::add));
        }
        return findings;
    }

    /** Changes the words that differ. Italics within an upright title mark a species or another title, and stay. */
    static Rewrite recase(StyledEntry entry, Span span, String recased) {
        Passage passage = entry.passage();
        boolean italic = isItalic(entry, span);
        Rewrite rewrite = entry.rewrite();
        for (int i = span.start(); i < span.end(); i++) {
            char letter = recased.charAt(i - span.start());
            if (letter != entry.charAt(i) && passage.has(Mark.ITALIC, i) == italic) {
                int end = Scan.forward(
                        i + 1,
                        span.end(),
                        at -> Character.isLowerCase(entry.charAt(at)) && !passage.has(Mark.SUBSCRIPT, at));
                rewrite.replaceWhole(i, end, letter + entry.between(i + 1, end));
            }
        }
        return rewrite;
    }

    /** Only a note, since the proceedings of a conference, which look the same, keep their capitals. */
    private Optional<Finding> bookOfChapter(StyledEntry entry) {
        Work work = entry.work();
        if (entry.form().wholeTitle().letterCase() != ListForm.Case.SENTENCE
                || !entry.is(WorkType.CHAPTER)
                || work.editors().isEmpty()
                || !LetterCase.isTitleCase(work.container())) {
            return Optional.empty();
        }
        return entry.entry()
                .span(Field.CONTAINER)
                .map(span -> note(
                                span,
                                "In " + entry.style().title() + ", the title of an edited book is in sentence case.")
                        .suggesting("Keep the capitals only if this is the name of a conference or a series."));
    }

    private Optional<Finding> toSentenceCase(StyledEntry entry, Usage usage) {
        Span span = entry.at(Field.TITLE).orElseThrow();
        String recorded = entry.verified().map(Work::title).orElse("");
        LetterCase.Recased recased = LetterCase.toSentenceCase(span.of(entry.text()), recorded, usage);
        boolean italic = isItalic(entry, span);
        List<String> doubtful = recased.doubtful().stream()
                .filter(word -> entry.passage().has(Mark.ITALIC, entry.text().indexOf(word, span.start())) == italic)
                .toList();
        Rewrite rewrite = recase(entry, span, recased.text()).doubtfulIf(!doubtful.isEmpty());
        Optional<Finding> finding =
                rewrite.report(this, "a title has capitals only at its start, after a colon and in names");
        if (doubtful.isEmpty()) {
            return finding;
        }
        String words = "“" + String.join("”, “", doubtful) + "”";
        String advice = "Write “" + recased.text() + "”, and lower-case " + words + " unless part of a name.";
        return finding.or(() ->
                        Optional.of(note(entry.source(span), "This title has capitals that may not belong to names.")))
                .map(found -> found.suggesting(advice));
    }

    /** The author's prose, and the titles that are in sentence case already. */
    private static List<String> trustedTexts(Draft draft) {
        Stream<String> prose = draft.references()
                .outside(draft.manuscript())
                .filter(block -> block.kind() == Block.Kind.PARAGRAPH || block.kind() == Block.Kind.LIST_ITEM)
                .map(Block::text);
        Stream<String> titles =
                draft.entries().stream().map(entry -> entry.work().title()).filter(LetterCase::isSentenceCase);
        return Stream.concat(prose, titles).toList();
    }

    private static String title(StyledEntry entry) {
        return entry.at(Field.TITLE).orElseThrow().of(entry.text());
    }

    private static boolean isItalic(StyledEntry entry, Span span) {
        return entry.passage().has(Mark.ITALIC, span.start()) && entry.passage().has(Mark.ITALIC, span.end() - 1);
    }
}
