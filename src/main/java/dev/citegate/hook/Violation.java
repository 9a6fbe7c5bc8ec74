package dev.citegate.hook;

import dev.citegate.workspace.HookOptions;
import java.util.List;

/**
 * One thing that is wrong with a write.
 *
 * @param details lines that follow the message
 */
record Violation(HookOptions.Fault fault, HookOptions.Level level, int line, String message, List<String> details) {}
