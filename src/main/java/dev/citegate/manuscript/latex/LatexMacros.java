package dev.citegate.manuscript.latex;

import dev.citegate.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** The macros that an author has defined so far. Those that cite or include are expanded; no other is. */
final class LatexMacros {
    private static final int MOST_EXPANSIONS = 200;
    private static final int LONGEST_EXPANSION = 100_000;
    private static final Pattern COMMAND = Pattern.compile("\\\\([a-zA-Z]++)");
    private static final Pattern PARAMETER = Pattern.compile("#([1-9])");
    private static final Pattern OPEN_END = Pattern.compile("\\\\[a-zA-Z]++\\*?(?:\\[[^]]*+]){0,2}\\s*+$");
    private static final Pattern NUMBERED = Pattern.compile("(?:#[1-9])*+");
    private static final Pattern XPARSE = Pattern.compile("\\G\\s*+[+!]*+(?:(m)|[os]|O\\{([^{}]*+)})");

    /**
     * A definition.
     *
     * @param defaults for each parameter, what it is if left out; absent if it must be given
     * @param plain false if its parameters are of a kind that is not read here
     */
    private record Macro(List<Optional<String>> defaults, String body, boolean plain) {}

    /**
     * One use of a macro.
     *
     * @param end after the arguments that it declares
     * @param reach after those too that a command at the end of its text would take
     * @param arguments without their braces or brackets; empty where one was left out
     */
    record Call(int end, int reach, List<Span> arguments) {}

    private final Map<String, Macro> macros = new HashMap<>();
    private final Map<String, Set<String>> reached = new HashMap<>();

    /** Takes in the definition that a command starts, and gives its end; -1 if the command defines nothing. */
    int define(LatexSource latex, String command, int from) {
        if (!LatexCommands.defines(command)) {
            return -1;
        }
        int open = latex.skipSpace(from);
        Span braced = latex.charAt(open) == '{' ? latex.argument(open) : Span.at(open);
        int end = braced.isEmpty() ? latex.endOfDefinedName(open) : braced.end();
        String name = StringUtils.strip(latex.text(new Span(open, end)), "{}\\ ");
        reached.clear();
        return switch (command) {
            case "newif" -> end;
            case "let" -> let(latex, name, end);
            case "def", "gdef", "edef", "xdef" -> def(latex, name, end);
            case "newenvironment", "renewenvironment" -> environment(latex, name, end);
            case "DeclareCiteCommand" -> alias(name, "\\cite", latex.afterGroups(end));
            case "DeclareMultiCiteCommand" -> alias(name, "\\cites", latex.afterGroups(end));
            default -> command.endsWith("DocumentCommand") ? xparse(latex, name, end) : newCommand(latex, name, end);
        };
    }

    void define(String name, String body) {
        alias(name, body, 0);
    }

    boolean isDefined(String name) {
        return macros.containsKey(name);
    }

    /** Whether a macro's text, or that of the macros in it, has a citing command. */
    boolean cites(String name) {
        return isDefined(name)
                && commandsOf(name).stream()
                        .anyMatch(command -> !isDefined(command) && LatexCommands.isCiting(command));
    }

    boolean includes(String name) {
        return isDefined(name) && commandsOf(name).stream().anyMatch(LatexCommands::namesFile);
    }

    /** Whether a macro prints none of its arguments, as one that hides draft text does. */
    boolean discards(String name) {
        Macro macro = macros.get(name);
        return macro != null && macro.plain && !macro.defaults.isEmpty() && macro.body.isEmpty();
    }

    /** The arguments of a macro whose name ends at an offset; absent if they cannot be told. */
    Optional<Call> call(LatexSource latex, String name, int from) {
        Macro macro = macros.get(name);
        if (macro == null || !macro.plain) {
            return Optional.empty();
        }
        List<Span> arguments = new ArrayList<>();
        int end = from;
        for (Optional<String> fallback : macro.defaults) {
            Span argument = fallback.isPresent() ? latex.option(end) : latex.group(end);
            if (argument.isEmpty() && fallback.isEmpty()) {
                return Optional.empty();
            }
            arguments.add(argument.isEmpty() ? argument : new Span(argument.start() + 1, argument.end() - 1));
            end = argument.end();
        }
        boolean open =
                OPEN_END.matcher(macro.body).find() && !latex.argument(end).isEmpty();
        return Optional.of(new Call(end, open ? latex.argument(end).end() : end, arguments));
    }

