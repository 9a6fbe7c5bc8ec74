package dev.citegate.rule.existence;

import dev.citegate.style.ListForm;
import dev.citegate.style.Style;
import dev.citegate.work.Name;
import dev.citegate.work.NameFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes the names that open an entry. */
final class AuthorLine {

    private AuthorLine() {}

    /** Absent if the style would shorten the list, or if a name has a part that needs a person's judgement. */
    static Optional<String> of(List<Name> names, Style style) {
        ListForm.AuthorList form = ListForm.of(style).authors();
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
        if (last == 0 || form.conjunction().isEmpty()) {
            return Optional.of(String.join(whole ? "、" : ", ", written));
        }
        String comma = last == 1 && form.form() == NameFormat.INITIALS_FIRST ? " " : ", ";
        return Optional.of(
                String.join(", ", written.subList(0, last)) + comma + form.conjunction() + " " + written.get(last));
    }
}
