package dev.citegate.work;

import com.google.auto.value.AutoBuilder;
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

    private static final Work EMPTY = new Work(
            "",
            WorkType.OTHER,
            List.of(),
            false,
            List.of(),
            List.of(),
            WorkDate.ABSENT,
            WorkDate.ABSENT,
            WorkDate.ABSENT,
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "");

    public Work {
        authors = List.copyOf(authors);
        editors = List.copyOf(editors);
        translators = List.copyOf(translators);
    }

    public static Builder builder() {
        return EMPTY.toBuilder();
    }

    public Builder toBuilder() {
        return new AutoBuilder_Work_Builder(this);
    }

    /** The names that the work is cited by: its authors, or else the editors of a whole volume. */
    public List<Name> creators() {
        return authors.isEmpty() && !type.isPart() ? editors : authors;
    }

    /** The surname of the first of its {@link #creators}, or empty. */
    public String firstSurname() {
        return creators().isEmpty() ? "" : creators().get(0).family();
    }

    /** Whether it has neither a name nor a title to be known by. */
    public boolean isNameless() {
        return creators().isEmpty() && title.isEmpty();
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
    @AutoBuilder
    public abstract static class Builder {
        public abstract Builder id(String value);

        public abstract Builder type(WorkType value);

        public abstract Builder authors(List<Name> value);

        public abstract Builder moreAuthors(boolean value);

        public abstract Builder editors(List<Name> value);

        public abstract Builder translators(List<Name> value);

        public abstract Builder issued(WorkDate value);

        public abstract Builder originalDate(WorkDate value);

        public abstract Builder accessed(WorkDate value);

        public abstract Builder title(String value);

        public abstract Builder container(String value);

        public abstract Builder series(String value);

        public abstract Builder volume(String value);

        public abstract Builder issue(String value);

        public abstract Builder pages(String value);

        public abstract Builder number(String value);

        public abstract Builder edition(String value);

        public abstract Builder genre(String value);

        public abstract Builder publisher(String value);

        public abstract Builder place(String value);

        public abstract Builder doi(String value);

        public abstract Builder url(String value);

        public abstract Builder arxivId(String value);

        public abstract Builder pmid(String value);

        public abstract Builder isbn(String value);

        public abstract Builder note(String value);

        public abstract Builder summary(String value);

        public abstract Work build();
    }
}
