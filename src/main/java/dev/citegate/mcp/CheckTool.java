package dev.citegate.mcp;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.citegate.audit.Audit;
import dev.citegate.report.View;
import org.jspecify.annotations.Nullable;

/** Audits a manuscript as it is. */
record CheckTool(Calls calls) implements AgentTool<CheckTool.Arguments, AuditSummary> {
    record Arguments(
            @JsonPropertyDescription(ParameterHelp.PATH) @Nullable
            String path,

            @JsonPropertyDescription(ParameterHelp.TEXT) @Nullable
            String text,

            @JsonPropertyDescription(ParameterHelp.NAME) @Nullable
            String name,

            @JsonPropertyDescription(ParameterHelp.STYLE) @Nullable
            String style,

            @JsonPropertyDescription(ParameterHelp.LIBRARY) @Nullable
            String library,

            @JsonPropertyDescription(ParameterHelp.SOURCES) @Nullable
            String sources,

            @JsonPropertyDescription("List only the findings of this rule.") @Nullable
            String rule,

            @JsonPropertyDescription(ParameterHelp.OFFSET) @Nullable
            Integer offset,

            @JsonPropertyDescription(ParameterHelp.LIMIT) @Nullable
            Integer limit) {}

    @Override
    public Signature<Arguments, AuditSummary> signature() {
        return new Signature<>("check", Arguments.class, AuditSummary.class, false, """
        Audit the citations of a manuscript, and change nothing. Answers with the counts, then the worst findings; \
        rule, offset and limit give the rest. Without style, it is detected.""");
    }

    @Override
    public AuditSummary call(Arguments given) {
        Audit audit = calls.check(
                calls.manuscript(given.path(), given.text(), given.name()),
                new Calls.Choices(given.style(), given.library(), given.sources()));
        return AuditSummary.of(
                audit, View.AS_IS, new AuditSummary.Selection(given.rule(), given.offset(), given.limit()));
    }
}
