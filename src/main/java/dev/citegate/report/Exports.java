package dev.citegate.report;

import static dev.citegate.manuscript.bibtex.LatexText.escaped;

import dev.citegate.audit.Audit;
import dev.citegate.citation.Link;
import dev.citegate.manuscript.bibtex.BibNames;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Stubs;
import dev.citegate.rule.Draft;
import dev.citegate.text.Folding;
import dev.citegate.work.CslJson;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The corrected reference list for reference managers, with the same keys in both formats. */
public final class Exports {
    private Exports() {}

    public static String cslJson(Audit audit) {
        return cslJson(works(audit.correctedDraft()));
    }

    public static String cslJson(List<Work> works) {
        return Json.print(Json.array(keyed(works), CslJson::write)) + "\n";
    }

    public static String bibtex(Audit audit) {
        return keyed(works(audit.correctedDraft())).stream()
                .map(Exports::entry)
                .collect(Collectors.joining("\n\n", "", "\n"));
    }

    /** The list's works, and those cited from a library or in notes. */
    private static List<Work> works(Draft draft) {
        Stream<Work> listed = draft.entries().stream().map(Exports::work);
        Stream<Work> unlisted = draft.citations()
                .cites()
                .filter(cite -> cite.link() instanceof Link.Unlisted)
                .flatMap(cite -> cite.link().work().stream())
                .distinct()
                // A library's abstracts and notes are the user's own.
                .map(work -> work.toBuilder().summary("").note("").build());
        return Stream.concat(listed, unlisted).toList();
    }

    /** An entry that was not understood, or that waits for its author, keeps its text as a note. */
    private static Work work(Entry entry) {
        Work work = entry.work();
        if (entry.isParsed() && !Stubs.isStub(entry)) {
            return work;
        }
        return work.toBuilder()
                .title(entry.text().contains(Stubs.TO_COMPLETE) ? "" : work.title())
                .note(entry.text())
                .build();
    }

    /** Gives each work without a key one such as "ito2020", and "ito2020-2" to the next like it. */
    private static List<Work> keyed(List<Work> works) {
        Map<String, Integer> uses = new HashMap<>();
        List<Work> keyed = new ArrayList<>();
        for (Work work : works) {
            String name = Folding.key(work.firstSurname());
            String stem = !work.id().isEmpty()
                    ? work.id()
                    : (name.isEmpty() || !StringUtils.isAsciiPrintable(name) ? "ref" : StringUtils.left(name, 24))
                            + Folding.key(work.issued().label());
            int use = uses.merge(stem, 1, Integer::sum);
            keyed.add(work.toBuilder().id(use == 1 ? stem : stem + "-" + use).build());
        }
        return keyed;
    }

    private static String entry(Work work) {
        StringBuilder entry = new StringBuilder("@" + type(work) + "{" + work.id());
        BiConsumer<String, String> put = (field, value) -> {
            if (!value.isEmpty()) {
                entry.append(",\n  " + field + " = {" + value + "}");
            }
        };
        put.accept(
                "author",
                BibNames.write(work.authors())
                        + (work.moreAuthors() && !work.authors().isEmpty() ? " and others" : ""));
        put.accept("editor", BibNames.write(work.editors()));
        put.accept("translator", BibNames.write(work.translators()));
        // The inner braces keep a BibTeX style from lower-casing names.
        put.accept("title", work.title().isEmpty() ? "" : "{" + escaped(work.title()) + "}");
        put.accept(containerField(work.type()), escaped(work.container()));
        put.accept(
                "year", work.issued().isDated() ? String.valueOf(work.issued().year()) : "");
        put.accept("edition", escaped(work.edition()));
        put.accept("volume", escaped(work.volume()));
        put.accept("number", escaped(work.issue().isEmpty() ? work.number() : work.issue()));
        put.accept(
                "pages",
                escaped(work.pages()).replace("–", "-").replace("--", "-").replace("-", "--"));
        put.accept("eid", work.issue().isEmpty() ? "" : escaped(work.number()));
        put.accept(publisherField(work.type()), escaped(work.publisher()));
        put.accept("address", escaped(work.place()));
        put.accept("doi", verbatim(work.doi()));
        put.accept("url", verbatim(work.url()));
        put.accept("eprint", verbatim(work.arxivId()));
        put.accept("isbn", escaped(work.isbn()));
        put.accept("note", escaped(work.note()));
        return entry + "\n}";
    }

    private static String type(Work work) {
        return switch (work.type()) {
            case ARTICLE, MAGAZINE_ARTICLE, NEWS_ARTICLE -> "article";
            case BOOK -> "book";
            case CHAPTER -> "incollection";
            case CONFERENCE_PAPER -> "inproceedings";
            case THESIS ->
                Folding.key(work.genre()).contains("master") || work.genre().contains("碩士")
                        ? "mastersthesis"
                        : "phdthesis";
            case REPORT -> "techreport";
            default -> "misc";
        };
    }

    private static String containerField(WorkType type) {
        return switch (type) {
            case ARTICLE, MAGAZINE_ARTICLE, NEWS_ARTICLE -> "journal";
            case CHAPTER, CONFERENCE_PAPER -> "booktitle";
            default -> "howpublished";
        };
    }

    private static String publisherField(WorkType type) {
        return switch (type) {
            case THESIS -> "school";
            case REPORT -> "institution";
            default -> "publisher";
        };
    }

    private static String verbatim(String address) {
        return address.replace("\\", "%5C").replace("{", "%7B").replace("}", "%7D");
    }
}
