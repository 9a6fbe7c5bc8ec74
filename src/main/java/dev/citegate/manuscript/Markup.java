package dev.citegate.manuscript;

import dev.citegate.text.Edit;
import dev.citegate.text.Intent;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;

/** A format's reader and writer: all that knows how its source is spelt. The defaults suit a format without markup. */
public interface Markup {
    /** Puts the main file, and the files and libraries that it names, into a project. */
    default void follow(ProjectAssembly project) {
        project.takeRest(project.main(), FileMap.Role.TEXT);
    }

    Contents read(String source);

    /** The ending of a file that holds such source: "md". */
    String extension();

    /** A fix's edits as plain replacements, in the same order; none if the source cannot take one of them safely. */
    default Optional<List<Edit>> spell(Manuscript manuscript, List<Edit> edits) {
        return Optional.of(edits).filter(all -> all.stream().allMatch(edit -> edit.intent() instanceof Intent.Replace));
    }

    /** Source that shows as this text. */
    default String escaped(String text) {
        return text;
    }

    /** Source that shows as this DOI or web address. */
    default String address(String address) {
        return escaped(address);
    }

    /** Source, with no space at its ends, set in a mark. */
    default String marked(Mark mark, String source) {
        return source;
    }

    /** Source as a heading of a level from 1. */
    default String heading(int level, String source) {
        return source;
    }

    /** The offset after the markup that closes at an offset. */
    default int afterClosers(String source, int offset) {
        return offset;
    }

    /** A span of visible text, with the markup that sets just it in a mark or makes a link of it, if there is any. */
    default Span delimited(String source, Span span, Mark mark) {
        return span;
    }

    /** A span of visible text, widened over the markup that it opens or closes, so that it can stand elsewhere. */
    default Span balanced(String source, Span span) {
        return span;
    }

    /** Whether a character of the source may open or close markup. */
    default boolean isDelimiter(char c) {
        return "{}[]".indexOf(c) >= 0;
    }

    /** Where the target starts of a link whose words end at an offset; -1 if it does not follow them. */
    default int targetAfter(String source, int offset) {
        return -1;
    }

    /** The addresses behind the links in a piece of source. */
    default List<String> linkTargets(String source) {
        return List.of();
    }

    /** Edits of a source, spelt so that no "[3]" in them becomes a link that the source defines. */
    default List<Edit> withPlainLabels(String source, List<Edit> edits) {
        return edits;
    }

    /** A piece of source without the targets of its links, and without the markup that closes it. */
    default String withoutClosers(String source) {
        return source;
    }

    /** Whether this source between two blocks does nothing but part them, so that it can part others. */
    default boolean onlyParts(String gap) {
        return gap.isBlank();
    }

    /** Source that shows as this text, with its italic, bold, raised and lowered stretches. */
    default String of(Passage text) {
        return written(text, List.of(Mark.SUPERSCRIPT, Mark.SUBSCRIPT, Mark.BOLD, Mark.ITALIC));
    }

    private String written(Passage text, List<Mark> marks) {
        if (marks.isEmpty()) {
            Passage plain = Passage.of(text.text());
            StringBuilder source = new StringBuilder();
            int copied = 0;
            for (Lock address : Locks.addresses(plain)) {
                source.append(
                        escaped(plain.text().substring(copied, address.span().start())));
                source.append(address(address.span().of(plain.text())));
                copied = address.span().end();
            }
            return source + escaped(plain.text().substring(copied));
        }
        List<Mark> inner = marks.subList(1, marks.size());
        StringBuilder source = new StringBuilder();
        int copied = 0;
        for (Span stretch : text.stretches(marks.get(0))) {
            String core = stretch.of(text.text()).strip();
            int start = text.text().indexOf(core, stretch.start());
            if (!core.isEmpty()) {
                source.append(written(text.slice(copied, start), inner));
                copied = start + core.length();
                source.append(marked(marks.get(0), written(text.slice(start, copied), inner)));
            }
        }
        return source + written(text.slice(copied, text.length()), inner);
    }
}
