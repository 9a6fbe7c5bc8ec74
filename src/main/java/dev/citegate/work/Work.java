package dev.citegate.work;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * A published work, in plain text without markup. A detail that is not known is empty.
 *
 * @param id its citation key in a library
 * @param moreAuthors whether the names end in "et al." or leave some out at an ellipsis
 * @param container the journal, book, proceedings or site that it is part of
 * @param number an article number, or a report's number
 * @param genre a description such as "Doctoral dissertation" or "Data set"
 * @param doi bare, as in 10.5555/x, in the letter case it was given in
 * @param summary its abstract
 */
public record Work(
        String id,
        WorkType type,
        List<Name> authors,
        boolean moreAuthors,
        List<Name> editors,
        List<Name> translators,
        WorkDate issued,
        WorkDate originalDate,
        WorkDate accessed,
        String title,
        String container,
        String series,
        String volume,
        String issue,
        String pages,
        String number,
        String edition,
        String genre,
        String publisher,
        String place,
        String doi,
        String url,
        String arxivId,
        String pmid,
        String isbn,
        String note,
        String summary) {

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        return builder()
                .id(id)
                .type(type)
                .authors(authors)
                .moreAuthors(moreAuthors)
                .editors(editors)
                .translators(translators)
                .issued(issued)
                .originalDate(originalDate)
                .accessed(accessed)
                .title(title)
                .container(container)
                .series(series)
                .volume(volume)
                .issue(issue)
                .pages(pages)
                .number(number)
                .edition(edition)
                .genre(genre)
                .publisher(publisher)
                .place(place)
                .doi(doi)
                .url(url)
                .arxivId(arxivId)
                .pmid(pmid)
                .isbn(isbn)
                .note(note)
                .summary(summary);
    }

    /** The names that the work is cited by: its authors, or else the editors of a whole volume. */
    public List<Name> creators() {
        return authors.isEmpty() && !type.isPart() ? editors : authors;
    }

    /** How a report names the work in a few words: "Ito et al. (2020)". */
    public String shortName() {
        List<Name> names = creators();
        String who;
        if (names.isEmpty()) {
            who = title.isEmpty()
                    ? StringUtils.defaultString(StringUtils.firstNonEmpty(id, doi, url))
                    : "“" + StringUtils.abbreviate(title, "…", 40) + "”";
        } else if (names.size() > 2 || moreAuthors) {
            who = names.get(0).family() + " et al.";
        } else {
            who = names.stream().map(Name::family).collect(Collectors.joining(" & "));
        }
        return issued.isAbsent() ? who : who + " (" + issued.label() + ")";
    }

    /** Collects the details of a work. */
    public static final class Builder {
        private String id = "";
        private WorkType type = WorkType.OTHER;
        private List<Name> authors = List.of();
        private boolean moreAuthors;
        private List<Name> editors = List.of();
        private List<Name> translators = List.of();
        private WorkDate issued = WorkDate.ABSENT;
        private WorkDate originalDate = WorkDate.ABSENT;
        private WorkDate accessed = WorkDate.ABSENT;
        private String title = "";
        private String container = "";
        private String series = "";
        private String volume = "";
        private String issue = "";
        private String pages = "";
        private String number = "";
        private String edition = "";
        private String genre = "";
        private String publisher = "";
        private String place = "";
        private String doi = "";
        private String url = "";
        private String arxivId = "";
        private String pmid = "";
        private String isbn = "";
        private String note = "";
        private String summary = "";

        private Builder() {}

        public Builder id(String value) {
            id = value;
            return this;
        }

        public Builder type(WorkType value) {
            type = value;
            return this;
        }

        public Builder authors(List<Name> value) {
            authors = List.copyOf(value);
            return this;
        }

        public Builder moreAuthors(boolean value) {
            moreAuthors = value;
            return this;
        }

        public Builder editors(List<Name> value) {
            editors = List.copyOf(value);
            return this;
        }

        public Builder translators(List<Name> value) {
            translators = List.copyOf(value);
            return this;
        }

        public Builder issued(WorkDate value) {
            issued = value;
            return this;
        }

        public Builder originalDate(WorkDate value) {
            originalDate = value;
            return this;
        }

        public Builder accessed(WorkDate value) {
            accessed = value;
            return this;
        }

        public Builder title(String value) {
            title = value;
            return this;
        }

        public Builder container(String value) {
            container = value;
            return this;
        }

        public Builder series(String value) {
            series = value;
            return this;
        }

        public Builder volume(String value) {
            volume = value;
            return this;
        }

        public Builder issue(String value) {
            issue = value;
            return this;
        }

        public Builder pages(String value) {
            pages = value;
            return this;
        }

        public Builder number(String value) {
            number = value;
            return this;
        }

        public Builder edition(String value) {
            edition = value;
            return this;
        }

        public Builder genre(String value) {
            genre = value;
            return this;
        }

        public Builder publisher(String value) {
            publisher = value;
            return this;
        }

        public Builder place(String value) {
            place = value;
            return this;
        }

        public Builder doi(String value) {
            doi = value;
            return this;
        }

        public Builder url(String value) {
            url = value;
            return this;
        }

        public Builder arxivId(String value) {
            arxivId = value;
            return this;
        }

        public Builder pmid(String value) {
            pmid = value;
            return this;
        }

        public Builder isbn(String value) {
            isbn = value;
            return this;
        }

        public Builder note(String value) {
            note = value;
            return this;
        }

        public Builder summary(String value) {
            summary = value;
            return this;
        }

        public Work build() {
            return new Work(
                    id,
                    type,
                    authors,
                    moreAuthors,
                    editors,
                    translators,
                    issued,
                    originalDate,
                    accessed,
                    title,
                    container,
                    series,
                    volume,
                    issue,
                    pages,
                    number,
                    edition,
                    genre,
                    publisher,
                    place,
                    doi,
                    url,
                    arxivId,
                    pmid,
                    isbn,
                    note,
                    summary);
        }
    }
}
