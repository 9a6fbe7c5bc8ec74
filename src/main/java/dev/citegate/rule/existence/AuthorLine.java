package dev.citegate.rule.existence;

import dev.citegate.style.ListForm;
import dev.citegate.style.Profile;
import dev.citegate.work.Name;
import dev.citegate.work.NameFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes the names that open an entry. */
final class AuthorLine {

    private AuthorLine() {}

    /** Absent if the style would shorten the list, or if a name has a part that needs a person's judgement. */
    static Optional<String> of(List<Name> names, Profile style) {
        ListForm.AuthorList form = style.list().authors();
        boolean whole = form.form() == NameFormat.WHOLE;
        if (names.isEmpty()
                || names.size() > form.most()
                || names.stream()
                        .anyMatch(
                                name -> !name.suffix().isEmpty() || name.given().isEmpty() != whole)) {
            return Optional.empty();
        }
        List<String> written = IntStream.range(0, names.size())
                .mapToObj(i -> form.form().write(names.get(i), i == 0))
                .toList();
        int last = written.size() - 1;
        return Optional.of(
                last == 0
                        ? written.get(0)
                        : String.join(form.separator(), written.subList(0, last))
                                + form.beforeLast(written.size())
                                + written.get(last));
    }
}
