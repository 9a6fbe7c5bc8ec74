package dev.citegate.csl;

import dev.citegate.lexicon.casing.LetterCase;
import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Names;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * An entry beside what a sheet makes of its reading. Where renderers disagree, or the sheet cannot know better than
 * the author, the expected text keeps the author's words.
 *
 * @param unprinted the names of the details that the sheet leaves out, and that are kept all the same
 */
public record EntryComparison(Passage entry, Reading reading, Rendering expected, List<String> unprinted) {

    private static final Pattern JOINED_INITIALS = Pattern.compile("(?<=\\b\\p{Lu}\\.?)-(?=\\p{Lu}\\b)");

    public static EntryComparison of(CslSheet sheet, Passage entry, Reading reading) {
        CslItem item = CslItem.of(reading, entry);
        EntryComparison comparison = new EntryComparison(entry, reading, sheet.entry(item), List.of());
        for (Field names : List.of(Field.AUTHORS, Field.EDITORS, Field.TRANSLATORS)) {
            comparison = comparison.keeping(
                    names,
                    (own, set) -> areSameNames(own, set, item)
                            || (sheet.spellsOutNames()
                                    && StringUtils.replaceChars(own, ". ", "")
                                            .equals(StringUtils.replaceChars(set, ". ", ""))));
        }
        for (Field title : List.of(Field.TITLE, Field.CONTAINER, Field.PUBLISHER)) {
            comparison = comparison.keepingCase(title);
        }
        return comparison
                .withIssue()
                .withDoiHost()
                .withAddress(Field.DOI, reading.work().doi())
                .withAddress(Field.URL, reading.work().url());
    }

    /** Whether the two have the same words and punctuation. */
    public boolean readsAlike() {
        return typed(entry.text()).equals(typed(expected.text().text()));
    }

    /** Whether they are also set alike. */
    public boolean conforms() {
        return readsAlike() && IntStream.range(0, entry.length()).noneMatch(this::isSetOtherwise);
    }

    /** Of two texts that read alike. Only letters and digits count, since the italics of a comma are nobody's choice. */
    public boolean isSetOtherwise(int index) {
        return Character.isLetterOrDigit(entry.text().charAt(index))
                && entry.fontAt(index) != expected.text().fontAt(index);
    }

    /** The text with one kind each of space, apostrophe and quotation mark, and of the same length. */
    public static String typed(String text) {
        return StringUtils.replaceChars(text, "\u00A0\u202F\u2009‘’′ʼ“”″‐‑", "   ''''\"\"\"--");
    }

    private Optional<Passage> own(Field field) {
        return CslItem.field(reading, entry, field);
    }

    private EntryComparison keeping(Field field, BiPredicate<String, String> acceptable) {
        Optional<Span> set =
                expected.span(field).or(() -> field == Field.AUTHORS ? expected.span(Field.EDITORS) : Optional.empty());
        if (set.isEmpty() || own(field).isEmpty()) {
            return this;
        }
        String text = expected.text().text();
        String rendered = set.get().of(text);
        Passage own = own(field).get();
        if (typed(rendered).startsWith(typed(own.text())) || !acceptable.test(own.text(), rendered)) {
            return this;
        }
        // One period serves for the last initial and for the end of the names.
        int end = set.get().end();
        end += own.text().endsWith(".") && text.startsWith(".", end)
                ? 1
                : !own.text().endsWith(".")
                                && rendered.endsWith(".")
                                && entry.text()
                                        .startsWith(
                                                ".", entry.indexAt(own.span().end()))
                        ? -1
                        : 0;
        return with(expected.replace(new Span(set.get().start(), end), own));
    }

    /** A dash stands for any names. Records differ on where a particle or suffix belongs, and renderers on the ellipsis and on hyphens between initials. */
    private static boolean areSameNames(String own, String set, CslItem item) {
        Work work = item.work();
        boolean irregular = item.skipsToLast()
                || Stream.concat(work.authors().stream(), work.editors().stream())
                        .anyMatch(name -> !name.suffix().isEmpty()
                                || name.given().matches(".*[- ]\\p{Ll}.*")
                                || (!name.literal() && name.family().contains(" ")));
        return Folding.key(own).isEmpty()
                || JOINED_INITIALS.matcher(own).replaceAll("").equals(set)
                || (irregular && surnames(own).equals(surnames(set)));
    }

    private static List<String> surnames(String names) {
        return Stream.of(names.split("[^\\p{L}&]+"))
                .filter(word -> word.equals("&") || (word.length() > 2 && !Names.isParticle(word)))
                .map(Folding::key)
                .toList();
    }

    /** Manuals differ on which small words take a capital, so a title is recased only if it is plainly in another case. */
    private EntryComparison keepingCase(Field field) {
        Span set = expected.span(field).orElse(null);
        String own = own(field).map(Passage::text).orElse("");
        if (set == null || set.length() != own.length()) {
            return this;
        }
        String rendered = set.of(expected.text().text());
        boolean recased = (rendered.equals(rendered.toUpperCase(Locale.ROOT)) && !Folding.hasHan(own))
                || LetterCase.isSentenceCase(own)
                || (!rendered.equals(own)
                        && !own.equals(LetterCase.toTitleCase(own))
                        && LetterCase.isEnglish(own)
                        && !LetterCase.isTitleCase(own));
        return recased || !typed(rendered).equalsIgnoreCase(typed(own))
                ? this
                : with(expected.replace(set, Marks.reworded(expected.text().slice(set.start(), set.end()), own)));
    }

    /** An older sheet names a host for DOIs that has since been replaced. */
    private EntryComparison withDoiHost() {
        String current = "https://doi.org/";
        return Stream.of("http://dx.doi.org/", "https://dx.doi.org/", "http://doi.org/")
                .filter(host ->
                        expected.text().text().contains(host) && !entry.text().contains(host))
                .findFirst()
                .map(host -> {
                    int at = expected.text().text().indexOf(host);
                    return with(expected.replace(new Span(at, at + host.length()), Passage.of(current)));
                })
                .orElse(this);
    }

    private EntryComparison withIssue() {
        String issue = reading.work().issue();
        Span volume = expected.span(Field.VOLUME).orElse(null);
        if (issue.isEmpty() || volume == null || expected.span(Field.ISSUE).isPresent()) {
            return this;
        }
        Rendering kept = expected.replace(Span.at(volume.end()), Passage.of("(" + issue + ")"));
        return new EntryComparison(
                entry,
                reading,
                kept.with(Field.ISSUE, new Span(1, 1 + issue.length()).shifted(volume.end())),
                List.of("issue"));
    }

    private EntryComparison withAddress(Field field, String address) {
        if (address.isEmpty() || own(field).isEmpty() || expected.text().text().contains(address)) {
            return this;
        }
        int start = entry.indexAt(own(field).get().span().start());
        int end = start + own(field).get().length();
        boolean last = StringUtils.strip(entry.text().substring(end), ". ").isEmpty();
        List<String> names = new ArrayList<>(unprinted);
        names.add(field.name());
        Passage tail = new Passage.Builder()
                .append(" ", Span.at(0), 0)
                .append(entry, start, last ? entry.length() : end)
                .build();
        return new EntryComparison(
                entry, reading, expected.replace(Span.at(expected.text().length()), tail), names);
    }

    private EntryComparison with(Rendering changed) {
        return new EntryComparison(entry, reading, changed, unprinted);
    }
}
