package dev.citegate.csl;

import de.undercouch.citeproc.csl.CSLDate;
import de.undercouch.citeproc.csl.CSLDateBuilder;
import de.undercouch.citeproc.csl.CSLItemDataBuilder;
import de.undercouch.citeproc.csl.CSLName;
import de.undercouch.citeproc.csl.CSLNameBuilder;
import de.undercouch.citeproc.csl.CSLType;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** An item as citeproc-java takes it, with those details worked out that the library leaves undone. */
final class ItemData {
    /** A name that stands for those which the source does not give. */
    static final String OTHERS = "\uE006";

    /** A name that stands for those left out before the last. */
    static final String ELLIPSIS = "\uE007";

    /** Opens a name's suffix, which the library sets after the surname even in an inverted name. */
    static final String SUFFIX = "\uE008";

    private static final int MOST_STAND_INS = 200;

    private ItemData() {}

    /**
     * @param cut how the row of authors is cut where the item will be set
     * @param givenNames prepares them for the library, whose initials are right only for regular ones
     */
    static CSLItemDataBuilder of(CslItem item, SheetTraits.NameCut cut, UnaryOperator<String> givenNames) {
        Work work = item.work();
        return new CSLItemDataBuilder()
                .id("item")
                .type(CSLType.fromString(CslItem.type(work).csl()))
                .citationNumber(String.valueOf(item.number()))
                .citationLabel(label(item))
                .jurisdiction(item.ambiguous() ? "ambiguous" : null) // see SheetRepairs
                .yearSuffix(given(work.issued().suffix()))
                .author(names(authors(item, cut), givenNames))
                .editor(names(item.moreEditors() ? withOthers(work.editors(), cut) : work.editors(), givenNames))
                .translator(names(work.translators(), givenNames))
                .issued(date(work.issued()))
                .status(work.issued().kind() == WorkDate.Kind.IN_PRESS ? "in press" : null)
                .originalDate(date(work.originalDate()))
                .accessed(date(work.accessed()))
                .title(given(work.title()))
                .titleShort(given(item.shortTitle()))
                .containerTitle(given(work.container()))
                .collectionTitle(given(work.series()))
                .volume(given(work.volume()))
                .issue(given(work.issue().replace('-', '–')))
                .page(given(work.pages().replace('–', '-'))) // the library takes no en dash for numeric
                .number(given(work.number()))
                .edition(given(edition(work.edition())))
                .genre(given(work.genre()))
                .publisher(given(work.publisher()))
                .publisherPlace(given(work.place()))
                .DOI(given(work.doi()))
                .URL(given(address(work)))
                .PMID(given(work.pmid()))
                .ISBN(given(work.isbn()))
                .note(given(work.note()));
    }

    /** The library knows neither the ellipsis before a last name nor a row of names that was cut before it saw it. */
    private static List<Name> authors(CslItem item, SheetTraits.NameCut cut) {
        List<Name> known = item.work().authors();
        List<Name> names = new ArrayList<>(known);
        boolean more = item.work().moreAuthors();
        if (cut.keepsLast() && (item.skipsToLast() || (known.size() >= cut.from() && !more))) {
            names.subList(Math.min(cut.kept(), known.size() - 1), known.size() - 1)
                    .clear();
            names.add(names.size() - 1, Name.whole(ELLIPSIS));
        } else if (more && !known.isEmpty()) {
            return withOthers(item.skipsToLast() ? known.subList(0, known.size() - 1) : known, cut);
        }
        return names;
    }

    /** With enough stand-ins for the sheet to cut the row. */
    private static List<Name> withOthers(List<Name> known, SheetTraits.NameCut cut) {
        List<Name> names = new ArrayList<>(known);
        names.addAll(Collections.nCopies(
                known.isEmpty() ? 0 : Math.max(2, Math.min(cut.from(), MOST_STAND_INS)), Name.whole(OTHERS)));
        return names;
    }

    private static CSLName @Nullable [] names(List<Name> names, UnaryOperator<String> givenNames) {
        return names.isEmpty()
                ? null
                : names.stream().map(name -> name(name, givenNames)).toArray(CSLName[]::new);
    }

    private static CSLName name(Name name, UnaryOperator<String> givenNames) {
        if (name.literal() || name.given().isEmpty()) {
            return new CSLNameBuilder().family(name.display()).build();
        }
        return new CSLNameBuilder()
                .family(name.family())
                .given(givenNames.apply(name.given()))
                .suffix(name.suffix().isEmpty() ? null : SUFFIX + name.suffix())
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

    /** A sheet adds its word for "edition" only to a number. */
    private static String edition(String edition) {
        boolean complete = edition.isEmpty()
                || Character.isDigit(edition.charAt(0))
                || Folding.hasHan(edition)
                || Folding.words(edition).matches("(.* )?(ed|edn|edition|version)( .*)?");
        return complete ? edition : edition + " ed.";
    }

    private static String address(Work work) {
        boolean onlyId =
                work.url().isEmpty() && work.doi().isEmpty() && !work.arxivId().isEmpty();
        return onlyId ? "https://arxiv.org/abs/" + work.arxivId() : work.url();
    }

    /** For sheets that cite as "[Ito20]". The number keeps two such labels apart. */
    private static String label(CslItem item) {
        Work work = item.work();
        String name = work.creators().stream().findFirst().map(Name::family).orElse(work.title());
        return StringUtils.capitalize(StringUtils.left(Folding.key(name), 4))
                + StringUtils.right(work.issued().withSuffix("").label(), 2)
                + (item.ambiguous() ? "-" + item.number() : "");
    }

    private static @Nullable String given(String value) {
        return value.isEmpty() ? null : value;
    }
}
