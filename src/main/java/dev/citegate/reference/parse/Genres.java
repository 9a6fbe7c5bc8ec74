package dev.citegate.reference.parse;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Recognises the words that say what kind a work is: "Doctoral dissertation", "Tech. Rep. 91-4", "Data set". */
final class Genres {
    private static final int MAX_QUALIFIERS = 8;
    private static final int MAX_CODE = 16;
    private static final List<Map.Entry<Lexicon, WorkType>> NOUNS = List.of(
            Map.entry(Lexicon.THESIS, WorkType.THESIS),
            Map.entry(Lexicon.REPORT, WorkType.REPORT),
            Map.entry(Lexicon.PREPRINT, WorkType.PREPRINT),
            Map.entry(Lexicon.DATASET, WorkType.DATASET),
            Map.entry(Lexicon.SOFTWARE, WorkType.SOFTWARE));

    private Genres() {}

    static Optional<EntryPart> at(EntryTokens tokens, int start) {
        EntryToken first = tokens.at(start);
        if (first.isHan()) {
            boolean thesis = first.text().endsWith("士論文")
                    || first.text().endsWith("士论文")
                    || first.text().endsWith("学位论文");
            return thesis ? Optional.of(genre(WorkType.THESIS, first.text(), "", start + 1)) : Optional.empty();
        }
        if (first.italic()) {
            return Optional.empty();
        }
        Optional<EntryPart> standard = Standards.at(tokens, start);
        if (standard.isPresent()) {
            return standard;
        }
        if (first.is("version")) {
            return version(tokens, start);
        }
        boolean issuer = first.isCapitals()
                && !first.isLetter()
                && tokens.at(start + 1).isIn(Lexicon.GENRE_QUALIFIER)
                && tokens.at(start - 1).is(".");
        int noun = issuer ? start + 1 : start;
        while (noun < start + MAX_QUALIFIERS && tokens.at(noun).isIn(Lexicon.GENRE_QUALIFIER)) {
            noun = tokens.over(noun + 1, ".");
        }
        WorkType type = typeOf(tokens.at(noun));
        boolean serial = issuer && tokens.at(noun + 1).is("."); // "HSC Data Brief. 2015;(21):1-8"
        return type == WorkType.OTHER || serial ? Optional.empty() : described(tokens, start, noun, type);
    }

    static WorkType typeOf(EntryToken noun) {
        for (Map.Entry<Lexicon, WorkType> nouns : NOUNS) {
            if (noun.isIn(nouns.getKey())) {
                return nouns.getValue();
            }
        }
        return noun.is("presentation") ? WorkType.CONFERENCE_PAPER : WorkType.OTHER;
    }

    /** A common noun counts only with a qualifier, a number, or square brackets of its own. */
    private static Optional<EntryPart> described(EntryTokens tokens, int start, int noun, WorkType type) {
        boolean shortened = tokens.at(noun).is("diss") || tokens.at(noun).is("rep");
        int nounEnd = shortened
                ? tokens.over(noun + 1, ".")
                : type == WorkType.THESIS ? degreeEnd(tokens, noun + 1) : noun + 1;
        boolean labelled = tokens.at(nounEnd).is("no")
                || tokens.at(nounEnd).is("number")
                || tokens.at(nounEnd).is("version");
        int code = labelled ? tokens.over(nounEnd + 1, ".") : tokens.over(nounEnd, "#");
        int codeEnd = codeEnd(tokens, code);
        String words = tokens.text(start, nounEnd);
        boolean qualified = noun > start || labelled || tokens.at(start - 1).is("[");
        if (codeEnd > code
                && (type == WorkType.REPORT || type == WorkType.SOFTWARE)
                && (qualified || tokens.at(code).isCapitals())) {
            return Optional.of(genre(type, words, tokens.text(code, codeEnd), codeEnd));
        }
        boolean complete = tokens.at(nounEnd).isEdgeOr(".,;:()]") || shortened || nounEnd > noun + 1;
        return complete
                        && (qualified
                                || type == WorkType.THESIS
                                || tokens.at(noun).is("preprint"))
                ? Optional.of(genre(type, words, "", nounEnd))
                : Optional.empty();
    }

    /** Romance languages name the degree after the noun: "Tesis de maestría", "Tese (Doutorado em Física)". */
    private static int degreeEnd(EntryTokens tokens, int start) {
        boolean bracketed = tokens.partner(start) > start;
        int degree = bracketed ? start + 1 : tokens.over(start, "de");
        if (!tokens.at(degree).isIn(Lexicon.DEGREE)) {
            return start;
        }
        return bracketed ? tokens.next(start) : degree + 1;
    }

    private static Optional<EntryPart> version(EntryTokens tokens, int word) {
        int end = codeEnd(tokens, word + 1);
        return end == word + 1
                ? Optional.empty()
                : Optional.of(new EntryPart(end, fields -> {
                    fields.work().number(tokens.text(word + 1, end));
                    fields.suggest(WorkType.SOFTWARE);
                }));
    }

    private static EntryPart genre(WorkType type, String words, String number, int end) {
        return new EntryPart(end, fields -> {
            fields.state(type);
            fields.work().genre(words);
            if (!number.isEmpty()) {
                fields.work().number(number);
            }
        });
    }

    /** Past a code such as "CS-91-4" or "TR 12"; the start itself if there is none. */
    private static int codeEnd(EntryTokens tokens, int start) {
        int end = start + (tokens.at(start).isCapitals() && tokens.at(start + 1).isNumber() ? 2 : 1);
        while (end < start + MAX_CODE
                && !tokens.at(end).spaced()
                && !tokens.at(end).isMark(",;:)]")) {
            end++;
        }
        return tokens.any(start, end, EntryToken::isNumber) && !tokens.at(start).isMark()
                ? tokens.trim(start, end, ".")
                : start;
    }
}
