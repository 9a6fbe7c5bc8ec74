package dev.citegate.rule.existence;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.text.Edit;
import dev.citegate.text.Ids;
import dev.citegate.work.Name;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An entry without the issue, pages or authors that its verified record has and its style prints. */
final class DetailsFromRecord implements VerdictRule {
    /** No style prints more, so "and others" is right for a longer list. */
    private static final int MOST_AUTHORS = 20;

    @Override
    public Stream<Finding> check(JudgedWork checked) {
        Optional<StoredEdits> stored = checked.storedEdits();
        if (stored.isPresent()) {
            return Stream.concat(
                    year(checked, stored.get()).stream(),
                    checked.recordToFillFrom().stream().flatMap(record -> fields(checked, record, stored.get())));
        }
        return checked.recordToFillFrom().stream()
                .flatMap(record -> checked.edits().stream()
                        .flatMap(edits -> Stream.of(
                                authors(checked, record, edits),
                                issue(checked, record, edits),
                                pages(checked, record, edits)))
                        .flatMap(Optional::stream));
    }

    /** The other details wait for the year. A book has editions, so only its DOI can tell which is meant. */
    private Optional<Finding> year(JudgedWork checked, StoredEdits edits) {
        Work cited = checked.work();
        return checked.verification()
                .verifiedRecord()
                .filter(record -> edits.lacks(Field.DATE)
                        && cited.issued().isAbsent()
                        && record.work().issued().isDated())
                .filter(record -> record.work().type() == cited.type()
                        && !cited.creators().isEmpty())
                .filter(record -> cited.type().isPart()
                        || (!cited.doi().isEmpty()
                                && cited.doi().equalsIgnoreCase(record.work().doi())))
                .map(record -> {
                    String year = Integer.toString(record.work().issued().year());
                    return missing(checked, record, "year", year, edits.set(Field.DATE, year));
                });
    }

    /** A BibTeX entry has a place for every detail, and its style chooses what to print. */
    private Stream<Finding> fields(JudgedWork checked, CatalogRecord record, StoredEdits edits) {
        Work cited = checked.work();
        Work known = record.work();
        Map<Field, String> details = new EnumMap<>(Field.class);
        if (cited.type() == WorkType.ARTICLE && known.type() == WorkType.ARTICLE) {
            details.putAll(Map.of(
                    Field.CONTAINER, known.container(), Field.VOLUME, known.volume(), Field.ISSUE, known.issue()));
        } else if (cited.type() == WorkType.BOOK && known.type() == WorkType.BOOK) {
            details.put(Field.PUBLISHER, known.publisher());
        } else if (cited.type().isPart() && cited.type() == known.type()) {
            details.put(Field.CONTAINER, known.container());
        }
        if (cited.type().isPart() && cited.number().isEmpty()) {
            details.put(Field.PAGES, known.pages());
        }
        Stream<Finding> lacking = details.entrySet().stream()
                .filter(detail -> !detail.getValue().isEmpty() && edits.lacks(detail.getKey()))
                .map(detail -> missing(
                        checked,
                        record,
                        detail.getKey() == Field.CONTAINER ? edits.nameOf(Field.CONTAINER) : Ids.of(detail.getKey()),
                        detail.getValue(),
                        edits.set(detail.getKey(), detail.getValue())));
        List<Name> rest = known.authors().stream().skip(cited.authors().size()).toList();
        if (!cited.moreAuthors()
                || known.moreAuthors()
                || rest.isEmpty()
                || known.authors().size() > MOST_AUTHORS) {
            return lacking;
        }
        String names = rest.stream().map(Name::display).collect(Collectors.joining(", "));
        return Stream.concat(
                lacking, Stream.of(missing(checked, record, "other authors", names, edits.addAuthors(rest))));
    }

    private Optional<Finding> authors(JudgedWork checked, CatalogRecord record, EntryEdits edits) {
        Work cited = checked.work();
        List<Name> all = record.work().authors();
        if (!cited.moreAuthors()
                || record.work().moreAuthors()
                || all.size() <= cited.authors().size()
                || all.size() > edits.style().list().authors().most()) {
            return Optional.empty();
        }
        String names =
                all.stream().skip(cited.authors().size()).map(Name::display).collect(Collectors.joining(", "));
        return Optional.of(missing(checked, record, "other authors", names, edits.replaceAuthors(all)));
    }

    private Optional<Finding> issue(JudgedWork checked, CatalogRecord record, EntryEdits edits) {
        String issue = record.work().issue();
        return isInVolume(checked.work(), record) && checked.work().issue().isEmpty() && !issue.isEmpty()
                ? Optional.of(missing(checked, record, "issue", issue, edits.addIssue(issue)))
                : Optional.empty();
    }

    /** The pages wait for the issue, since both may go in at one place. */
    private Optional<Finding> pages(JudgedWork checked, CatalogRecord record, EntryEdits edits) {
        Work cited = checked.work();
        return Pages.parse(record.work().pages())
                .filter(pages ->
                        pages.isRange() && isInVolume(cited, record) && (cited.pages() + cited.number()).isEmpty())
                .filter(pages ->
                        issue(checked, record, edits).flatMap(Finding::fix).isEmpty())
                .map(pages -> missing(checked, record, "pages", pages.display(), edits.addPages(pages)));
    }

    private static boolean isInVolume(Work cited, CatalogRecord record) {
        return cited.type() == WorkType.ARTICLE
                && !cited.volume().isEmpty()
                && cited.volume().equals(record.work().volume());
    }

    private Finding missing(
            JudgedWork checked, CatalogRecord record, String detail, String value, Optional<Edit> edit) {
        String source = record.provider().title();
        Finding finding = warning(
                        checked.span(),
                        checked.name() + " lacks its " + detail + ", which " + source + " gives as " + value + ".")
                .suggesting("Add the " + detail + ".");
        return edit.map(change ->
                        finding.fixedBy(Fix.of("The " + detail + " of the verified record in " + source, change)))
                .orElse(finding);
    }
}
