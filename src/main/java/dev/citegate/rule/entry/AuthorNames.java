package dev.citegate.rule.entry;

import dev.citegate.lexicon.Vocabulary;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import dev.citegate.work.Initials;
import dev.citegate.work.Name;
import dev.citegate.work.NameFormat;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Each author's name has the style's order and initials. */
final class AuthorNames implements StyleRule {

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        NameFormat form = entry.form().authors().form();
        List<Span> spans = entry.names();
        Rewrite rewrite = entry.rewrite();
        for (int i = 0; i < spans.size(); i++) {
            Name name = entry.work().authors().get(i);
            Span span = withInitialPeriod(entry, spans.get(i));
            String written = span.of(entry.text());
            if (name.literal() || !name.suffix().isEmpty() || isRight(form, name, written, i) || mayBeGroup(written)) {
                continue;
            }
            if (!Initials.areUnsafe(name.given()) && written.contains(name.family())) {
                String wanted = form.write(name, i == 0);
                rewrite.replaceWhole(span.start(), span.end(), closed(entry, span, wanted, i == spans.size() - 1))
                        .doubtfulIf(!isSurnameCertain(name, written, spans.size()));
            }
        }
        return rewrite.report(this, "names are written as " + example(form));
    }

    private static boolean isRight(NameFormat form, Name name, String written, int position) {
        return switch (form) {
            case WHOLE -> true;
            case FIRST_INVERTED -> written.startsWith(name.family() + ",") == (position == 0);
            case BARE_INITIALS ->
                written.startsWith(name.family() + " ")
                        && Initials.areAll(name.given())
                        && isUndotted(written.substring(name.family().length() + 1));
            case INVERTED_INITIALS, INITIALS_FIRST ->
                written.replace('\u00A0', ' ').equals(form.write(name, position == 0));
        };
    }

    /** "US Coast Survey" and "Marsh Map Project" are no persons, whatever their shape. */
    private static boolean mayBeGroup(String written) {
        List<String> words = List.of(written.split(" ", -1));
        return words.size() > 2
                && Vocabulary.isCommon(words.get(words.size() - 1))
                && Vocabulary.isCommon(words.get(words.size() - 2))
                && !Initials.areAll(words.get(words.size() - 1));
    }

    private static boolean isUndotted(String initials) {
        return !initials.contains(".") && !initials.contains(" ");
    }

    /** The period after a name belongs to its last initial, except where it closes a list of bare initials. */
    private static Span withInitialPeriod(StyledEntry entry, Span name) {
        int end = entry.charAt(name.end() - 1) == '.' ? name.end() - 1 : name.end();
        boolean closing = ",;".indexOf(entry.charAt(end + 1)) < 0
                && !entry.text().startsWith(" et al", end + 1)
                && !entry.text().startsWith(" and ", end + 1);
        if (entry.form().authors().form() == NameFormat.BARE_INITIALS && closing) {
            return new Span(name.start(), end);
        }
        return new Span(
                name.start(), entry.charAt(end) == '.' && Character.isUpperCase(entry.charAt(end - 1)) ? end + 1 : end);
    }

    /** One period serves both the last initial and the list of names. */
    private static String closed(StyledEntry entry, Span span, String wanted, boolean last) {
        if (wanted.endsWith(".") && entry.charAt(span.end()) == '.') {
            return wanted.substring(0, wanted.length() - 1);
        }
        boolean closesList = last
                && entry.charAt(span.end() - 1) == '.'
                && entry.charAt(span.end()) == ' '
                && !entry.work().moreAuthors();
        if (!closesList || wanted.endsWith(".")) {
            return wanted;
        }
        return wanted + StringUtils.defaultIfEmpty(entry.form().authors().stop(), ".");
    }

    /** "Kei Ito Mori" has two readings, and "Pew Research" alone may be a group. */
    private static boolean isSurnameCertain(Name name, String written, int authors) {
        return written.contains(",")
                || name.given().endsWith(".")
                || Initials.areAll(name.given())
                || (authors > 1 && !name.given().contains(" "));
    }

    private static String example(NameFormat form) {
        return switch (form) {
            case INVERTED_INITIALS -> "“Surname, A. A.”";
            case FIRST_INVERTED -> "“Surname, Given” for the first author and “Given Surname” for the others";
            case INITIALS_FIRST -> "“A. A. Surname”";
            case BARE_INITIALS -> "“Surname AA”";
            case WHOLE -> "the author writes them";
        };
    }
}
