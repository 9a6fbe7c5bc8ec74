package dev.citegate.convert;

import de.undercouch.citeproc.csl.CSLDate;
import de.undercouch.citeproc.csl.CSLDateBuilder;
import de.undercouch.citeproc.csl.CSLItemData;
import de.undercouch.citeproc.csl.CSLItemDataBuilder;
import de.undercouch.citeproc.csl.CSLName;
import de.undercouch.citeproc.csl.CSLNameBuilder;
import de.undercouch.citeproc.csl.CSLType;
import dev.citegate.citation.Family;
import dev.citegate.style.ListForm;
import dev.citegate.style.Style;
import dev.citegate.text.Folding;
import dev.citegate.work.Initials;
import dev.citegate.work.Name;
import dev.citegate.work.NameFormat;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** A source as an item for citeproc-java, with those details worked out that the library leaves undone. */
final class CslItemData {
    private static final Pattern OTHERS = Pattern.compile("(?:[,;、]? (?:and |& )?|、|,)" + Inline.OTHERS + "\\.?");
    private static final Pattern ELLIPSIS = Pattern.compile(Inline.ELLIPSIS + "[,;]? (?:and |& )?");
    private static final Pattern PLAIN_PAGES = Pattern.compile("[1-9]\\d{0,8}(?:–[1-9]\\d{0,8})?");
    private static final String CHINESE_NUMERALS = "一二三四五六七八九十";

    private CslItemData() {}

    static CSLItemData of(ListedWork source, Disambiguation handle, Target target) {
        return builder(source, handle, target).build();
    }

    static CSLItemDataBuilder builder(ListedWork source, Disambiguation handle, Target target) {
        Work work = source.work();
        CslStyle sheet = target.sheetFor(work);
        boolean chinese = target.styleFor(work).equals(Optional.of(Style.APA_ZH));
        // Most CSL styles know an article number only as a page.
        boolean numbered = target.style().isEmpty()
                && work.type() == WorkType.ARTICLE
                && work.pages().isEmpty();
        return new CSLItemDataBuilder()
                .id(String.valueOf(source.id()))
                .type(CSLType.fromString(type(work).csl()))
                .citationNumber(String.valueOf(handle.number()))
                .citationLabel(label(source, handle))
                .jurisdiction(
                        handle.needsTitle() && target.family() != Family.AUTHOR_DATE
                                ? "ambiguous"
                                : null) // see CslRepairs
                .yearSuffix(given(handle.letter()))
                .author(names(withSuffixes(initialled(authors(source, sheet.cut()), target), target)))
                .editor(names(initialled(work.editors(), target)))
                .translator(names(work.translators()))
                .issued(date(work.issued()))
                .status(work.issued().kind() == WorkDate.Kind.IN_PRESS ? "in press" : null)
                .originalDate(date(work.originalDate()))
                .accessed(date(work.accessed()))
                .title(given(work.title()))
                .titleShort(given(handle.shortTitle()))
                .containerTitle(given(work.container()))
                .collectionTitle(given(work.series()))
                .volume(given(work.volume()))
                .issue(given(work.issue().replace('-', '–')))
                .page(given(pages(numbered ? work.number() : work.pages())))
                .number(numbered ? null : given(work.number().replace('-', Inline.HYPHEN)))
                .edition(given(chinese ? chineseEdition(work.edition()) : edition(work.edition(), sheet.isEnglish())))
                .genre(given(work.genre()))
                .publisher(given(work.publisher()))
                .publisherPlace(given(work.place()))
                .DOI(given(work.doi()))
                .URL(given(address(work)))
                .PMID(given(work.pmid()))
                .ISBN(given(work.isbn()))
                .note(source.reading().isPresent() ? given(work.note()) : null); // a library's notes are private
    }

    /** Puts words in the place of the names that stand for others. */
    static String finish(String rendered, ListedWork source, Target target) {
        if (!rendered.contains(Inline.OTHERS) && !rendered.contains(Inline.ELLIPSIS)) {
            return rendered;
        }
        Style style = target.styleFor(source.work()).orElse(Style.APA);
        String etAl = switch (style) {
            case APA_ZH -> "等人";
            case IEEE -> " *et al.*";
            default -> ", et al.";
        };
        return ELLIPSIS.matcher(OTHERS.matcher(rendered).replaceAll(etAl)).replaceAll(". . . ");
    }

    /** A work of no known kind is set like the kind whose details it has. */
    static WorkType type(Work work) {
        if (work.type() == WorkType.OTHER && !work.container().isEmpty()) {
            return work.volume().isEmpty()
                            && work.pages().isEmpty()
                            && !work.url().isEmpty()
                    ? WorkType.WEB_PAGE
                    : WorkType.ARTICLE;
        }
        return work.type();
    }

