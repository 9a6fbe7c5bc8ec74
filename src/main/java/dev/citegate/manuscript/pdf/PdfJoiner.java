package dev.citegate.manuscript.pdf;

import dev.citegate.lexicon.Vocabulary;
import dev.citegate.manuscript.transcript.TextRun;
import dev.citegate.text.Scan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringTokenizer;
import org.apache.commons.lang3.StringUtils;

/** Joins lines into running text, and mends the words and addresses that were broken at their ends. */
final class PdfJoiner {
    private static final String HYPHENS = "-‐";

    private final Set<String> words = new HashSet<>();
    private final boolean hyphenates;

    /** The document's own spelling tells a hyphen that belongs to a word from one that only breaks it. */
    PdfJoiner(List<PdfLine> lines) {
        for (PdfLine line : lines) {
            StringTokenizer tokens =
                    new StringTokenizer(line.text().toLowerCase(Locale.ROOT).replace('‐', '-'), " .,;:()[]“”\"?!");
            while (tokens.hasMoreTokens()) {
                words.add(tokens.nextToken());
            }
        }
        int broken = 0;
        int compound = 0;
        for (int i = 1; i < lines.size(); i++) {
            String above = lines.get(i - 1).text();
            if (endsInHyphen(above)) {
                broken += words.contains(stem(above) + ending(lines.get(i).text())) ? 1 : 0;
                compound +=
                        words.contains(stem(above) + "-" + ending(lines.get(i).text())) ? 1 : 0;
            }
        }
        hyphenates = broken > compound;
    }

    /**
     * @param doubtful the lines that may start an entry, above which the line break stays
     */
    List<TextRun> join(List<PdfLine> lines, Set<PdfLine> doubtful) {
        List<TextRun> runs = new ArrayList<>(lines.get(0).runs());
        String word = lastWord(lines.get(0).text());
        for (int i = 1; i < lines.size(); i++) {
            String above = lines.get(i - 1).text();
            String below = lines.get(i).text();
            boolean address = word.contains("://")
                    || word.endsWith("http:")
                    || word.endsWith("https:")
                    || word.endsWith(":/")
                    || word.contains("www.")
                    || word.contains("doi:10.")
                    || (word.startsWith("10.") && (word.contains("/") || word.length() == 3));
            boolean glued = address ? continuesAddress(word, below) : needsNoSpace(above, below);
            if (above.endsWith("\u00AD") || (!address && breaksWord(above, below))) {
                TextRun last = runs.remove(runs.size() - 1);
                runs.add(last.with(StringUtils.chop(last.text())));
            } else if (!glued) {
                runs.add(TextRun.plain(
                        doubtful.contains(lines.get(i))
                                        && (address || !Character.isLetter(above.charAt(above.length() - 1)))
                                        && !above.endsWith(",")
                                ? "\n"
                                : " "));
            }
            runs.addAll(lines.get(i).runs());
            word = address && glued && below.indexOf(' ') < 0 ? "://" + below : lastWord(below);
        }
        return runs;
    }

    private boolean breaksWord(String above, String below) {
        if (!endsInHyphen(above) || !Character.isLowerCase(below.charAt(0))) {
            return false;
        }
        String stem = stem(above);
        String ending = ending(below);
        if (words.contains(stem + "-" + ending)) {
            return false;
        }
        if (words.contains(stem + ending)) {
            return true;
        }
        boolean twoWords =
                stem.length() > 2 && ending.length() > 3 && Vocabulary.isCommon(stem) && Vocabulary.isCommon(ending);
        return hyphenates
                ? !twoWords || Vocabulary.isCommon(stem + ending)
                : !Vocabulary.isCommon(ending) || Vocabulary.isCommon(stem + ending);
    }

    private static boolean needsNoSpace(String above, String below) {
        char last = above.charAt(above.length() - 1);
        boolean attached = above.length() > 1 && above.charAt(above.length() - 2) != ' ';
        return (attached && "-‐–—/".indexOf(last) >= 0 && !below.startsWith("and ") && !below.startsWith("or "))
                || (last >= '\u2E80' && below.charAt(0) >= '\u2E80');
    }

    private static boolean continuesAddress(String address, String below) {
        String next = StringUtils.substringBefore(below, ' ');
        char last = address.charAt(address.length() - 1);
        if (next.startsWith("http")
                || next.startsWith("doi:")
                || next.startsWith("[")
                || (next.startsWith("(") && !next.contains(")"))
                || ",;".indexOf(last) >= 0) {
            return false;
        }
        boolean likeAddress =
                StringUtils.containsAny(StringUtils.chop(next), "/=_.-%") && !Character.isUpperCase(next.charAt(0));
        boolean alone = next.length() == below.length();
        if (last == '.') {
            return likeAddress || (alone && !Character.isUpperCase(next.charAt(0)));
        }
        return "-_=?&%".indexOf(last) >= 0
                || likeAddress
                || alone
                || (last == '/' && !StringUtils.isAlpha(StringUtils.stripEnd(next, ".,:")));
    }

    private static boolean endsInHyphen(String line) {
        return line.length() > 2
                && HYPHENS.indexOf(line.charAt(line.length() - 1)) >= 0
                && Character.isLetter(line.charAt(line.length() - 2));
    }

    private static String lastWord(String line) {
        return line.substring(line.lastIndexOf(' ') + 1);
    }

    private static String stem(String line) {
        int start = Scan.before(line, line.length() - 1, Character::isLetter);
        return line.substring(start, line.length() - 1).toLowerCase(Locale.ROOT);
    }

    private static String ending(String line) {
        int end = Scan.past(line, 0, Character::isLetter);
        return line.substring(0, end).toLowerCase(Locale.ROOT);
    }
}
