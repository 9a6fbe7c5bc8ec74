package dev.citegate.catalog.library;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Folding;
import dev.citegate.work.Doi;
import dev.citegate.work.Name;
import dev.citegate.work.Names;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** What the fields of a BibTeX or BibLaTeX entry mean. */
final class BibWorks {

    private BibWorks() {}

    static CatalogRecord record(BibEntries.Parsed entry, Provider provider) {
        boolean onArxiv = entry.text("eprinttype", "archiveprefix").equalsIgnoreCase("arxiv");
        boolean inPubMed = entry.text("eprinttype").equalsIgnoreCase("pubmed");
        String journal = entry.text("journaltitle", "journal");
        String container = journal.isEmpty() ? titled(entry, "booktitle", "booksubtitle") : journal;
        WorkType type = onArxiv && container.isEmpty() ? WorkType.PREPRINT : type(entry);
        String url = Latex.verbatim(entry.raw("url"));
        Work work = Work.builder()
                .id(entry.key())
                .type(type)
                .authors(names(entry.raw("author")))
                .editors(names(entry.raw("editor")))
                .translators(names(entry.raw("translator")))
                .issued(issued(entry))
                .originalDate(Records.date(entry.raw("origdate")))
                .accessed(Records.date(entry.raw("urldate")))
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
                .doi(Doi.in(Latex.verbatim(entry.raw("doi")) + " " + (url.contains("doi.org/") ? url : "")))
                .url(url)
                .arxivId(onArxiv ? Latex.verbatim(entry.raw("eprint")) : "")
                .pmid(entry.text(inPubMed ? "eprint" : "pmid"))
                .isbn(StringUtils.substringBefore(entry.text("isbn"), ' '))
                .summary(Latex.unescaped(StringUtils.normalizeSpace(entry.raw("abstract"))))
                .build();
        return Records.of(work, provider, List.of(entry.text("shortjournal"), entry.text("eventtitle")));
    }

    private static String titled(BibEntries.Parsed entry, String title, String subtitle) {
        return entry.raw(subtitle).isEmpty() ? entry.text(title) : entry.text(title) + ": " + entry.text(subtitle);
    }

    private static WorkDate issued(BibEntries.Parsed entry) {
        WorkDate date = Records.date(entry.raw("date", "year", "pubstate"));
        int month = Lexicon.MONTH.number(StringUtils.left(Folding.key(entry.raw("month")), 3));
        return date.isDated() && date.month() == 0 ? WorkDate.of(date.year(), month, 0) : date;
    }

    /** Names are parted by "and", except within braces. */
    private static List<Name> names(String field) {
        String latex = StringUtils.normalizeSpace(field);
        List<Name> names = new ArrayList<>();
        int depth = 0;
        int from = 0;
        for (int at = 0; at < latex.length(); at++) {
            depth += latex.charAt(at) == '{' ? 1 : latex.charAt(at) == '}' ? -1 : 0;
            if (depth == 0 && at >= from && latex.regionMatches(true, at, " and ", 0, " and ".length())) {
                names.add(name(latex.substring(from, at)));
                from = at + " and ".length();
            }
        }
        if (from < latex.length()) {
            names.add(name(latex.substring(from)));
        }
        return names;
    }

    private static Name name(String latex) {
        String text = Latex.plain(latex);
        if (isOneGroup(latex)) {
            return Name.whole(text);
        }
        List<String> parts = Arrays.stream(text.split(",")).map(String::strip).toList();
        if (text.contains("family=")) {
            return Name.person((part(parts, "prefix=") + " " + part(parts, "family=")).strip(), part(parts, "given="));
        }
        return switch (parts.size()) {
            case 2 -> Name.person(parts.get(0), parts.get(1));
            case 3 -> new Name(parts.get(0), parts.get(2), parts.get(1), false);
            default -> Names.parse(text);
        };
    }

    private static boolean isOneGroup(String latex) {
        int depth = 0;
        for (int at = 0; at < latex.length(); at++) {
            depth += latex.charAt(at) == '{' ? 1 : latex.charAt(at) == '}' ? -1 : 0;
            if (depth == 0) {
                return at > 0 && at == latex.length() - 1;
            }
        }
        return false;
    }

    private static String part(List<String> parts, String label) {
        return parts.stream()
                .filter(part -> part.startsWith(label))
                .map(part -> part.substring(label.length()))
                .findFirst()
                .orElse("");
    }

    private static WorkType type(BibEntries.Parsed entry) {
        return switch (entry.type()) {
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
