package dev.citegate.mcp;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.citegate.report.Manual;

/** Gives a section of the manual. */
record ExplainTool() implements AgentTool<ExplainTool.Arguments, ExplainTool.Answer> {
    record Arguments(
            @JsonPropertyDescription("A rule's id, such as orphan-citation, or a style's, such as apa.")
            String rule) {}

    record Answer(String explanation) {}

    @Override
    public Signature<Arguments, Answer> signature() {
        return new Signature<>("explain_rule", Arguments.class, Answer.class, false, """
        Explain a finding's rule, or one of citegate's styles, with a wrong and a right example.""");
    }

    @Override
    public Answer call(Arguments given) {
        return new Answer(Manual.explanation(given.rule()));
    }
}
