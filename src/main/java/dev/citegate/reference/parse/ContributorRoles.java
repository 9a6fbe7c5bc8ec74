package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.text.Span;
import java.util.Optional;

/** Recognises editors and translators, whether their role is named before them or after. */
final class ContributorRoles {
    private static final int MAX_SHORTENED = 6;

    /**
     * The words that name a role.
     *
     * @param end past the brackets around them
     */
    record Role(int word, int wordEnd, int end, boolean translator) {}

    private ContributorRoles() {}

    static boolean endsName(EntryTokens tokens, int end) {
        return after(tokens, end).isPresent();
    }

    /** "(Eds.)", ", editors" or ", Trans." after a list of names. */
    static Optional<Role> after(EntryTokens tokens, int names) {
        int open = tokens.skip(names, ".,");
        int word = tokens.at(open).isMark("([") ? open + 1 : open;
        EntryToken token = tokens.at(word);
        boolean translator = token.isIn(Lexicon.TRANSLATOR);
        if (token.italic() || (!translator && !token.isIn(Lexicon.EDITOR))) {
            return Optional.empty();
        }
        boolean whole =
                token.isHan() || token.key().startsWith("edit") || token.text().length() > MAX_SHORTENED;
        int wordEnd = whole ? word + 1 : tokens.over(word + 1, ".");
        EntryToken next = tokens.at(wordEnd);
        if (word > open) {
            return next.isMark(")]") ? Optional.of(new Role(word, wordEnd, wordEnd + 1, translator)) : Optional.empty();
        }
        // "Trans." and "Comp." before a word open the name of a journal.
        boolean beforeTitle = wordEnd > word + 1
                && !next.is("by")
                && (token.isLowerCase()
                        || !token.isIn(Lexicon.JOURNAL_ABBREVIATION)
                        || (tokens.at(word - 1).is(",") && JournalNumbers.start(tokens, word) == NONE));
        return next.isEdgeOr(".,;:()]") || beforeTitle || (next.italic() && token.isLowerCase())
                ? Optional.of(new Role(word, wordEnd, wordEnd, translator))
                : Optional.empty();
    }

    /** "K. Ito & J. Park (Eds.)" or "K. Ito, Trans.". */
    static Optional<EntryPart> namesThenRole(EntryTokens tokens, int start) {
        if (!tokens.any(
                start + 1,
                Math.min(tokens.size(), start + 2 * SentenceEnds.MAX_SENTENCE),
                ContributorRoles::isRoleWord)) {
            return Optional.empty();
        }
        return NameList.at(tokens, start)
                .flatMap(list -> after(tokens, list.end())
                        .filter(role -> role.end > role.wordEnd || !opensWithTitle(tokens, list, role))
                        .map(role -> new EntryPart(role.end, fields -> write(tokens, list, role, fields))));
    }

    /** Editors whose role is not named, before the title of their book. */
    static Optional<EntryPart> namesThenTitle(EntryTokens tokens, int start) {
        return NameList.at(tokens, start)
                .filter(list -> tokens.at(tokens.skip(list.end(), ",.:")).italic() || precedesPlainTitle(tokens, list))
                .map(list -> new EntryPart(
                        list.end(), fields -> write(tokens, list, new Role(start, start, start, false), fields)));
    }

    /** "edited by Kei Ito" or "trans. Kei Ito". */
    static Optional<EntryPart> roleThenNames(EntryTokens tokens, int start) {
        int translated = tokens.phraseEnd(start, Lexicon.TRANSLATED_BY);
        int wordEnd = translated != NONE ? translated : tokens.phraseEnd(start, Lexicon.EDITED_BY);
        boolean journal = tokens.at(start).text().equals("Trans")
                && (wordEnd == start + 1 || tokens.at(wordEnd).isIn(Lexicon.JOURNAL_ABBREVIATION));
        if (wordEnd == NONE || journal) {
            return Optional.empty();
        }
        Role role = new Role(start, wordEnd, wordEnd, translated != NONE);
        int names = tokens.skip(wordEnd, ":");
        return NameList.at(tokens, names)
                .filter(list -> isComplete(tokens, list))
                .or(() -> oneName(tokens, names))
                .map(list -> new EntryPart(list.end(), fields -> write(tokens, list, role, fields)));
    }

