package dev.citegate.reference.parse;

import dev.citegate.reference.token.EntryTokens;
import dev.citegate.work.WorkType;
import java.util.Map;
import java.util.Optional;

/** Recognises the code with which GB/T 7714 closes a title: "[J]", "[M]", "[EB/OL]". */
final class TypeCodes {
    private static final Map<String, WorkType> TYPES = Map.ofEntries(
            Map.entry("J", WorkType.ARTICLE),
            Map.entry("N", WorkType.NEWS_ARTICLE),
            Map.entry("M", WorkType.BOOK),
            Map.entry("G", WorkType.BOOK),
            Map.entry("C", WorkType.CONFERENCE_PAPER),
            Map.entry("D", WorkType.THESIS),
            Map.entry("R", WorkType.REPORT),
            Map.entry("A", WorkType.PREPRINT),
            Map.entry("EB", WorkType.WEB_PAGE),
            Map.entry("DB", WorkType.DATASET),
            Map.entry("DS", WorkType.DATASET),
            Map.entry("CP", WorkType.SOFTWARE),
            Map.entry("S", WorkType.OTHER),
            Map.entry("P", WorkType.OTHER),
            Map.entry("Z", WorkType.OTHER));

    private TypeCodes() {}

    static Optional<EntryPart> at(EntryTokens tokens, int open) {
        int close = tokens.partner(open);
        WorkType type = tokens.at(open).is("[") ? TYPES.get(tokens.at(open + 1).text()) : null;
        boolean code =
                close == open + 2 || (close == open + 4 && tokens.at(open + 2).is("/"));
        if (type == null || !code || !tokens.at(close + 1).isEdgeOr("./")) {
            return Optional.empty();
        }
        // The older edition marks a chapter "[A]", and the newer "[M]//".
        boolean part = ContainerLeadIns.isIn(tokens, tokens.skip(close + 1, "."));
        return Optional.of(new EntryPart(close + 1, fields -> {
            if (!part || type == WorkType.CONFERENCE_PAPER) {
                fields.state(type);
            }
        }));
    }
}
