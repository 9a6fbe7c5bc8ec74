package dev.citegate.manuscript.bibtex;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Folding;
import dev.citegate.work.Doi;
import dev.citegate.work.Name;
import dev.citegate.work.TypedDates;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** What the fields of a BibTeX or BibLaTeX entry mean. */
public final class BibWorks {
    private BibWorks() {}

    public static Work of(BibRecord entry) {
        return withoutAbstract(entry).toBuilder()
                .summary(LatexText.unescaped(StringUtils.normalizeSpace(entry.raw("abstract"))))
                .build();
    }

    /** For an entry that supports no claim. Abstracts can be most of a library. */
    public static Work withoutAbstract(BibRecord entry) {
        boolean onArxiv = entry.text("eprinttype", "archiveprefix").equalsIgnoreCase("arxiv");
        boolean inPubMed = entry.text("eprinttype").equalsIgnoreCase("pubmed");
        String journal = entry.text("journaltitle", "journal");
        String container = journal.isEmpty() ? titled(entry, "booktitle", "booksubtitle") : journal;
        WorkType type = onArxiv && container.isEmpty() ? WorkType.PREPRINT : type(entry);
        String url = LatexText.verbatim(entry.has("url") ? entry.raw("url") : addressIn(entry.raw("howpublished")));
        List<Name> authors = BibNames.read(entry.raw("author"));
        List<Name> named = authors.stream()
                .filter(name -> !name.family().equals("others") && !Lexicon.ET_AL.matches(name.display()))
                .toList();
        return Work.builder()
                .id(entry.entry().key())
                .type(type)
                .authors(named)
                .moreAuthors(named.size() < authors.size())
                .editors(BibNames.read(entry.raw("editor")))
                .translators(BibNames.read(entry.raw("translator")))
                .issued(issued(entry))
                .originalDate(TypedDates.read(entry.raw("origdate")))
                .accessed(TypedDates.read(entry.raw("urldate")))
                .title(titled(entry, "title", "subtitle"))
                .container(container)
                .series(entry.text("series"))
                .volume(entry.text("volume"))
                .issue(journal.isEmpty() ? "" : entry.text("number", "issue"))
                .number(type == WorkType.REPORT ? entry.text("number") : entry.text("eid", "articleno"))
                .pages(entry.text("pages"))
                .edition(entry.text("edition"))
                .publisher(entry.text("publisher", "school", "institution", "organization"))
                .place(entry.text("location", "address"))
                .doi(Doi.in(LatexText.verbatim(entry.raw("doi")) + " " + (url.contains("doi.org/") ? url : "")))
                .url(url)
                .arxivId(onArxiv ? LatexText.verbatim(entry.raw("eprint")) : "")
                .pmid(entry.text(inPubMed ? "eprint" : "pmid"))
                .isbn(StringUtils.substringBefore(entry.text("isbn"), ' '))
                .build();
    }

    /** BibTeX's own styles have no field for an address, so authors write it where it is printed. */
    private static String addressIn(String howPublished) {
        return StringUtils.defaultString(StringUtils.substringBetween(howPublished, "\\url{", "}"));
    }

    private static String titled(BibRecord entry, String title, String subtitle) {
        return entry.raw(subtitle).isEmpty() ? entry.text(title) : entry.text(title) + ": " + entry.text(subtitle);
    }

    private static WorkDate issued(BibRecord entry) {
        String typed = entry.raw("date", "year", "pubstate");
        // A minus sign marks a year before the common era, which a work's date cannot hold.
        WorkDate date = typed.startsWith("-") ? WorkDate.ABSENT : TypedDates.read(typed);
        int month = month(Folding.key(entry.raw("month")));
        return date.isDated() && date.month() == 0 ? WorkDate.of(date.year(), month, 0) : date;
    }

    private static int month(String typed) {
        int number = NumberUtils.toInt(typed);
        return number >= 1 && number <= 12 ? number : Lexicon.MONTH.number(StringUtils.left(typed, 3));
    }

    private static WorkType type(BibRecord entry) {
        return switch (entry.entry().type()) {
            case "article" ->
                switch (entry.raw("entrysubtype")) {
                    case "magazine" -> WorkType.MAGAZINE_ARTICLE;
                    case "newspaper" -> WorkType.NEWS_ARTICLE;
                    default -> WorkType.ARTICLE;
                };
            case "book", "mvbook", "collection", "mvcollection", "proceedings", "booklet", "reference" -> WorkType.BOOK;
            case "incollection", "inbook", "inreference", "bookinbook" -> WorkType.CHAPTER;
            case "inproceedings", "conference" -> WorkType.CONFERENCE_PAPER;
            case "thesis", "phdthesis", "mastersthesis" -> WorkType.THESIS;
            case "report", "techreport", "manual" -> WorkType.REPORT;
            case "online", "electronic", "www" -> WorkType.WEB_PAGE;
            case "dataset" -> WorkType.DATASET;
            case "software" -> WorkType.SOFTWARE;
            default -> WorkType.OTHER;
        };
    }
}
