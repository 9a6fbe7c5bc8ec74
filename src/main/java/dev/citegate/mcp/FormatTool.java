package dev.citegate.mcp;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.citegate.audit.Audit;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes one reference in a style. */
record FormatTool(Calls calls) implements AgentTool<FormatTool.Arguments, FormatTool.Answer> {
    record Arguments(
            @JsonPropertyDescription("One reference, as a reference list would print it.")
            String reference,

            @JsonPropertyDescription(ParameterHelp.STYLE) String style,

            @JsonPropertyDescription(ParameterHelp.LIBRARY) @Nullable
            String library) {}

    record Answer(String formatted, String style, List<String> problems) {}

    @Override
    public Signature<Arguments, Answer> signature() {
        return new Signature<>("format_reference", Arguments.class, Answer.class, false, """
        Write one reference in a style, as Markdown. Nothing is invented: what the style needs and the reference lacks \
        is named under problems.""");
    }

    @Override
    public Answer call(Arguments given) {
        Audit audit = calls.convert(
                Calls.Sent.reference(given.reference()), new Calls.Choices(given.style(), given.library(), null));

        Draft converted = audit.correctedDraft();
        Entry entry = Calls.only(converted.entries());
        return new Answer(
                converted.manuscript().markup().of(entry.passage()),
                converted.styleChoice().profile().title(),
                audit.remaining().stream()
                        .filter(finding ->
                                Set.of(Category.FORMAT, Category.EXISTENCE).contains(audit.categoryOf(finding)))
                        .map(Finding::message)
                        .toList());
    }
}
