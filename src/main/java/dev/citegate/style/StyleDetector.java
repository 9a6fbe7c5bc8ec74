package dev.citegate.style;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Family;
import dev.citegate.citation.InTextList;
import dev.citegate.reference.Field;
import dev.citegate.reference.RefList;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Judges which style a draft is written in: by the form of its citations, confirmed by the layout of its list. The
 * majority decides, so that slips do not hide a style. A house style gives none, since another's fixes would harm it.
 */
public final class StyleDetector {
    private static final List<Profile> LAYOUTS =
            Profiles.all().stream().filter(profile -> !profile.isChinese()).toList();
    private static final int TELLING_WEIGHT = 3;
    /** With fewer entries or citations than this, a habit cannot be told from a slip. */
    static final int FEW = 5;

    private record Verdict(Optional<Profile> style, String reason) {
        static Verdict of(Profile style, String reason) {
            return new Verdict(Optional.of(style), reason);
        }

        static Verdict none(String reason) {
            return new Verdict(Optional.empty(), reason);
        }
    }

    private final InTextList citations;
    private final List<EntryLayout> entries;

    private StyleDetector(InTextList citations, RefList references) {
        this.citations = citations;
        this.entries = references.entries().stream()
                .flatMap(entry -> EntryLayout.of(entry).stream())
                .toList();
    }

    public static Detection detect(InTextList citations, RefList references) {
        StyleDetector detector = new StyleDetector(citations, references);
        Verdict verdict = references.isEmpty()
                ? detector.byText()
                : detector.byMark(references).orElseGet(detector::byList);
        Optional<Profile> style =
                verdict.style().map(found -> detector.isChinese() ? found.in(Profile.Script.HAN) : found);
        String text = citations
                .family()
                .map(family -> Tally.of(citations.citations().stream(), citation -> citation.family() == family)
                        + " citations are " + describe(family))
                .orElse("no citations were found");
        return new Detection(style, text + ", and " + verdict.reason(), detector.strays(style));
    }

    /** A mark that no other style has decides, however little else of the entries was understood. */
    private Optional<Verdict> byMark(RefList references) {
        return candidates()
                .filter(style -> !style.signs().entry().pattern().isEmpty())
                .flatMap(style -> Stream.of(Tally.of(
                                references.entries().stream(),
                                entry -> style.signs()
                                        .entry()
                                        .matcher(entry.text())
                                        .find()))
                        .filter(Tally::isMost)
                        .map(marked -> Verdict.of(style, marked + " entries are marked as in " + style.title())))
                .findFirst();
    }

    /** Keys and addresses can be rendered in any family. */
    private Stream<Profile> candidates() {
        Optional<Family> family = citations.family().filter(found -> found != Family.KEYS && found != Family.LINKS);
        return LAYOUTS.stream()
                .filter(style -> family.map(style.family()::equals).orElse(true));
    }

    private Verdict byList() {
        boolean yearAfterVolume =
                Tally.of(articles(), EntryLayout::hasYearAfterVolume).isMost();
        Map<Profile, Integer> weights = new LinkedHashMap<>();
        candidates().forEach(each -> weights.put(each, weight(entry -> entry.fits(each))));
        Profile style = Collections.max(
                weights.keySet(),
                Comparator.<Profile, Integer>comparing(weights::get)
                        .thenComparing(each -> each.list().source().model().contains("(2020)") == yearAfterVolume));
        Tally fitting = Tally.of(entries.stream(), entry -> entry.fits(style));
        if (fitting.with() == 0 || weights.getOrDefault(style, 0) * 2 < weight(entry -> true)) {
            return Verdict.none("the list is in a house style: "
                    + (fitting.with() == 0
                            ? "no entry is laid out as in a known style of that kind"
                            : "only " + fitting + " entries are laid out as in " + style.title()));
        }
        if (Tally.of(entries.stream(), EntryLayout::isFaceless).isMost()) {
            return Verdict.none("the list is in a house style: most entries name no person and no journal");
        }
        List<String> habits = houseHabits(style);
        if (!habits.isEmpty()) {
            return Verdict.none(
                    "the draft is in a house style near " + style.title() + ": " + String.join(", ", habits));
        }
        Profile edition = isChinese() ? style : StyleEditions.likeliest(style, entries, citations);
        return Verdict.of(edition, fitting + " entries are laid out as in " + edition.title());
    }

