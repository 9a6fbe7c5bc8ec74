package dev.citegate.style;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Family;
import dev.citegate.citation.InTextList;
import dev.citegate.reference.Field;
import dev.citegate.reference.RefList;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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
        Verdict verdict = detector.entries.isEmpty() ? detector.byText() : detector.byList();
        Optional<Profile> style =
                verdict.style().map(found -> detector.isChinese() ? found.in(Profile.Script.HAN) : found);
        String text = citations
                .family()
                .map(family -> Tally.of(citations.citations().stream(), citation -> citation.family() == family)
                        + " citations are " + describe(family))
                .orElse("no citations were found");
        return new Detection(style, text + ", and " + verdict.reason(), detector.strays(style));
    }

    private Verdict byList() {
        Optional<Family> family = citations.family().filter(found -> found != Family.KEYS && found != Family.LINKS);
        boolean yearAfterVolume =
                Tally.of(articles(), EntryLayout::hasYearAfterVolume).isMost();
        Profile style = LAYOUTS.stream()
                .filter(each -> family.map(each.family()::equals).orElse(true))
                .max(Comparator.<Profile>comparingInt(each -> weight(entry -> entry.fits(each)))
                        .thenComparing(each -> each.list().source().model().contains("(2020)") == yearAfterVolume))
                .orElseThrow();
        Tally fitting = Tally.of(entries.stream(), entry -> entry.fits(style));
        if (weight(entry -> entry.fits(style)) * 2 < weight(entry -> true)) {
            return Verdict.none("the list is in a house style: "
                    + (fitting.with() == 0
                            ? "no entry is laid out as in a known style of that kind"
                            : "only " + fitting + " entries are laid out as in " + style.title()));
        }
        List<String> habits = houseHabits(style);
        return habits.isEmpty()
                ? Verdict.of(style, fitting + " entries are laid out as in " + style.title())
                : Verdict.none(
                        "the draft is in a house style near " + style.title() + ": " + String.join(", ", habits));
    }

    /** The steady departures from a style that together make another, such as Harvard beside APA, or AMA beside Vancouver. */
    private List<String> houseHabits(Profile style) {
        if (style.list().container().setting() == ListForm.Setting.PLAIN) {
            Tally italic = Tally.of(
                    articles(),
                    entry -> entry.entry()
                            .span(Field.CONTAINER)
                            .filter(span -> entry.entry()
                                    .passage()
                                    .has(Mark.ITALIC, entry.entry().passage().indexAt(span.start())))
                            .isPresent());
            return italic.isRule() && italic.of() >= FEW ? List.of(italic + " journals are in italics") : List.of();
        }
        if (!style.list().authors().conjunction().equals("&")) {
            return List.of();
        }
        List<String> habits = new ArrayList<>();
        note(
                Tally.of(entries.stream().flatMap(entry -> entry.lastJoint().stream()), joint -> !joint.contains("&")),
                "entries join their names without “&”",
                habits);
        note(
                Tally.of(articles(), EntryLayout::marksPages),
                "articles have a colon or “pp.” before their pages",
                habits);
        if (habits.isEmpty()) {
            return habits;
        }
        InTextHabits text = InTextHabits.of(citations);
        note(text.spelledAnd(), "parentheses join their names by “and”", habits);
        note(text.noComma(), "parentheses have no comma before the year", habits);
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
                                .filter(style -> style.family() == family && fitsText(style))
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
                                && entry.names() != EntryLayout.NameOrder.NEUTRAL
                                && !entry.fits(own)
                                && LAYOUTS.stream().anyMatch(entry::fits))
                        .map(entry -> entry.entry().span()));
        return Stream.concat(inText, inList).sorted().toList();
    }

    private Stream<EntryLayout> articles() {
        return entries.stream()
                .filter(entry -> entry.entry().work().type() == WorkType.ARTICLE
                        && !entry.entry().work().volume().isEmpty());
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
