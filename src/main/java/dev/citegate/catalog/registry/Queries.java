package dev.citegate.catalog.registry;

import dev.citegate.catalog.net.Web;
import dev.citegate.work.ArxivId;
import dev.citegate.work.Doi;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The parts of a work that are sent, in forms that no service can mistake for its own query syntax. */
final class Queries {
    private static final int MAX_WORDS = 40;
    private static final int MAX_CHARS = 300;
    private static final int TELLING_WORDS = 4;
    private static final Pattern SUBJECT_CLASS = Pattern.compile("\\.[a-z]{2}(?=/)");
    private static final Pattern PMID = Pattern.compile("0*([1-9]\\d{0,11})");
    private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{M}\\p{N}'’]+");

    private Queries() {}

    static String doi(Work work) {
        return work.doi().length() <= MAX_CHARS && Doi.isWellFormed(work.doi()) ? Doi.key(work.doi()) : "";
    }

    /** A DOI that holds a separator or a quote cannot go into a list. */
    static String listableDoi(Work work) {
        return StringUtils.containsAny(work.doi(), ',', '|', '"', '\\') ? "" : doi(work);
    }

    static String doiPath(String doi) {
        return doi.contains("/.") ? Web.encode(doi) : Web.encode(doi).replace("%2F", "/");
    }

    /** Without version or subject class. Empty if malformed, since one bad id would fail a whole batch. */
    static String arxivId(Work work) {
        return arxivId(FieldValues.firstOf(work.arxivId(), work.doi()));
    }

    static String arxivId(String idOrDoiOrLink) {
        String id = ArxivId.in(idOrDoiOrLink).toLowerCase(Locale.ROOT);
        return ArxivId.isValid(id) ? SUBJECT_CLASS.matcher(id).replaceFirst("") : "";
    }

    static String pmid(Work work) {
        Matcher digits = PMID.matcher(work.pmid());
        return digits.matches() ? digits.group(1) : "";
    }

    /** Lower-case words. Those with an apostrophe are left out, because services split them in different ways. */
    static String words(String text) {
        return GAP.splitAsStream(StringUtils.left(text, MAX_CHARS + 1).toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty() && !StringUtils.containsAny(word, '\'', '’'))
                .limit(MAX_WORDS)
                .collect(Collectors.joining(" "));
    }

    /** For services that need every word to match, and may lack the subtitle. */
    static String mainTitle(Work work) {
        String main = words(StringUtils.substringBefore(work.title(), ':'));
        return isTelling(main) ? main : words(work.title());
    }

    /** For services that search for a phrase, which no word may be missing from: the title up to any apostrophe. */
    static String phrase(Work work) {
        String title = work.title().replace('’', '\'');
        String start = words(title.substring(0, title.lastIndexOf(' ', title.indexOf('\'')) + 1));
        return isTelling(start) ? start : words(title.replace('\'', ' '));
    }

    /** Whether there are words enough to single out one work. */
    static boolean isTelling(String words) {
        return StringUtils.countMatches(words, ' ') + 1 >= TELLING_WORDS;
    }

    static String firstSurname(Work work) {
        return words(work.firstSurname());
    }

    /** The template with the encoded value in place of its "{}"; empty if there is no value to ask for. */
    static String fill(String template, String value) {
        return value.isEmpty() ? "" : template.replace("{}", Web.encode(value));
    }

    static String list(List<String> values, String prefix, String separator) {
        return values.stream().map(value -> prefix + Web.encode(value)).collect(Collectors.joining(separator));
    }
}
