package dev.citegate.rule.bibtex;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.bibtex.BibNames;
import dev.citegate.manuscript.bibtex.LatexText;
import dev.citegate.rule.Finding;
import dev.citegate.text.Folding;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Without braces of its own a group's name is taken for a person's: "Organization, W. H." */
final class UnbracedGroup implements FieldRule {
    /** Of the words that name groups, the longest that is a surname too. */
    private static final int LONGEST_SURNAME = "council".length();

    @Override
    public Set<String> fields() {
        return NameSeparators.FIELDS;
    }

    @Override
    public Optional<Finding> check(Value value) {
        return BibNames.split(value.latex()).stream()
                .filter(UnbracedGroup::isGroup)
                .findFirst()
                .map(name -> warning(
                                value.span(),
                                "“" + StringUtils.abbreviate(LatexText.plain(name), "…", 80)
                                        + "” looks like a group, which BibTeX will invert and abbreviate as it does a person.")
                        .suggesting(
                                "Put braces of its own round the group's whole name, as in {{Harbor Sleep Council}}."));
    }

    /** A surname may be Bank or Council, so one word beside a given name needs to be a word that no family has. */
    static boolean isGroup(String name) {
        String outside = LatexText.outsideBraces(name).strip();
        if (outside.indexOf(' ') < 0 || outside.indexOf(',') >= 0 || BibNames.isLabelled(name)) {
            return false;
        }
        List<String> words = Stream.of(StringUtils.split(outside))
                .filter(word -> word.indexOf(LatexText.HIDDEN) < 0)
                .map(Folding::key)
                .toList();
        List<String> telling = words.stream()
                .filter(word ->
                        Lexicon.BODY.has(word) || Lexicon.SUBDIVISION.has(word) || Lexicon.ORGANISATION.has(word))
                .toList();
        boolean initials = words.stream().anyMatch(word -> word.length() == 1);
        return telling.size() > 1
                || telling.stream()
                        .anyMatch(word -> Lexicon.COMPANY.has(word)
                                || word.equals("team")
                                || (word.length() > LONGEST_SURNAME && !initials))
                || (!initials && words.size() > 2 && telling.stream().anyMatch(Lexicon.BODY::has));
    }
}
