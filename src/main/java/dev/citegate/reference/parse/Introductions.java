package dev.citegate.reference.parse;

import static dev.citegate.reference.parse.EntryTokens.NONE;

import dev.citegate.reference.Field;
import dev.citegate.work.WorkType;
import java.util.Optional;
import java.util.Set;

/** Recognises the words that introduce a container: "In", "載於", "Paper presented at". */
final class Introductions {
    private static final Set<String> LATIN = Set.of("vitro", "vivo", "situ", "silico", "utero");
    private static final SetPhrases PRESENTED = new SetPhrases("paper presented at|poster presented at|presented at");
    private static final SetPhrases ANNOUNCED = new SetPhrases("to appear in|appears in|submitted to|preprint at");

    private Introductions() {}

    static Optional<Recognised> at(EntryTokens tokens, int start) {
        if (isIn(tokens, start)) {
            return Optional.of(new Recognised(start + 1, sheet -> sheet.put(Field.IN, tokens.span(start, start + 1))));
        }
        int presented = PRESENTED.end(tokens, start);
        if (presented != NONE) {
            return Optional.of(
                    new Recognised(tokens.over(presented, "the"), sheet -> sheet.suggest(WorkType.CONFERENCE_PAPER)));
        }
        int announced = ANNOUNCED.end(tokens, start);
        return announced == NONE ? Optional.empty() : Optional.of(Recognised.skipping(announced));
    }

    /** Not the "In" of "In Vitro", of "in press", or of an italic title. */
    static boolean isIn(EntryTokens tokens, int at) {
        EntryToken token = tokens.at(at);
        EntryToken next = tokens.at(at + 1);
        return switch (token.key()) {
            case "載於", "载于", "收錄於", "收录于" -> true;
            case "en", "em", "dans" -> next.is(":") || (tokens.at(at - 1).isMark(".,?”") && opensBook(tokens, at));
            case "in" ->
                !LATIN.contains(next.key())
                        && EntryDates.at(tokens, at).isEmpty()
                        && !(token.italic() && next.italic() && !EntryWords.MEETING.occursIn(tokens, at, at + 3));
            default -> false;
        };
    }

    private static boolean opensBook(EntryTokens tokens, int in) {
        return !tokens.at(in).italic()
                && (tokens.at(in + 1).italic()
                        || ContributorRoles.namesThenRole(tokens, in + 1).isPresent());
    }
}
