package dev.citegate.csl;

import dev.citegate.lexicon.casing.LetterCase;
import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import dev.citegate.work.Names;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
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

    private static final Pattern OPENING_INITIAL = Pattern.compile("\\p{Lu}[. ]");
    private static final Pattern COMMA_AFTER_QUESTION = Pattern.compile("(?<=[?!]),(?=[”’\"])");
    private static final int LONGEST_PAGE = 5;

    public static EntryComparison of(CslSheet sheet, Passage entry, Reading reading) {
        CslItem item = CslItem.of(reading, entry);
        Rendering set = sheet.entry(item);
        List<String> cut = item.skipsToLast() ? List.of() : Losses.cutNames(item.work(), set);
        EntryComparison comparison =
                new EntryComparison(entry, reading, cut.isEmpty() ? set : sheet.uncutEntry(item), cut);
        for (Field names : List.of(Field.AUTHORS, Field.EDITORS, Field.TRANSLATORS)) {
            List<String> regular = names == Field.AUTHORS ? regularNames(entry, reading) : List.of();
            comparison = comparison.keeping(
                    names,
                    (own, rendered) -> areSameNames(own, rendered, item, regular)
                            || (names != Field.AUTHORS && CslItem.haveEllipsis(own))
                            || (sheet.spellsOutNames() && bare(own).equals(bare(rendered))));
        }
        for (Field title : List.of(Field.TITLE, Field.CONTAINER, Field.PUBLISHER)) {
            comparison = comparison.keepingCase(title);
        }
        return comparison
                .keeping(Field.ISSUE, (own, rendered) -> own.replace('-', '–').equals(rendered))
                .keeping(Field.PAGES, EntryComparison::isPagedByLetter)
                .withQuestion()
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

    /**
     * A dash stands for any names. Records differ on where a particle or suffix belongs, and renderers on the ellipsis and
     * on hyphens between initials.
     *
     * @param regular those of the entry's names that leave a renderer no choice
     */
    private static boolean areSameNames(String own, String set, CslItem item, List<String> regular) {
        Work work = item.work();
        boolean irregular = item.skipsToLast()
                || Stream.concat(work.authors().stream(), work.editors().stream())
                        .anyMatch(EntryComparison::isIrregular);
        return Folding.key(own).isEmpty()
                || JOINED_INITIALS.matcher(own).replaceAll("").equals(set)
                || (irregular
                        && surnames(own).equals(surnames(set))
                        && OPENING_INITIAL.matcher(own).lookingAt()
                                == OPENING_INITIAL.matcher(set).lookingAt()
                        && regular.stream().allMatch(typed(set)::contains));
    }

    private static boolean isIrregular(Name name) {
        return !name.suffix().isEmpty()
                || name.given().matches(".*[- ]\\p{Ll}.*")
                || (!name.literal() && name.family().contains(" "));
    }

    private static List<String> regularNames(Passage entry, Reading reading) {
        List<Name> authors = reading.work().authors();
        return IntStream.range(0, Math.min(authors.size(), reading.names().size()))
                .filter(i ->
                        !isIrregular(authors.get(i)) && !authors.get(i).given().contains("-"))
                .mapToObj(i ->
                        StringUtils.stripEnd(typed(entry.text(reading.names().get(i))), "."))
                .toList();
    }

    private static String bare(String names) {
        return StringUtils.replaceChars(names, ". ", "");
    }

    /** Renderers differ on how to shorten "S115–S125", and "e00246-17" is one article's number. */
    private static boolean isPagedByLetter(String own, String set) {
        return Pages.parse(own)
                .filter(pages -> !StringUtils.isNumeric(pages.first()))
                .filter(pages -> own.contains("–") == set.contains("–")
                        || (pages.first().length() > LONGEST_PAGE
                                && pages.last().length() == 2))
                .isPresent();
    }

    /** Manuals differ on whether a comma follows a question mark within quotation marks. */
    private EntryComparison withQuestion() {
        Matcher comma = COMMA_AFTER_QUESTION.matcher(expected.text().text());
        return comma.find() && !readsAlike()
                ? with(expected.replace(new Span(comma.start(), comma.end()), Passage.of("")))
                : this;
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
        return withUnprinted(kept.with(Field.ISSUE, new Span(1, 1 + issue.length()).shifted(volume.end())), "issue");
    }

    private EntryComparison withAddress(Field field, String address) {
        if (address.isEmpty() || own(field).isEmpty() || expected.text().text().contains(address)) {
            return this;
        }
        int start = entry.indexAt(own(field).get().span().start());
        int end = start + own(field).get().length();
        boolean last = StringUtils.strip(entry.text().substring(end), ". ").isEmpty();

        Passage tail = new Passage.Builder()
                .append(" ", Span.at(0), 0)
                .append(entry, start, last ? entry.length() : end)
                .build();
        return withUnprinted(expected.replace(Span.at(expected.text().length()), tail), field.name());
    }

    private EntryComparison withUnprinted(Rendering changed, String detail) {
        return new EntryComparison(
                entry,
                reading,
                changed,
                Stream.concat(unprinted.stream(), Stream.of(detail)).toList());
    }

    private EntryComparison with(Rendering changed) {
        return new EntryComparison(entry, reading, changed, unprinted);
    }
}
