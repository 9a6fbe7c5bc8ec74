package dev.citegate.rule.entry;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.casing.LetterCase;
import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.style.ListForm;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import dev.citegate.work.WorkType;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Outside the numeric styles, a journal's name is written in full and in title case. */
final class JournalName implements StyleRule {
    private static final Pattern WORD_GAP = Pattern.compile("[ .]+");

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        Span span = entry.at(Field.CONTAINER).orElse(null);
        if (span == null
                || !entry.is(WorkType.ARTICLE)
                || entry.form().container().letterCase() == ListForm.Case.ANY) {
            return Optional.empty();
        }
        String name = span.of(entry.text());
        Optional<String> recorded = entry.draft()
                .verifications()
                .of(entry.entry())
                .match()
                .map(found -> found.work().container());
        if (isAbbreviated(name) || recorded.filter(full -> shortens(name, full)).isPresent()) {
            String full = recorded.filter(known -> known.length() > name.length())
                    .map(known -> "Write “" + known + "”.")
                    .orElse("Write out each word.");
            return Optional.of(warning(
                            entry.source(span),
                            "“" + name + "” looks abbreviated, and "
                                    + entry.style().title() + " gives a journal's name in full.")
                    .suggesting(full));
        }
        if (!LetterCase.isSentenceCase(name) || name.contains("arXiv")) {
            return Optional.empty();
        }
        return TitleCase.recase(entry, span, LetterCase.toTitleCase(name))
                .report(this, "the major words of a journal's name take capitals");
    }

    /** Some journals have one such word in their true name, as "Sci" and "Med" do. */
    private static boolean isAbbreviated(String name) {
        long count =
                WORD_GAP.splitAsStream(name).filter(JournalName::isShortened).count();
        return count > 1 || (count == 1 && (name.contains(". ") || name.startsWith("J ")));
    }

    private static boolean isShortened(String word) {
        return word.equals("J")
                || (Lexicon.JOURNAL_ABBREVIATION.matches(word)
                        && !StringUtils.isAllUpperCase(word)
                        && !StringUtils.isAllLowerCase(word));
    }

    /** Chinese shortens a name by leaving characters out, which only a record can show. */
    private static boolean shortens(String name, String full) {
        return Folding.hasHan(name)
                && name.length() < full.length()
                && name.chars().allMatch(c -> full.indexOf(c) >= 0)
                && Folding.hasHan(full.substring(full.length() - 1));
    }
}
