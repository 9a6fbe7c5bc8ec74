package dev.citegate.manuscript.latex;

import dev.citegate.text.LatexLetters;
import dev.citegate.text.Mark;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;

/** What the commands and environments of LaTeX mean to a reader of citations. */
final class LatexCommands {
    /** Environments that hold no prose. */
    static final Set<String> OPAQUE = Set.of(
            "verbatim",
            "Verbatim",
            "lstlisting",
            "minted",
            "comment",
            "equation",
            "align",
            "alignat",
            "gather",
            "multline",
            "eqnarray",
            "displaymath",
            "math",
            "flalign",
            "tikzpicture",
            "algorithmic",
            "filecontents");

    static final Map<String, Integer> HEADINGS =
            Map.of("part", 1, "chapter", 1, "section", 2, "subsection", 3, "subsubsection", 4, "paragraph", 5);

    /** Commands whose arguments are not printed, with the number of those. */
    private static final Map<String, Integer> SILENT = table("""
            label 1 index 1 bibliographystyle 1 usepackage 1 documentclass 1 includegraphics 1 input 1 include 1 vspace 1
            hspace 1 pagestyle 1 thispagestyle 1 color 1 textcolor 1 href 1 cline 1 cmidrule 1 bibinfo 1 bibfield 1 date 1
            graphicspath 1 hypersetup 1 setcitestyle 1 printbibliography 0 newcommand 2 renewcommand 2 providecommand 2
            setlength 2 setcounter 2 multicolumn 2 multirow 2 resizebox 2 newenvironment 3 addcontentsline 3""");

    private LatexCommands() {}

    static boolean cites(String command) {
        return (command.contains("cite") || command.contains("Cite")) && !SILENT.containsKey(command);
    }

    /** The number of its arguments that are not printed; -1 for a command that hides nothing. */
    static int silentArguments(String command) {
        return SILENT.getOrDefault(command, -1);
    }

    /** What a command prints, or empty. */
    static String symbol(String command) {
        return switch (command) {
            case "{", "}" -> command;
            case "bysame" -> "———";
            case "doi" -> "doi:";
            default -> LatexLetters.symbol(command);
        };
    }

    /** A letter under an accent command; empty if the command is no accent. */
    static String accented(String command, char letter) {
        String accent = LatexLetters.accent(command);
        return accent.isEmpty() || !Character.isLetter(letter)
                ? ""
                : Normalizer.normalize(letter + accent, Normalizer.Form.NFC);
    }

    /** The mark that a command gives its argument. */
    static int markOfArgument(String command) {
        return switch (command) {
            case "emph", "textit", "textsl" -> Mark.ITALIC.bit();
            case "textbf" -> Mark.BOLD.bit();
            case "textsuperscript" -> Mark.SUPERSCRIPT.bit();
            default -> 0;
        };
    }

    /** The mark that a command gives the rest of its group. */
    static int markOfRest(String command) {
        return switch (command) {
            case "em", "it", "itshape" -> Mark.ITALIC.bit();
            case "bf", "bfseries" -> Mark.BOLD.bit();
            default -> 0;
        };
    }

    private static Map<String, Integer> table(String pairs) {
        Map<String, Integer> table = new HashMap<>();
        StringTokenizer tokens = new StringTokenizer(pairs);
        while (tokens.hasMoreTokens()) {
            table.put(tokens.nextToken(), Integer.valueOf(tokens.nextToken()));
        }
        return Map.copyOf(table);
    }
}
