package dev.citegate.manuscript.latex;

import dev.citegate.manuscript.PassageWriter;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads citing commands, and the macros that stand for them, and shows each as a plain one. */
record LatexCitations(LatexSource latex, LatexMacros macros) {
    private static final Pattern COMMENT = Pattern.compile("(?<!\\\\)%[^\\r\\n]*+|[\\r\\n]");

    /** The arguments of one citing command: each list of keys, and the options before it. */
    private record Arguments(List<Span> parts, int end) {}

    /** After the definition, false branch or discarded text that starts at a command; the offset itself if none does. */
    int endOfUnprinted(int at) {
        String name = latex.name(at);
        int end = latex.endOfName(at);
        if (name.equals("iffalse") || (name.equals("if") && latex.charAt(end) == '0')) {
            return latex.endOfFalseBranch(end);
        }
        if (name.equals("string") && latex.charAt(end) == '\\') {
            return latex.endOfName(end);
        }
        return macros.discards(name)
                ? macros.call(latex, name, end).map(LatexMacros.Call::end).orElse(at)
                : Math.max(at, macros.define(latex, name, end));
    }

    /** Shows the citations of the command at an offset, and gives its end; the offset itself if it cites nothing. */
    int write(int at, PassageWriter out, int marks) {
        String name = latex.name(at);
        if (macros.cites(name)) {
            return writeMacro(at, out, marks);
        }
        Optional<Arguments> arguments = arguments(at);
        if (arguments.isEmpty()) {
            return at;
        }
        List<Span> parts = new ArrayList<>(arguments.get().parts);
        Span command = new Span(at, latex.endOfName(at));
        for (Span option : List.copyOf(parts)) {
            if (!isKeys(option) && latex.text(option).contains("cite")) {
                // The citations within an option come first in the source, and the option itself is dropped.
                parts.removeIf(part -> !isKeys(part));
                writeWithin(option, out, marks);
                command = Span.at(parts.get(0).start());
            }
        }
        boolean plain = name.contains("ite") && !name.equals("citename") && !command.isEmpty();
        out.replaced(plain ? latex.text(command) : "\\cite", command, marks);
        parts.forEach(part -> writePart(part, out, marks));
        return arguments.get().end;
    }

    /** Whether the command at an offset cites keys that cannot be told without running TeX. */
    boolean hides(int at) {
        String name = latex.name(at);
        Optional<Span> use = macros.cites(name)
                ? macros.call(latex, name, latex.endOfName(at)).map(call -> new Span(at, call.reach()))
                : arguments(at).map(arguments -> new Span(at, arguments.end));
        if (use.isEmpty()) {
            return macros.cites(name);
        }
        if (!macros.cites(name) && latex.text(use.get()).indexOf('\\', 1) < 0) {
            return false;
        }
        List<String> lists = keysOf(use.get());
        return lists.isEmpty() || lists.stream().anyMatch(keys -> keys.indexOf('\\') >= 0);
    }

    private void writeWithin(Span option, PassageWriter out, int marks) {
        for (int at = latex.nextCommand(option.start(), option.end()); at < option.end(); ) {
            at = latex.nextCommand(Math.max(write(at, out, marks), latex.endOfName(at)), option.end());
        }
    }

    /** Each character stays in its place; line ends and comments become spaces. */
    private void writePart(Span part, PassageWriter out, int marks) {
        String typed = blanked(latex.text(part));
        if (isKeys(part) && typed.indexOf('\\') >= 0) {
            typed = macros.expand(typed).filter(keys -> keys.indexOf('\\') < 0).orElse("{}");
        }
        out.replaced(typed, part, marks);
    }

    /** A key that is an argument keeps its own place. The others take the macro's. */
    private int writeMacro(int at, PassageWriter out, int marks) {
        Optional<LatexMacros.Call> call = macros.call(latex, latex.name(at), latex.endOfName(at));
        if (call.isEmpty()) {
            return at;
        }
        Span use = new Span(at, call.get().reach());
        List<String> lists =
                keysOf(use).stream().filter(keys -> keys.indexOf('\\') < 0).toList();
        if (lists.isEmpty()) {
            return at;
        }
        String keys = String.join(",", lists);
        int typed = blanked(latex.text(use)).indexOf("{" + keys + "}");
        if (typed < 0) {
            out.replaced("\\cite{" + keys + "}", use, marks);
        } else {
            out.replaced("\\cite", new Span(at, at + typed), marks);
            out.replaced("{" + keys + "}", new Span(at + typed, at + typed + keys.length() + 2), marks);
        }
        return use.end();
    }

    /** The lists of keys that some source cites once its macros are expanded. */
    private List<String> keysOf(Span use) {
        String text = macros.expand(blanked(latex.text(use))).orElse("");
        LatexCitations expanded = new LatexCitations(new LatexSource(text), macros);
        List<String> lists = new ArrayList<>();
        for (int at = expanded.latex.nextCommand(0, text.length());
                at < text.length();
                at = expanded.latex.nextCommand(expanded.latex.endOfName(at), text.length())) {
            expanded.arguments(at).stream()
                    .flatMap(arguments -> arguments.parts.stream())
                    .filter(expanded::isKeys)
                    .forEach(keys -> lists.add(text.substring(keys.start() + 1, keys.end() - 1)));
        }
        return lists;
    }

    private Optional<Arguments> arguments(int at) {
        String name = latex.name(at);
        if (!LatexCommands.isCiting(name) || macros.isDefined(name)) {
            return Optional.empty();
        }
        boolean several = LatexCommands.citesSeveral(name);
        // The notes on a whole series stand in parentheses, and apacite's lead-in in angle brackets.
        int end = latex.enclosed(latex.endOfName(at), '<', '>').end();
        end = several
                ? latex.enclosed(latex.enclosed(end, '(', ')').end(), '(', ')').end()
                : end;
        List<Span> parts = new ArrayList<>();
        do {
            int from = LatexCommands.hasLeadingArgument(name) || hasPageFirst(name, end)
                    ? latex.argument(end).end()
                    : end;
            Span keys = latex.argument(from);
            if (keys.isEmpty() || (!parts.isEmpty() && isProse(keys))) {
                break;
            }
            for (Span option = latex.option(from); !option.isEmpty(); option = latex.option(option.end())) {
                parts.add(option);
            }
            parts.add(keys);
            end = keys.end();
        } while (several);
        return parts.isEmpty() || isOtherCommand(name, parts.get(parts.size() - 1))
                ? Optional.empty()
                : Optional.of(new Arguments(parts, end));
    }

    /** A class's own command may take a page and then the keys. */
    private boolean hasPageFirst(String name, int from) {
        Span first = latex.argument(from);
        return !LatexCommands.isStandard(name)
                && latex.charAt(first.end()) == '{'
                && latex.content(first).matches("[\\d-]+");
    }

    /** Some classes print a name with \citename, and group whole citations with \citelist. */
    private boolean isOtherCommand(String name, Span keys) {
        if (name.equals("citename") || name.equals("citelist")) {
            return latex.argument(keys.end()).isEmpty();
        }
        return !LatexCommands.isStandard(name) && isProse(keys);
    }

    private boolean isProse(Span group) {
        String words = blanked(latex.content(group)).strip();
        return words.indexOf('\\') >= 0 || (words.indexOf(' ') >= 0 && words.indexOf(',') < 0);
    }

    private boolean isKeys(Span part) {
        return latex.charAt(part.start()) == '{';
    }

    private static String blanked(String typed) {
        return COMMENT.matcher(typed)
                .replaceAll(comment -> " ".repeat(comment.group().length()));
    }
}