    /** LaTeX with every macro expanded that cites, includes or stands for plain text; absent if that does not end. */
    Optional<String> expand(String text) {
        String expanded = text;
        LatexSource latex = new LatexSource(expanded);
        int expansions = 0;
        int at = latex.nextCommand(0, expanded.length());
        while (at < expanded.length()) {
            int end = latex.endOfName(at);
            String name = latex.name(at);
            Optional<Call> call = isWorthExpanding(name) ? call(latex, name, end) : Optional.empty();
            if (call.isPresent()) {
                expanded =
                        expanded.substring(0, at) + body(latex, name, call.get()) + expanded.substring(call.get().end);
                if (++expansions > MOST_EXPANSIONS || expanded.length() > LONGEST_EXPANSION) {
                    return Optional.empty();
                }
                latex = new LatexSource(expanded);
            }
            at = latex.nextCommand(call.isPresent() ? at : end, expanded.length());
        }
        return Optional.of(expanded);
    }

    private boolean isWorthExpanding(String name) {
        Macro macro = macros.get(name);
        return macro != null
                && (cites(name)
                        || includes(name)
                        || (macro.defaults.isEmpty()
                                && commandsOf(name).stream().allMatch(this::isDefined)));
    }

    private String body(LatexSource latex, String name, Call call) {
        Macro macro = Objects.requireNonNull(macros.get(name));
        return PARAMETER.matcher(macro.body).replaceAll(parameter -> {
            int index = Integer.parseInt(parameter.group(1)) - 1;
            if (index >= call.arguments.size()) {
                return "";
            }
            Span given = call.arguments.get(index);
            return Matcher.quoteReplacement(
                    given.isEmpty() ? macro.defaults.get(index).orElse("") : latex.text(given));
        });
    }

    private Set<String> commandsOf(String name) {
        return reached.computeIfAbsent(name, start -> {
            Set<String> found = new HashSet<>();
            Deque<String> waiting = new ArrayDeque<>(List.of(start));
            while (!waiting.isEmpty() && found.size() < MOST_EXPANSIONS) {
                Macro macro = macros.get(waiting.pop());
                Matcher command = COMMAND.matcher(macro == null ? "" : macro.body);
                while (command.find()) {
                    if (found.add(command.group(1))) {
                        waiting.add(command.group(1));
                    }
                }
            }
            return found;
        });
    }

    private int let(LatexSource latex, String name, int from) {
        int at = latex.skipSpace(from);
        at = latex.charAt(at) == '=' ? latex.skipSpace(at + 1) : at;
        int end = latex.endOfDefinedName(at);
        return alias(name, latex.text(new Span(at, end)), end);
    }

    private int def(LatexSource latex, String name, int from) {
        int open = latex.nextBrace(from);
        String parameters = latex.text(new Span(from, open)).strip();
        List<Optional<String>> required =
                Collections.nCopies(StringUtils.countMatches(parameters, '#'), Optional.empty());
        return add(name, required, NUMBERED.matcher(parameters).matches(), latex, open);
    }

    private int newCommand(LatexSource latex, String name, int from) {
        Span count = latex.option(from);
        Span first = latex.option(count.end());
        int parameters = Math.max(0, Math.min(9, NumberUtils.toInt(latex.content(count))));
        List<Optional<String>> defaults = new ArrayList<>(Collections.nCopies(parameters, Optional.empty()));
        if (!first.isEmpty() && parameters > 0) {
            defaults.set(0, Optional.of(latex.content(first)));
        }
        return add(name, defaults, true, latex, first.end());
    }

    /** Known only so that one that cites can be named as not read. */
    private int environment(LatexSource latex, String name, int from) {
        Span begin = latex.argument(from);
        Span end = latex.argument(begin.end());
        put("{" + name + "}", new Macro(List.of(), latex.content(begin) + latex.content(end), false));
        return end.end();
    }

    private int xparse(LatexSource latex, String name, int from) {
        Span signature = latex.group(from);
        List<Optional<String>> defaults = new ArrayList<>();
        Matcher parameter = XPARSE.matcher(latex.content(signature));
        int read = 0;
        while (parameter.find()) {
            defaults.add(
                    parameter.group(1) != null
                            ? Optional.empty()
                            : Optional.of(Objects.requireNonNullElse(parameter.group(2), "")));
            read = parameter.end();
        }
        return add(name, defaults, read == latex.content(signature).length(), latex, signature.end());
    }

    private int add(String name, List<Optional<String>> defaults, boolean plain, LatexSource latex, int from) {
        Span body = latex.group(from);
        put(name, new Macro(defaults, latex.content(body), plain));
        return body.end();
    }

    private int alias(String name, String body, int end) {
        put(name, new Macro(List.of(), body, true));
        return end;
    }

    /** A command of LaTeX's own keeps its meaning however it is restyled. */
    private void put(String name, Macro macro) {
        if (!LatexCommands.isStandard(name)) {
            macros.put(name, macro);
        }
    }
}
