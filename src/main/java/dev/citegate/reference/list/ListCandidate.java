package dev.citegate.reference.list;

import dev.citegate.manuscript.Block;
import dev.citegate.reference.Reading;
import dev.citegate.reference.parse.EntryStart;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/**
 * An item under a list's heading, with what the parser made of it.
 *
 * @param isEvident whether it is a reference on its own evidence, wherever it stands
 */
record ListCandidate(ListItem item, Passage passage, Reading reading, boolean isEvident) {
    private static final int LONGEST_UNREAD_ENTRY = 300;

    static ListCandidate of(ListItem item, Function<Passage, Reading> parser) {
        Passage passage = item.passage();
        Reading reading = parser.apply(passage);
        return new ListCandidate(item, passage, reading, isEvident(passage.text(), reading));
    }

    String text() {
        return passage.text();
    }

    boolean isLabelled() {
        return item.label().isPresent();
    }

    private static boolean isEvident(String text, Reading reading) {
        if (LineShape.isNarrative(text)) {
            return false;
        }
        if ((opensWithInitials(reading) || EntryStart.isName(text)) && !LineShape.opensLikeProse(text)) {
            return LineShape.hasDate(text) || reading.quality() == Reading.Quality.CLEAN;
        }
        return LineShape.opensWithDate(text) && (isDatedAfterPeriod(text) || !LineShape.opensLikeProse(text));
    }

    /** The parser has already found the name that opens nearly every entry, and need not look again. */
    private static boolean opensWithInitials(Reading reading) {
        List<Name> authors = reading.work().authors();
        return !authors.isEmpty()
                && StringUtils.isAllUpperCase(
                        StringUtils.replaceChars(authors.get(0).given(), ". -", ""))
                && reading.quality() == Reading.Quality.CLEAN;
    }

    /** A title in the place of an author may be a sentence, but it is over before the date. */
    private static boolean isDatedAfterPeriod(String text) {
        int date = text.indexOf('(');
        return text.startsWith(". (", date - 2) && !text.startsWith("al. (", date - 4);
    }

    /** Whether it passes for a reference under the heading of a list. */
    boolean isPlausible() {
        if (isEvident()) {
            return true;
        }
        String text = text();
        if (isRemark() || LineShape.isNarrative(text)) {
            return false;
        }
        boolean detailed = LineShape.hasDate(text) || LineShape.hasAddress(text);
        boolean titled = !passage.stretches(Mark.ITALIC).isEmpty() || text.contains("“") || text.contains("《");
        if (LineShape.opensLikeProse(text)) {
            return detailed && (passage.has(Mark.ITALIC, 0) || EntryStart.isName(text));
        }
        boolean inParts = text.contains(". ") || text.contains(", ") || text.contains("。") || text.contains("，");
        return EntryStart.isName(text)
                || LineShape.hasAddress(text)
                || (inParts && (detailed || titled))
                || (detailed && text.contains("("));
    }

    /** A placeholder, a word count or a declaration: never an entry, unless it has a label. */
    boolean isRemark() {
        return !isLabelled()
                && !isEvident
                && (LineShape.isPlaceholder(text())
                        || LineShape.opensWithCaption(text())
                        || opensWithBoldCaption()
                        || passage.stretches(Mark.ITALIC).equals(List.of(new Span(0, passage.length()))));
    }

    private boolean opensWithBoldCaption() {
        int end =
                passage.has(Mark.BOLD, 0) ? passage.stretches(Mark.BOLD).get(0).end() : 0;
        return end > 0 && StringUtils.containsAny(StringUtils.substring(text(), end - 1, end + 1), ":：");
    }

    /** Whether it comments on the entry above, as in an annotated bibliography. */
    boolean annotates(ListCandidate entry) {
        ListRow row = item.first();
        ListRow above = entry.item.first();
        if (row.is(Block.Kind.LIST_ITEM) && (row.block().level() > above.block().level() || !row.opensItem())) {
            return !isEvident();
        }
        boolean setOff = row.is(Block.Kind.QUOTATION) && !above.is(Block.Kind.QUOTATION);
        return !isLabelled() && (setOff || passage.length() > LONGEST_UNREAD_ENTRY) && !isPlausible();
    }

    /** Whole sentences that show nothing of a reference. */
    boolean isComment() {
        List<String> words = List.of(StringUtils.split(text()));
        long lowerCase = words.stream()
                .filter(word -> Character.isLowerCase(word.charAt(0)))
                .count();
        return !isLabelled()
                && item.first().opensBlock()
                && Character.isUpperCase(text().charAt(0))
                && text().endsWith(".")
                && (LineShape.opensLikeProse(text()) || (lowerCase > 3 && lowerCase * 3 > words.size() * 2L))
                && !isRemark()
                && !isPlausible();
    }

    /** Whether it carries on the labels or bullets of another. */
    boolean isSetLike(ListCandidate other) {
        if (isLabelled() && other.isLabelled()) {
            ListLabel own = item.label().orElseThrow();
            ListLabel theirs = other.item.label().orElseThrow();
            return own.form() == theirs.form() && own.number() >= theirs.number();
        }
        Block block = item.first().block();
        Block before = other.item.first().block();
        return item.first().opensItem()
                && block.label().equals(before.label())
                && block.number() == before.number() + 1;
    }
}
