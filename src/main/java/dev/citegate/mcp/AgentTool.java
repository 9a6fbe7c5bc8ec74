package dev.citegate.mcp;

/** One tool. Input that it cannot use throws {@link dev.citegate.text.InputException}. */
interface AgentTool<I, O> {
    /** What a client is told of a tool. */
    record Signature<I, O>(String name, Class<I> input, Class<O> output, boolean writes, String description) {}

    Signature<I, O> signature();

    O call(I input);
}
