package dev.citegate.rule.notes;

import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Capability;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Retyping;
import dev.citegate.text.Span;
import dev.citegate.work.WorkType;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A title in a note lacks its italics or its quotation marks. */
final class NoteTitleForm implements NoteRule {
    private static final Set<WorkType> PARTS = EnumSet.of(WorkType.ARTICLE, WorkType.CHAPTER);
    private static final String QUOTES = "\"“‘'«„";

    /** The entry knows the kind of work best, and a short note does not tell it at all. */
    @Override
    public Optional<Finding> check(Noted noted) {
        if (!(noted.isClean() || hasListedTitle(noted))
                || noted.is(Pointer.InNote.Length.IBID)
                || !noted.draft().manuscript().has(Capability.ITALICS)) {
            return Optional.empty();
        }
        WorkType type = noted.entry().map(Entry::work).orElseGet(noted::written).type();
        if (type == WorkType.BOOK) {
            return noted.span(Field.TITLE).flatMap(title -> italics(noted, title, "book"));
        }
        if (!PARTS.contains(type)) {
            return Optional.empty();
        }
        return noted.span(Field.TITLE)
                .flatMap(title -> quotationMarks(noted, title))
                .or(() -> noted.span(Field.CONTAINER)
                        .flatMap(
                                container -> italics(noted, container, type == WorkType.ARTICLE ? "journal" : "book")));
    }

    /** A title without its markup is hard to read with certainty, unless the entry has the very same. */
    private static boolean hasListedTitle(Noted noted) {
        return noted.entry()
                .filter(entry -> Folding.key(entry.work().title())
                        .equals(Folding.key(noted.written().title())))
                .isPresent();
    }

    private Optional<Finding> italics(Noted noted, Span title, String kind) {
        Passage passage = noted.passage();
        Span shown = noted.shown(title);
        String text = shown.of(passage.text());
        // Chinese characters are never set in italics.
        if (text.isEmpty()
                || Folding.hasHan(text)
                || IntStream.range(shown.start(), shown.end()).anyMatch(i -> passage.has(Mark.ITALIC, i))) {
            return Optional.empty();
        }
        Finding finding = error(title, "The title of the " + kind + " “" + text + "” should be in italics.");
        if (isQuoted(passage, shown) || !isCertain(noted, title)) {
            return noted.entry().map(entry -> finding);
        }
        return Optional.of(finding.fixedBy(Fix.of(
                noted.basis("the title of a book or journal is in italics"), Edit.mark(title, Mark.ITALIC, true))));
    }

    private Optional<Finding> quotationMarks(Noted noted, Span title) {
        Passage passage = noted.passage();
        Span shown = noted.shown(title);
        if (shown.isEmpty() || isQuoted(passage, shown) || noted.entry().isEmpty()) {
            return Optional.empty();
        }
        Finding finding = error(title, "The title “" + shown.of(passage.text()) + "” should be in quotation marks.");
        String source = noted.draft().source();
        boolean punctuated = source.startsWith(",", title.end()) || source.startsWith(".", title.end());
        if (!punctuated || passage.has(Mark.ITALIC, shown.start()) || !isCertain(noted, title)) {
            return Optional.of(finding);
        }
        boolean straight =
                noted.entry().filter(entry -> entry.text().contains("\"")).isPresent();
        return Optional.of(finding.fixedBy(Fix.of(
                noted.basis("the title of an article or chapter is in quotation marks"),
                Edit.insert(title.start(), straight ? "\"" : "“"),
                Edit.insert(title.end() + 1, straight ? "\"" : "”"))));
    }

    private static boolean isQuoted(Passage passage, Span shown) {
        return shown.start() > 0 && QUOTES.indexOf(passage.text().charAt(shown.start() - 1)) >= 0;
    }

    /** Whether the entry vouches for where the title starts and ends, and no markup is within it. */
    private static boolean isCertain(Noted noted, Span title) {
        String key = Folding.key(noted.passage().text(title));
        return Retyping.isPlain(noted.passage(), noted.shown(title))
                && noted.entry()
                        .map(Entry::work)
                        .filter(work -> Folding.key(work.title()).contains(key)
                                || Folding.key(work.container()).equals(key))
                        .isPresent();
    }
}
