package dev.citegate.mcp;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.citegate.audit.Audit;
import dev.citegate.audit.Change;
import dev.citegate.report.View;
import dev.citegate.text.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the corrections that are certain, or shows them. */
record FixTool(Calls calls) implements AgentTool<FixTool.Arguments, FixTool.Answer> {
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

            @JsonPropertyDescription("Correct the file itself. Word gets tracked changes.") @Nullable
            Boolean inPlace,

            @JsonPropertyDescription("Write the corrected manuscript to this new file instead.") @Nullable
            String output,

            @JsonPropertyDescription("How many corrections to skip; give nextOffset for the next page.") @Nullable
            Integer offset) {}

    private static final int USUAL_LIMIT = 15;

    record Corrected(String rule, String place, String before, String after) {}

    record Answer(
            int corrections,

            @JsonPropertyDescription("Absent if no file was written") @Nullable
            String written,

            List<Corrected> changes,
            @Nullable Integer nextOffset,

            @JsonPropertyDescription("What the corrections leave")
            AuditSummary left,

            @Nullable String correctedText) {}

    @Override
    public Signature<Arguments, Answer> signature() {
        return new Signature<>("fix", Arguments.class, Answer.class, true, """
        Make the corrections that are certain. Text comes back corrected. A file is written only with inPlace or \
        output; without them the corrections are only listed. Name the style, or only what the draft itself mostly does is enforced.""");
    }

    @Override
    public Answer call(Arguments given) {
        Calls.Sent sent = calls.manuscript(given.path(), given.text(), given.name());
        boolean inPlace = Boolean.TRUE.equals(given.inPlace());
        boolean writes = inPlace || given.output() != null;
        if ((inPlace && given.output() != null) || (writes && sent.file().isEmpty())) {
            throw new InputException("give inPlace or output, not both, and only with a path");
        }
        Calls.Choices choices = new Calls.Choices(given.style(), given.library(), null);
        Optional<Path> output = Optional.ofNullable(given.output()).map(calls.folders()::resolve);
        Audit audit = calls.check(sent, choices);
        Page<Change> page = Page.of(audit.changes(), given.offset(), USUAL_LIMIT);
        if (writes) {
            calls.write(sent.file().orElseThrow(), audit, output);
        }
        Optional<Path> written = output.or(
                () -> sent.file().filter(file -> inPlace && !audit.changes().isEmpty()));
        return new Answer(
                audit.changes().size(),
                written.map(Path::toString).orElse(null),
                page.items().stream()
                        .map(change -> new Corrected(
                                change.rule(),
                                audit.draft().manuscript().place(change.offset()),
                                AuditSummary.brief(change.before()),
                                AuditSummary.brief(change.story().isEmpty() ? change.after() : change.story())))
                        .toList(),
                // Asked again, a file that was corrected in place has no corrections left to list.
                inPlace ? null : page.next(),
                AuditSummary.of(audit, View.CORRECTED, AuditSummary.Selection.WORST),
                sent.file().isEmpty() ? audit.correctedText() : null);
    }
}
