package dev.citegate.rule.entry;

import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.style.ListForm;
import dev.citegate.text.Span;
import dev.citegate.work.Initials;
import dev.citegate.work.Name;
import dev.citegate.work.NameFormat;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A chapter's book is opened by "In", and its editors are marked in the style's words and in the right number. */
final class EditorForm implements StyleRule {
    private static final Pattern ROLE = Pattern.compile("(?i)eds?\\.?|editors?");

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        Span role = entry.at(Field.EDITOR_ROLE).orElse(null);
        List<Name> editors = entry.work().editors();
        if ((role == null && editors.isEmpty()) || entry.style().isChinese()) {
            return unopenedBook(entry);
        }
        if (role == null
                || editors.isEmpty()
                || !ROLE.matcher(role.of(entry.text())).matches()) {
            return Optional.empty();
        }
        Optional<Span> inner = entry.at(Field.EDITORS);
        Span names = inner.or(() -> entry.at(Field.AUTHORS)).orElse(role);
        if (names.end() > role.start()) {
            return Optional.empty();
        }
        ListForm.Editors form = entry.form().editors();
        boolean several =
                editors.size() > 1 || entry.between(names.start(), role.start()).contains("et al");
        String word = several ? form.several() : form.one();
        Rewrite rewrite = entry.rewrite();
        markRole(entry, rewrite, names, role, word);
        if (inner.isPresent() && entry.work().type().isPart() && !form.in().isEmpty()) {
            openBook(entry, rewrite, names, form.in());
        }
        if (inner.isPresent()
                && entry.form().authors().form() == NameFormat.INVERTED_INITIALS
                && entry.form().detailsInParentheses()) {
            uninvert(entry, rewrite, names);
        }
        return rewrite.report(this, requirement(entry, word, inner.isPresent()));
    }

    /** Without "In" and a word for the editors, their names cannot be told from the chapter's title. */
    private Optional<Finding> unopenedBook(StyledEntry entry) {
        ListForm.Editors form = entry.form().editors();
        return entry.at(Field.CONTAINER)
                .filter(book -> entry.is(WorkType.CHAPTER)
                        && !form.in().isEmpty()
                        && entry.at(Field.IN).isEmpty())
                .map(book -> warning(
                                entry.source(book),
                                "This looks like a chapter, but no “" + form.in() + "” opens its book.")
                        .suggesting("Write “" + form.in() + "” after the chapter's title, and mark any editors “"
                                + form.one() + "”."));
    }

    private static void markRole(StyledEntry entry, Rewrite rewrite, Span names, Span role, String word) {
        boolean periodFollows = entry.charAt(role.end()) == '.';
        int end = periodFollows && word.endsWith(".") ? role.end() + 1 : role.end();
        boolean enclosed = entry.charAt(role.start() - 1) == '(' && entry.charAt(end) == ')';
        if (entry.form().detailsInParentheses()
                && entry.between(names.end(), role.start()).equals(", ")) {
            String stop = entry.charAt(end) == ' ' ? "." : "";
            rewrite.replace(names.end(), end, " (" + word + ")" + stop);
        } else if (enclosed == entry.form().detailsInParentheses()) {
            boolean closes = entry.charAt(end - 1) == '.' && !word.endsWith(".") && entry.charAt(end) == ' ';
            rewrite.replaceWhole(role.start(), end, closes ? word + "." : word);
        }
    }

    private static void openBook(StyledEntry entry, Rewrite rewrite, Span editors, String word) {
        Optional<Span> in = entry.at(Field.IN);
        int book = Math.min(
                editors.start(), entry.at(Field.CONTAINER).map(Span::start).orElse(editors.start()));
        if (in.isPresent()
                && book - in.get().start() <= "In: ".length()
                && book > in.get().start()) {
            rewrite.replace(in.get().start(), book, word + " ");
        } else if (in.isEmpty() && book == editors.start() && entry.charAt(book - 1) == ' ') {
            rewrite.replace(book, book, word + " ");
        }
    }

    /** APA writes a chapter's editors with their initials first. */
    private static void uninvert(StyledEntry entry, Rewrite rewrite, Span span) {
        List<Name> editors = entry.work().editors();
        String written = span.of(entry.text());
        if (written.contains("et al")
                || written.contains("…")
                || written.contains(". . .")
                || editors.stream()
                        .anyMatch(name -> name.literal()
                                || !name.suffix().isEmpty()
                                || Initials.areUnsafe(name.given())
                                || !Initials.areAll(name.given()))) {
            return;
        }
        String wanted = entry.form().authors().write(editors, NameFormat.INITIALS_FIRST);
        wanted = editors.size() == 2 ? wanted.replace(", ", " ") : wanted;
        rewrite.replace(span.start(), entry.charAt(span.end()) == '.' ? span.end() + 1 : span.end(), wanted);
    }

    private static String requirement(StyledEntry entry, String word, boolean chapter) {
        if (entry.form().detailsInParentheses()) {
            return "this is written as “" + (chapter ? "In A. A. Surname" : "Surname, A. A.") + " (" + word + ")”";
        }
        String in = entry.form().editors().in();
        return "the editors are marked “" + word + "”"
                + (chapter && !in.isEmpty() ? ", and “" + in + "” opens the book" : "");
    }
}
