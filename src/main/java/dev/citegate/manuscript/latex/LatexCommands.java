package dev.citegate.manuscript.latex;

import dev.citegate.text.LatexLetters;
import dev.citegate.text.Mark;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What the commands and environments of LaTeX mean to a reader of citations. */
final class LatexCommands {
    static final Set<String> INLINE_VERBATIM = words("verb lstinline mintinline");

    /** Environments that hold no prose, though a citation may stand in them. */
    static final Set<String> OPAQUE = words("""
            equation align alignat gather multline eqnarray displaymath math flalign tikzpicture algorithmic""");

    private static final Set<String> VERBATIM = words("""
            verbatim Verbatim BVerbatim LVerbatim lstlisting minted comment filecontents spverbatim tcblisting""");

    /** Those of LaTeX, natbib and biblatex. Each may also start with a capital, and biblatex's end in an s. */
    private static final Set<String> CITING = words("""
            cite nocite citet citep citealt citealp citeauthor citefullauthor citeyear citeyearpar citenum citetalias
            citepalias bibentry parencite footcite footcitetext textcite smartcite supercite autocite citetitle citedate
            citeurl fullcite footfullcite notecite pnotecite fnotecite citename citelist citefield volcite pvolcite
            fvolcite ftvolcite svolcite tvolcite avolcite textcquote blockcquote foreigntextcquote foreignblockcquote
            hyphentextcquote hyphenblockcquote hybridblockcquote""");

    /** Other packages have many more, all named alike. These are the like names that cite nothing. */
    private static final Pattern SETTING =
            Pattern.compile("^(?!(?:new|ref|inline)cite$)(?:set|declare|new|renew|provide|at|def|if|the|bib|ex|re|in"
                    + "|mk|mcite.|pre|post)|style|color|font|punct|dash|left|right|mid|form|delim|index|track|reset|setup"
                    + "|option|sort|separator|bracket|count|command|hook|width|citetext$|mancite|cited");

    private static final Set<String> DEFINING = words("""
            newcommand renewcommand providecommand DeclareRobustCommand newrobustcmd renewrobustcmd def gdef edef xdef
            let newif newenvironment renewenvironment NewDocumentCommand RenewDocumentCommand ProvideDocumentCommand
            DeclareDocumentCommand DeclareCiteCommand DeclareMultiCiteCommand""");

    static final Set<String> INCLUDING =
            words("input include subfile subfileinclude InputIfFileExists includestandalone");

    /** These take a folder and then a file. */
    static final Set<String> IMPORTING = words("import subimport inputfrom subinputfrom includefrom subincludefrom");

    static final Set<String> NAMING_LIBRARY =
            words("bibliography nobibliography addbibresource addglobalbib addsectionbib");

    static final Map<String, Integer> HEADINGS =
            Map.of("part", 1, "chapter", 1, "section", 2, "subsection", 3, "subsubsection", 4, "paragraph", 5);

    /** Commands whose arguments are not printed, with the number of those. */
    private static final Map<String, Integer> SILENT = table("""
            label 1 index 1 bibliographystyle 1 usepackage 1 documentclass 1 includegraphics 1 input 1 include 1 vspace 1
            hspace 1 pagestyle 1 thispagestyle 1 color 1 textcolor 1 href 1 cline 1 cmidrule 1 bibinfo 1 bibfield 1 date 1
            graphicspath 1 hypersetup 1 setcitestyle 1 printbibliography 0 defcitealias 2 soulregister 2 includeonly 1 citestyle 1
            setlength 2 setcounter 2 multicolumn 2 multirow 2 resizebox 2 addcontentsline 3 subfile 1 subfileinclude 1
            import 2 subimport 2 inputfrom 2 subinputfrom 2 includefrom 2 subincludefrom 2 nobibliography 1
            addglobalbib 1 addsectionbib 1 includestandalone 1 InputIfFileExists 1 lstinputlisting 1 verbatiminput 1""");

    private LatexCommands() {}

    static boolean isCiting(String command) {
        if (!command.contains("ite") && !command.endsWith("cquote") && !command.equals("bibentry")) {
            return false;
        }
        String lower = command.toLowerCase(Locale.ROOT);
        return isKnownCiting(lower)
                || (lower.contains("cite") && !SETTING.matcher(lower).find());
    }

    /** Whether a citing command takes any number of lists of keys, as {@code \cites} does. */
    static boolean citesSeveral(String command) {
        return command.endsWith("cites") || command.endsWith("Cites") || command.endsWith("citetexts");
    }

    /** Whether a citing command takes a volume or a language before its keys. */
    static boolean hasLeadingArgument(String command) {
        return command.contains("olcite") || (command.endsWith("cquote") && !command.matches("text.*|block.*"));
    }

    static boolean namesFile(String command) {
        return INCLUDING.contains(command) || IMPORTING.contains(command) || NAMING_LIBRARY.contains(command);
    }

    static boolean isStandard(String command) {
        return isKnownCiting(command.toLowerCase(Locale.ROOT)) || namesFile(command);
    }

    static boolean defines(String command) {
        return DEFINING.contains(command);
    }

    static boolean isVerbatim(String environment) {
        return VERBATIM.contains(StringUtils.stripEnd(environment, "*"));
    }

    private static boolean isKnownCiting(String lower) {
        return CITING.contains(lower) || (lower.endsWith("s") && CITING.contains(StringUtils.chop(lower)));
    }

    private static Set<String> words(String list) {
        return Set.of(StringUtils.split(list));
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
