package dev.citegate.mcp;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.citegate.audit.Audit;
import dev.citegate.rule.Category;
import dev.citegate.text.Ids;
import dev.citegate.verify.Verification;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares one reference with the records that are at hand. */
record VerifyTool(Calls calls) implements AgentTool<VerifyTool.Arguments, VerifyTool.Answer> {
    record Arguments(
            @JsonPropertyDescription(ParameterHelp.REFERENCE)
            String reference,

            @JsonPropertyDescription(ParameterHelp.LIBRARY) @Nullable
            String library,

            @JsonPropertyDescription(ParameterHelp.SOURCES) @Nullable
            String sources) {}

    record Answer(
            @JsonPropertyDescription("verified, partial, unverified or unchecked")
            String status,

            String confidence,
            String reason,

            @JsonPropertyDescription("Absent if retractions were not checked") @Nullable
            Boolean retracted,

            @JsonPropertyDescription("Of the record that was found") @Nullable
            String doi,

            List<String> findings,
            List<String> unchecked) {}

    @Override
    public Signature<Arguments, Answer> signature() {
        return new Signature<>("verify_reference", Arguments.class, Answer.class, false, """
        Check that one reference is real, rightly described and not retracted, against a library and, if the server \
        was started with --online, the registries. The status unchecked is neither a pass nor a sign of fabrication.""");
    }

    @Override
    public Answer call(Arguments given) {
        Audit audit = calls.check(
                Calls.Sent.reference(given.reference()), new Calls.Choices(null, given.library(), given.sources()));
        Verification found =
                Calls.only(audit.draft().verifications().verdicts()).verification();
        return new Answer(
                Ids.of(found.status()),
                Ids.of(found.confidence()),
                found.reason(),
                found.retraction().isPresent()
                        ? Boolean.TRUE
                        : audit.draft().verifications().coverage().coversRetractions() ? Boolean.FALSE : null,
                found.match()
                        .map(record -> record.work().doi())
                        .filter(doi -> !doi.isEmpty())
                        .orElse(null),
                audit.findings().stream()
                        .filter(finding -> audit.categoryOf(finding) == Category.EXISTENCE)
                        .map(finding -> (finding.message() + " " + finding.suggestion()).strip())
                        .toList(),
                audit.draft().verifications().unchecked());
    }
}
