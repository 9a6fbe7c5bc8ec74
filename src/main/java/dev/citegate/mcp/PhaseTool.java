package dev.citegate.mcp;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.citegate.audit.Audit;
import dev.citegate.audit.Gate;
import dev.citegate.pipeline.PhaseOutput;
import dev.citegate.report.View;
import dev.citegate.rule.marker.HandOff;
import dev.citegate.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs Phase 5a. */
record PhaseTool(Calls calls) implements AgentTool<PhaseTool.Arguments, PhaseTool.Answer> {
    record Arguments(
            @JsonPropertyDescription("The workspace. Default: the server's first folder.") @Nullable
            String folder,

            @JsonPropertyDescription("The draft, from the workspace's folder, if it has several.") @Nullable
            String draft,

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

    record Answer(
            boolean passed,
            int corrections,
            List<String> failedGates,

            @JsonPropertyDescription("Whether the formatter will accept the draft")
            String formatter,

            String correctedDraft,
            String report,

            @JsonPropertyDescription("What the corrections leave")
            AuditSummary left) {}

    @Override
    public Signature<Arguments, Answer> signature() {
        return new Signature<>("run_phase", Arguments.class, Answer.class, true, """
        Run Phase 5a on a paper's workspace: find its draft, configuration record and bibliography, and write the \
        corrected draft and the audit to its phase5_citations folder. The draft itself is never changed.""");
    }

    @Override
    public Answer call(Arguments given) {
        AllowedFolders folders = calls.folders();
        Path root = folders.resolve(Objects.requireNonNullElse(given.folder(), ""));
        Workspace.Request request = new Workspace.Request(
                root,
                Optional.ofNullable(given.draft())
                        .map(draft -> Files.exists(root.resolve(draft))
                                ? folders.admit(root.resolve(draft))
                                : folders.resolve(draft)),
                Optional.empty(),
                List.of());
        PhaseOutput output = calls.run(request, new Calls.Choices(given.style(), given.library(), given.sources()));
        Audit audit = output.audit();
        return new Answer(
                audit.passed(),
                audit.changes().size(),
                audit.gates().stream()
                        .filter(Gate::failed)
                        .map(gate -> gate.id() + ": " + AuditSummary.brief(gate.detail()))
                        .toList(),
                HandOff.verdict(audit.correctedDraft()).orElse(""),
                output.correctedDraft().toString(),
                output.report().toString(),
                AuditSummary.of(
                        audit,
                        View.CORRECTED,
                        new AuditSummary.Selection(given.rule(), given.offset(), given.limit())));
    }
}