    /** The steady departures from a style that together make another, as ASA beside Chicago. */
    private List<String> houseHabits(Profile style) {
        List<String> habits = new ArrayList<>();
        String conjunction = style.list().authors().conjunction();
        SourceForm source = style.list().source();
        note(
                Tally.of(
                        entries.stream().flatMap(entry -> entry.lastJoint().stream()),
                        joint -> !joint.contains(conjunction)),
                "entries join their names without “" + conjunction + "”",
                habits);
        note(
                Tally.of(
                        articles().flatMap(entry -> entry.between(Field.VOLUME, Field.ISSUE).stream()),
                        gap -> !gap.equals(source.beforeIssue())),
                "articles set their issue off in another way",
                habits);
        String beforeVolume = source.beforeVolume().replaceFirst(".*2020", "");
        note(
                Tally.of(
                        articles().flatMap(entry -> entry.between(Field.CONTAINER, Field.VOLUME).stream()),
                        gap -> !gap.endsWith(beforeVolume)),
                "articles set their volume off in another way",
                habits);
        if (!source.pagesFollowYear()) {
            String wanted = source.beforePages().replace("pp.", "p.");
            note(
                    Tally.of(
                            articles()
                                    .flatMap(entry -> entry
                                            .between(
                                                    entry.entry().work().issue().isEmpty() ? Field.VOLUME : Field.ISSUE,
                                                    Field.PAGES)
                                            .stream()),
                            gap -> !gap.replace("pp.", "p.").endsWith(wanted)),
                    "articles set their pages off in another way",
                    habits);
        }
        if (!habits.isEmpty() && style.family() == Family.AUTHOR_DATE) {
            InTextHabits text = InTextHabits.of(citations);
            CitationForm form = style.citations();
            boolean ampersand = form.joiners().parenthetical().contains("&");
            note(
                    ampersand ? text.spelledAnd() : text.spelledAnd().others(),
                    "parentheses join their names by “" + (ampersand ? "and" : "&") + "”",
                    habits);
            boolean comma = !form.beforeYear().isBlank();
            note(
                    comma ? text.noComma() : text.noComma().others(),
                    "parentheses have " + (comma ? "no" : "a") + " comma before the year",
                    habits);
            note(text.colonPage(), "cited pages follow a colon", habits);
        }
        return habits.size() >= (entries.size() < FEW ? 3 : 2) ? habits : List.of();
    }

    private static void note(Tally tally, String habit, List<String> habits) {
        if (tally.isRule()) {
            habits.add(tally + " " + habit);
        }
    }

    private Verdict byText() {
        String reason = "there is no list to confirm a style";
        return new Verdict(
                citations
                        .family()
                        .flatMap(family -> LAYOUTS.stream()
                                .filter(style -> style.family() == family
                                        && style.entries() == Profile.EntryCheck.BY_TRAITS
                                        && fitsText(style))
                                .findFirst()),
                reason);
    }

    private boolean fitsText(Profile style) {
        CitationForm form = style.citations();
        List<String> texts = citations.of(style.family()).map(Citation::text).toList();
        return switch (style.family()) {
            case AUTHOR_DATE -> InTextHabits.of(citations).fit(form);
            case NOTES ->
                Tally.of(texts.stream(), note -> note.contains(", ‘") || note.contains(", '"))
                                .with()
                        <= Tally.of(texts.stream(), note -> StringUtils.containsAny(note, "“\""))
                                .with();
            case NUMERIC ->
                Tally.of(texts.stream(), text -> text.startsWith("[")).isMost()
                        == form.brackets().open().equals("[");
            case AUTHOR_PAGE, KEYS, LINKS -> true;
        };
    }

    private boolean isChinese() {
        return citations.isEmpty()
                ? entries.stream()
                        .anyMatch(entry ->
                                Folding.hasHan(StringUtils.left(entry.entry().text(), 2)))
                : Tally.of(
                                citations.citations().stream(),
                                citation -> Folding.hasHan(
                                        StringUtils.left(citation.block().text(), 40)))
                        .isMost();
    }

    /** Citations of another family, and articles that are wholly laid out in another style. */
    private List<Span> strays(Optional<Profile> style) {
        Stream<Span> inText = citations.citations().stream()
                .filter(citation -> !citations.family().equals(Optional.of(citation.family())))
                .map(Citation::span);
        Stream<Span> inList = style.stream()
                .flatMap(own -> articles()
                        .filter(entry -> entry.entry().isClean()
                                && entry.names() != StyleSigns.NameOrder.NEUTRAL
                                && !entry.fits(own)
                                && LAYOUTS.stream().anyMatch(entry::fits))
                        .map(entry -> entry.entry().span()));
        return Stream.concat(inText, inList).sorted().toList();
    }

    private Stream<EntryLayout> articles() {
        return entries.stream().filter(EntryLayout::isArticle);
    }

    private int weight(Predicate<EntryLayout> counted) {
        return entries.stream()
                .filter(counted)
                .mapToInt(entry -> entry.isTelling() ? TELLING_WEIGHT : 1)
                .sum();
    }

    private static String describe(Family family) {
        return switch (family) {
            case AUTHOR_DATE -> "by author and year";
            case AUTHOR_PAGE -> "by author and page";
            case NUMERIC -> "by number";
            case NOTES -> "in notes";
            case KEYS -> "by key";
            case LINKS -> "web addresses";
        };
    }
}