    /** The authors once more, as GOST gives them after the title: " / K. Ito, J. Park". */
    static Optional<EntryPart> afterSlash(EntryTokens tokens, int slash) {
        if (!tokens.at(slash).is("/")
                || !tokens.at(slash).spaced()
                || !tokens.at(slash + 1).spaced()) {
            return Optional.empty();
        }
        return roleThenNames(tokens, slash + 1)
                .or(() -> namesThenRole(tokens, slash + 1))
                .or(() -> NameList.at(tokens, slash + 1)
                        .filter(list -> list.members().get(0).hasDottedInitial())
                        .map(list -> new EntryPart(list.end(), fields -> fields.fullerAuthors(list))));
    }

    /** "Ito K, Park J. Naps" or "Ito, K. Naps", but not "Proc IEEE. New York: Harbour". */
    private static boolean precedesPlainTitle(EntryTokens tokens, NameList list) {
        int title = tokens.skip(list.end(), ".:");
        boolean initialled = list.form() == NameForm.INVERTED_INITIALS || list.form() == NameForm.TRAILING_INITIALS;
        boolean certain =
                list.members().size() > 1 || tokens.at(list.end() - 1).text().length() <= 2;
        return (list.shortened()
                        || (initialled && certain)
                        || (tokens.at(list.start()).isHan()
                                && tokens.at(title + 1).is(".")))
                && tokens.at(title - 1).isMark(".:")
                && (tokens.at(title).isCapitalised() || tokens.at(title).isHan())
                && !tokens.any(list.start(), list.end(), Lexicon.MEETING)
                && !SourceDetails.opens(tokens, title)
                && !Imprint.isCertain(tokens, title)
                && !Imprint.opensPlaceOrPublisher(tokens, title);
    }

    private static boolean isRoleWord(EntryToken token) {
        return token.isIn(Lexicon.EDITOR) || token.isIn(Lexicon.TRANSLATOR);
    }

    /** In "Deep Sleep, ed. Kei Ito" and "Deep Sleep, K. Ito, Ed." the first words are a title. */
    private static boolean opensWithTitle(EntryTokens tokens, NameList list, Role role) {
        NameForm.Found first = list.members().get(0);
        if (first.hasDottedInitial()
                || first.form() == NameForm.TRAILING_INITIALS
                || tokens.at(first.start()).isHan()) {
            return false;
        }
        EntryToken next = tokens.at(role.wordEnd);
        boolean namesFollow = tokens.at(role.word).isLowerCase()
                && tokens.at(role.wordEnd - 1).is(".")
                && next.isCapitalised()
                && !next.italic();
        return namesFollow
                || (tokens.at(role.word).isCapitalised()
                        && list.members().size() > 1
                        && list.members().get(list.members().size() - 1).hasDottedInitial());
    }

    /** In "edited by Kei Ito, Harbour House, 2000" a list without "and" has but one name. */
    private static boolean isComplete(EntryTokens tokens, NameList list) {
        return list.shortened()
                || tokens.any(list.start(), list.end(), token -> NameListReader.isConjunction(token) || token.is(";"))
                || list.members().stream().noneMatch(name -> name.form().isSpeltOut())
                || oneName(tokens, list.start()).isEmpty();
    }

    private static Optional<NameList> oneName(EntryTokens tokens, int start) {
        return Optional.ofNullable(NameForm.LEADING_INITIALS.at(tokens, start))
                .or(() -> Optional.ofNullable(NameForm.FULL.at(tokens, start)))
                .map(NameList::of);
    }

    private static void write(EntryTokens tokens, NameList list, Role role, ParsedFields fields) {
        Span names = tokens.span(list.start(), list.end());
        if (role.translator) {
            fields.put(Field.TRANSLATORS, names);
            fields.work().translators(list.names());
        } else {
            fields.put(Field.EDITORS, names);
            fields.put(Field.EDITOR_ROLE, tokens.span(role.word, role.wordEnd));
            fields.work().editors(list.names());
        }
    }
}
