package dev.citegate.convert;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Family;
import dev.citegate.citation.Pointer;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Reads from the words around a citation what it is to its sentence. */
final class SentenceRoles {
    private static final int REACH = 160;
    private static final Pattern CO_AUTHORS = Pattern.compile(
            "(?:,? et\\.? al\\.?|等人?|(?:(?:,? (?:and|&) |, |[、與和])\\p{L}[\\p{L}’'-]*+(?: \\p{Lu}[\\p{L}’'-]*+)?){1,3}(?:,? et al\\.)?)?");

    /** After these words even a parenthesis of names is the sentence's object: "as shown in (Ito, 2020)". */
    private static final Pattern POINTS_AT = Pattern.compile(
            "\\b(?:(?:shown|described|discussed|reported|presented|proposed|reviewed|introduced|outlined) (?:in|by)|[Aa]ccording to)$");

    private SentenceRoles() {}

    static CitingPlace site(Citation origin, Block block, Span span, List<WordedCite> parts) {
        Passage passage = block.passage();
        int at = passage.indexAt(span.start());
        int from = Math.max(0, at - REACH);
        String before =
                passage.text().substring(from, at).replace('\u00A0', ' ').stripTrailing();
        Pointer pointer = origin.cites().get(0).pointer();
        if (origin.form() == Citation.Form.NARRATIVE && pointer instanceof Pointer.AuthorDate dated) {
            // Without a bracket, as in "as Ito, 2020 found", the names give way too.
            Span names = dated.authors().span();
            return span.contains(names)
                    ? new CitingPlace(origin, block, span, parts, CitingPlace.Role.NOUN, Span.at(span.start()))
                    : new CitingPlace(origin, block, span, parts, CitingPlace.Role.NAMED, names);
        }
        int next = passage.indexAt(span.end());
        if (origin.family() == Family.NUMERIC
                && passage.text().startsWith("(", at - 1)
                && passage.text().startsWith(")", next)) {
            // The parentheses of "([3], [4])" hold nothing else, and go with the citation.
            Span whole = passage.source(at - 1, next + 1);
            if (whole.length() == span.length() + 2) {
                return new CitingPlace(origin, block, whole, parts, CitingPlace.Role.APART, Span.at(whole.start()));
            }
        }
        CitingPlace apart = new CitingPlace(origin, block, span, parts, CitingPlace.Role.APART, Span.at(span.start()));
        for (int i = 0; i < parts.size() && !namesItself(pointer, span); i++) {
            Optional<Span> names = parts.get(i).source().flatMap(source -> names(before, source, apart.isRaised()));
            if (names.isPresent()) {
                List<WordedCite> led = new ArrayList<>(parts);
                led.add(0, led.remove(i));
                return apart.with(led)
                        .as(
                                CitingPlace.Role.NAMED,
                                passage.source(
                                        from + names.get().start(),
                                        from + names.get().end()));
            }
        }
        if (pointer instanceof Pointer.Key && origin.form() == Citation.Form.NARRATIVE) {
            return apart.as(CitingPlace.Role.NOUN, Span.at(span.start()));
        }
        if (origin.form() == Citation.Form.PARENTHETICAL
                && POINTS_AT.matcher(StringUtils.right(before, 24)).find()) {
            return apart.as(CitingPlace.Role.NOUN, apart.names());
        }
        return origin.family() == Family.NUMERIC ? asNoun(apart, before, from) : apart;
    }

    private static boolean namesItself(Pointer pointer, Span span) {
        return pointer instanceof Pointer.AuthorDate
                || (pointer instanceof Pointer.AuthorPage page
                        && page.authors()
                                .filter(names -> span.contains(names.span()))
                                .isPresent());
    }

    /** Where the text ends with a work's authors, perhaps with a possessive or the comma that a call follows. */
    private static Optional<Span> names(String before, ListedWork source, boolean raised) {
        if (source.surnames().isEmpty()) {
            return Optional.empty();
        }
        String first = source.surnames().get(0);
        String text = StringUtils.stripEnd(before, raised ? ",;:" : "");
        int end = text.length() - (text.endsWith("’s") || text.endsWith("'s") ? 2 : 0);
        end -= raised && text.endsWith(".") && !text.endsWith(" al.") ? 1 : 0;
        int start = text.lastIndexOf(first, end - first.length());
        if (start < 0 || (start > 0 && !Folding.hasHan(first) && Character.isLetter(text.charAt(start - 1)))) {
            return Optional.empty();
        }
        String others = text.substring(start + first.length(), end);
        boolean theirs = others.isEmpty()
                || Strings.CS.containsAny(others, " al", "等", "colleagues", "workers")
                || (source.surnames().size() > 1
                        && others.contains(source.surnames().get(1)));
        return theirs && CO_AUTHORS.matcher(others).matches() ? Optional.of(new Span(start, end)) : Optional.empty();
    }

    private static CitingPlace asNoun(CitingPlace site, String before, int from) {
        Passage passage = site.block().passage();
        int wordStart = Math.max(before.lastIndexOf(' '), before.lastIndexOf('(')) + 1;
        String word = before.substring(wordStart);
        String key = Folding.key(word);
        if (Lexicon.MEANS_A_WORK.has(key)
                && (key.length() <= "refs".length()
                        || startsPhrase(before.substring(0, wordStart).strip()))) {
            Span withWord =
                    passage.source(from + wordStart, from + before.length()).cover(site.span());
            return site.as(
                    CitingPlace.Role.NOUN,
                    new Span(withWord.start(), site.span().start()));
        }
        int next = passage.indexAt(site.span().end());
        boolean verbFollows = next + 1 < passage.length()
                && passage.text().charAt(next) == ' '
                && Character.isLowerCase(passage.text().charAt(next + 1));
        boolean opens =
                before.isEmpty() || (verbFollows && !site.isRaised() && (word.endsWith(".") || isOpener(before)));
        boolean governed = Lexicon.TAKES_A_NOUN.has(key)
                && (Character.isLetter(word.charAt(word.length() - 1)) || key.equals("eg") || key.equals("cf"));
        return opens || governed ? site.as(CitingPlace.Role.NOUN, site.names()) : site;
    }

    private static boolean startsPhrase(String before) {
        return before.isEmpty()
                || before.endsWith(".")
                || before.endsWith("(")
                || Lexicon.TAKES_A_NOUN.has(Folding.key(before.substring(before.lastIndexOf(' ') + 1)));
    }

    /** "However, [3] shows" and "For example, [3] shows". */
    private static boolean isOpener(String before) {
        String sentence = before.substring(before.lastIndexOf(". ") + 1).strip();
        return sentence.endsWith(",") && StringUtils.countMatches(sentence, ' ') <= 1;
    }
}
