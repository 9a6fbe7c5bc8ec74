package dev.citegate.cli;

import dev.citegate.audit.Rulebook;
import dev.citegate.report.Manual;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code citegate explain}. */
@Command(description = "Explain a rule or a style with examples, or list the rules.")
final class ExplainCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "RULE", arity = "0..1", description = "A rule's id, or a style's.")
    Optional<String> name = Optional.empty();

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.print(name.map(Manual::explanation).orElseGet(ExplainCommand::list));
        return Exit.FINE.code();
    }

    private static String list() {
        List<String> ids = Rulebook.standard().ids();
        int width = ids.stream().mapToInt(String::length).max().orElse(0) + 2;
        StringBuilder list = new StringBuilder();
        Manual.topics().stream()
                .filter(topic -> ids.contains(topic.heading()))
                .collect(Collectors.groupingBy(Manual.Topic::page, LinkedHashMap::new, Collectors.toList()))
                .forEach((page, topics) -> {
                    list.append(page).append('\n');
                    topics.forEach(topic -> list.append("  ")
                            .append(StringUtils.rightPad(topic.heading(), width))
                            .append(StringUtils.abbreviate(topic.summary(), "…", 90))
                            .append('\n'));
                    list.append('\n');
                });
        return list + "`citegate explain RULE` shows a rule with its examples.\n";
    }
}
