package dev.citegate.audit;

import dev.citegate.rule.PaperType;
import dev.citegate.style.Profile;
import dev.citegate.work.Name;
import java.util.List;
import java.util.Optional;

/**
 * What the paper's configuration record asks for.
 *
 * @param citationFormat as written, or empty
 * @param styles those that it may mean, the likelier first; empty if it names none that citegate checks
 */
public record RecordRequirements(
        String citationFormat,
        List<Profile> styles,
        Optional<PaperType> paperType,
        List<Name> authors,
        boolean strict,
        boolean advisoryRetractions) {
    public static final RecordRequirements NONE =
            new RecordRequirements("", List.of(), Optional.empty(), List.of(), false, false);

    public RecordRequirements with(List<Profile> meant) {
        return new RecordRequirements(citationFormat, meant, paperType, authors, strict, advisoryRetractions);
    }
}
