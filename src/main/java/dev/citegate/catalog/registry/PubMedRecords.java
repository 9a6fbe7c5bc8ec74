package dev.citegate.catalog.registry;

import static dev.citegate.catalog.registry.FieldValues.firstOf;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Notice;
import dev.citegate.catalog.Provider;
import dev.citegate.work.Doi;
import dev.citegate.work.Name;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads PubMed's XML. Paths are exact, because a record's reference list holds identifiers too. */
final class PubMedRecords {
    private static final String RETRACTED_PUBLICATION = "D016441";
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
    private static final Pattern DAY = Pattern.compile("\\b(\\d{4}) ([A-Z][a-z]{2}) (\\d{1,2})\\b");
    private static final Map<String, Notice.Kind> KINDS = Map.of(
            "RetractionIn", Notice.Kind.RETRACTION,
            "PartialRetractionIn", Notice.Kind.PARTIAL_RETRACTION,
            "ExpressionOfConcernIn", Notice.Kind.EXPRESSION_OF_CONCERN,
            "ErratumIn", Notice.Kind.CORRECTION);

    private PubMedRecords() {}

    static List<CatalogRecord> read(Xml set) {
        return Stream.concat(
                        set.all("PubmedArticle")
                                .flatMap(entry -> entry.all("MedlineCitation")
                                        .flatMap(citation -> citation.all("Article")
                                                .map(article -> article(entry, citation, article)))),
                        set.all("PubmedBookArticle/BookDocument").map(PubMedRecords::book))
                .toList();
    }

    private static CatalogRecord article(Xml entry, Xml citation, Xml article) {
        Work work = Work.builder()
                .type(WorkType.ARTICLE)
                .authors(names(article.all("AuthorList")))
                .moreAuthors(
                        article.all("AuthorList", "CompleteYN", "N").findAny().isPresent())
                .issued(FieldValues.year(firstOf(
                        article.text("Journal/JournalIssue/PubDate/Year"),
                        article.text("Journal/JournalIssue/PubDate/MedlineDate"))))
                .title(title(article.text("ArticleTitle")))
                .container(article.text("Journal/Title"))
                .volume(article.text("Journal/JournalIssue/Volume"))
                .issue(article.text("Journal/JournalIssue/Issue"))
                .pages(pages(article.text("Pagination/MedlinePgn")))
                .doi(Stream.concat(
                                entry.all("PubmedData/ArticleIdList/ArticleId", "IdType", "doi"),
                                article.all("ELocationID", "EIdType", "doi"))
                        .map(Xml::text)
                        .findFirst()
                        .orElse(""))
                .pmid(citation.text("PMID"))
                .summary(summary(article))
                .build();
        Stream<String> venues =
                Stream.of(article.text("Journal/ISOAbbreviation"), citation.text("MedlineJournalInfo/MedlineTA"));
        return new CatalogRecord(
                work,
                Provider.PUBMED,
                FieldValues.yearsBesides(work.issued(), Stream.of(FieldValues.year(article.text("ArticleDate/Year")))),
                FieldValues.besides(work.title(), Stream.of(title(article.text("VernacularTitle")))),
                FieldValues.besides(work.container(), venues),
                notices(citation),
                "");
    }

    private static CatalogRecord book(Xml document) {
        String chapter = title(document.text("ArticleTitle"));
        String book = document.text("Book/BookTitle");
        List<Name> ownAuthors = names(document.all("AuthorList", "Type", "authors"));
        Work work = Work.builder()
                .type(chapter.isEmpty() ? WorkType.BOOK : WorkType.CHAPTER)
                .authors(ownAuthors.isEmpty() ? names(document.all("Book/AuthorList", "Type", "authors")) : ownAuthors)
                .editors(names(document.all("Book/AuthorList", "Type", "editors")))
                .issued(FieldValues.year(document.text("Book/PubDate/Year")))
                .title(firstOf(chapter, book))
                .container(chapter.isEmpty() ? "" : book)
                .publisher(document.text("Book/Publisher/PublisherName"))
                .pmid(document.text("PMID"))
                .summary(summary(document))
                .build();
        Stream<WorkDate> revisions = Stream.of("ContributionDate/Year", "DateRevised/Year")
                .map(document::text)
                .map(FieldValues::year);
        return new CatalogRecord(
                work,
                Provider.PUBMED,
                FieldValues.yearsBesides(work.issued(), revisions),
                List.of(),
                List.of(),
                List.of(),
                "");
    }

    /** Without the final full stop, and without the brackets that mark a translation. */
    private static String title(String written) {
        String title = written.endsWith(".") ? StringUtils.chop(written) : written;
        boolean translated = title.startsWith("[") && title.endsWith("]");
        return translated ? title.substring(1, title.length() - 1) : title;
    }

    /** PubMed shortens the last page, as in 115-25; other records give it in full. */
    private static String pages(String shortened) {
        return Pages.parse(shortened)
                .filter(Pages::isRange)
                .map(Pages::expanded)
                .map(range -> FieldValues.pages(range.first(), range.last()))
                .orElse(shortened);
    }

    private static String summary(Xml article) {
        return article.all("Abstract/AbstractText").map(Xml::text).collect(Collectors.joining(" "));
    }

    private static List<Name> names(Stream<Xml> lists) {
        return lists.flatMap(list -> list.all("Author"))
                .filter(author -> !author.attribute("ValidYN").equals("N"))
                .map(author -> author.text("LastName").isEmpty()
                        ? Name.whole(author.text("CollectiveName"))
                        : new Name(
                                author.text("LastName"),
                                firstOf(author.text("ForeName"), author.text("Initials")),
                                author.text("Suffix"),
                                false))
                .toList();
    }

    private static List<Notice> notices(Xml citation) {
        List<Notice> notices = new ArrayList<>();
        citation.all("CommentsCorrectionsList/CommentsCorrections").forEach(link -> {
            Notice.Kind kind = KINDS.get(link.attribute("RefType"));
            if (kind != null) {
                String source = link.text("RefSource");
                notices.add(new Notice(kind, day(source), "", Doi.in(source), Provider.PUBMED));
            }
        });
        boolean marked = citation.all("Article/PublicationTypeList/PublicationType", "UI", RETRACTED_PUBLICATION)
                .findAny()
                .isPresent();
        if (marked && notices.stream().noneMatch(notice -> notice.kind() == Notice.Kind.RETRACTION)) {
            notices.add(new Notice(Notice.Kind.RETRACTION, Optional.empty(), "", "", Provider.PUBMED));
        }
        return List.copyOf(notices);
    }

    /** The day in a source such as "J Tests. 2010 Feb 6;375:445", if it names one. */
    private static Optional<LocalDate> day(String source) {
        Matcher date = DAY.matcher(source);
        if (!date.find()) {
            return Optional.empty();
        }
        int month = Math.floorDiv(MONTHS.indexOf(date.group(2)), 3) + 1;
        return FieldValues.day(Integer.parseInt(date.group(1)), month, Integer.parseInt(date.group(3)));
    }
}