    /** The library knows neither APA's ellipsis nor a row of names that was cut before it saw it. */
    private static List<Name> authors(ListedWork source, CslStyle.Cut cut) {
        List<Name> known = source.work().authors();
        List<Name> names = new ArrayList<>(known);
        boolean skips = source.skipsToLastAuthor();
        if (cut.keepsLast()
                && (skips || (known.size() >= cut.from() && !source.work().moreAuthors()))) {
            names.subList(Math.min(cut.kept(), known.size() - 1), known.size() - 1)
                    .clear();
            names.add(names.size() - 1, Name.whole(Inline.ELLIPSIS));
        } else if (source.work().moreAuthors() && !known.isEmpty()) {
            names.subList(Math.min(cut.kept(), known.size() - (skips ? 1 : 0)), known.size())
                    .clear();
            boolean enough = names.size() >= cut.kept() && !cut.keepsLast();
            names.addAll(Collections.nCopies(
                    enough ? Math.max(1, Math.min(cut.from(), 200) - names.size()) : 1, Name.whole(Inline.OTHERS)));
        }
        return names;
    }

    /** Vancouver runs initials together, even those of "Jean-Paul". */
    private static List<Name> initialled(List<Name> names, Target target) {
        if (!target.is(Style.VANCOUVER)) {
            return names;
        }
        return names.stream()
                .map(name -> new Name(
                        name.family(),
                        Initials.dotted(Initials.bare(name.given()).replace("", " ")),
                        name.suffix(),
                        name.literal()))
                .toList();
    }

    /** The library sets "Jr." after the surname even in an inverted name, so such a name is passed ready-made. */
    private static List<Name> withSuffixes(List<Name> names, Target target) {
        List<Name> ready = new ArrayList<>(names);
        for (int i = 0; i < names.size(); i++) {
            Name name = names.get(i);
            if (name.suffix().isEmpty() || name.given().isEmpty()) {
                continue;
            }
            NameFormat format = target.style()
                    .map(style -> ListForm.of(style.governing("")).authors().form())
                    .orElse(NameFormat.WHOLE);
            boolean inverted = !format.write(name, i == 0).endsWith(name.family() + " " + name.suffix());
            ready.set(i, inverted ? Name.whole(format.write(name, i == 0)) : name);
        }
        return ready;
    }

    static CSLName @Nullable [] names(List<Name> names) {
        return names.isEmpty() ? null : names.stream().map(CslItemData::name).toArray(CSLName[]::new);
    }

    private static CSLName name(Name name) {
        if (name.literal() || name.given().isEmpty()) {
            return new CSLNameBuilder().literal(name.display()).build();
        }
        return new CSLNameBuilder()
                .family(name.family())
                .given(Initials.tidied(name.given()))
                .suffix(given(name.suffix()))
                .build();
    }

    private static @Nullable CSLDate date(WorkDate date) {
        int[] parts = IntStream.of(date.year(), date.month(), date.day())
                .takeWhile(part -> part > 0)
                .toArray();
        return date.isDated() && parts.length > 0
                ? new CSLDateBuilder().dateParts(new int[][] {parts}).build()
                : null;
    }

    /** The library reads pages as numbers: it would turn "075002" into "75002", and "1.1–1.9" into "1". */
    private static String pages(String pages) {
        String range =
                Pages.parse(pages).map(found -> found.expanded().display()).orElse(pages);
        return range.isEmpty() || PLAIN_PAGES.matcher(range).matches() ? range : Inline.VERBATIM + range;
    }

    /** The library has no ordinals, and prints "2 ed.". */
    private static String edition(String edition, boolean english) {
        int number = NumberUtils.toInt(edition);
        if (!english || edition.isEmpty()) {
            return edition;
        }
        if (number == 0) {
            boolean complete = Character.isDigit(edition.charAt(0))
                    || Folding.words(edition).matches("(.* )?(ed|edn|edition|version)( .*)?");
            return complete ? edition : edition + " ed.";
        }
        int last = number % 100 / 10 == 1 ? 0 : number % 10;
        return number + (last >= 1 && last <= 3 ? List.of("st", "nd", "rd").get(last - 1) : "th");
    }

    private static String chineseEdition(String edition) {
        int number = NumberUtils.toInt(edition);
        return number >= 1 && number <= CHINESE_NUMERALS.length()
                ? "第" + CHINESE_NUMERALS.charAt(number - 1) + "版"
                : edition;
    }

    private static String address(Work work) {
        boolean onlyId =
                work.url().isEmpty() && work.doi().isEmpty() && !work.arxivId().isEmpty();
        return onlyId ? "https://arxiv.org/abs/" + work.arxivId() : work.url();
    }

    /** For styles that cite as "[Ito20]". The number keeps two such labels apart. */
    private static String label(ListedWork source, Disambiguation handle) {
        String name =
                source.surnames().stream().findFirst().orElse(source.work().title());
        return StringUtils.capitalize(StringUtils.left(Folding.key(name), 4))
                + StringUtils.right(source.work().issued().withSuffix("").label(), 2)
                + (handle.needsTitle() ? "-" + handle.number() : "");
    }

    private static @Nullable String given(String value) {
        return value.isEmpty() ? null : value;
    }
}
