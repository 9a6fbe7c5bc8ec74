package dev.citegate.reference.parse;

import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What has been read of one reference so far. Its spans are indexes into the passage until {@link #reading}. */
final class ParsedFields {
    /** What the form of an entry shows beyond its fields. */
    enum Sign {
        QUOTED_TITLE,
        ITALIC_TITLE,
        /** The parts are set off by commas, as in IEEE and in notes, rather than by periods. */
        COMMA_STYLE,

        /** The names that open the entry are those of editors. */
        EDITED,
        /** Some text was left over, or a boundary was guessed. */
        DOUBT
    }

    private final Passage passage;
    private final Work.Builder work = Work.builder();
    private final Map<Field, Span> spans = new EnumMap<>(Field.class);
    private final Set<Sign> signs = EnumSet.noneOf(Sign.class);
    private final List<Span> names = new ArrayList<>();
    private WorkDate issued = WorkDate.ABSENT;
    private @Nullable WorkType statedType;
    private WorkType likelyType = WorkType.OTHER;

    ParsedFields(Passage passage) {
        this.passage = passage;
    }

    /** For the details that are not simply the text of their field. */
    Work.Builder work() {
        return work;
    }

    /** Notes where a field stands, unless it is known already. */
    void put(Field field, Span span) {
        if (!span.isEmpty()) {
            spans.putIfAbsent(field, span);
        }
    }

    void date(Span span, WorkDate date) {
        spans.put(Field.DATE, span);
        work.issued(date);
        issued = date;
    }

    WorkDate date() {
        return issued;
    }

    boolean has(Field field) {
        return spans.containsKey(field);
    }

    String text(Field field) {
        Span span = spans.get(field);
        return span == null ? "" : span.of(passage.text());
    }

    void addName(Span span) {
        names.add(span);
    }

    void note(Sign sign) {
        signs.add(sign);
    }

    boolean shows(Sign sign) {
        return signs.contains(sign);
    }

    void doubt() {
        note(Sign.DOUBT);
    }

    /** The entry says what it is, as "[Data set]" does. A number alone makes a report only of what is nothing else. */
    void state(WorkType type) {
        statedType = statedType == null || statedType == WorkType.REPORT ? type : statedType;
    }

    /** A name in the entry suggests what it is, as "Proceedings of" does. */
    void suggest(WorkType type) {
        likelyType = likelyType == WorkType.OTHER ? type : likelyType;
    }

    boolean statesPart() {
        return statedType == WorkType.ARTICLE || statedType == WorkType.NEWS_ARTICLE;
    }

    /** The names after the title are all the authors, of whom the heading has only the first. */
    void fullerAuthors(NameList all) {
        if (all.members().size() > names.size()) {
            work.authors(all.names()).moreAuthors(all.shortened());
        }
    }

    boolean statesType() {
        return statedType != null;
    }

    Reading reading() {
        work.title(text(Field.TITLE))
                .container(text(Field.CONTAINER))
                .volume(text(Field.VOLUME))
                .issue(text(Field.ISSUE))
                .pages(text(Field.PAGES))
                .place(text(Field.PLACE))
                .publisher(text(Field.PUBLISHER));
        Work read = work.type(type(work.build())).build();
        Map<Field, Span> inSource = new EnumMap<>(Field.class);
        for (Map.Entry<Field, Span> field : spans.entrySet()) {
            inSource.put(field.getKey(), source(field.getValue()));
        }
        List<Span> namesInSource = new ArrayList<>(names.size());
        for (Span name : names) {
            namesInSource.add(source(name));
        }
        return new Reading(
                read,
                Collections.unmodifiableMap(inSource),
                Collections.unmodifiableList(namesInSource),
                quality(read));
    }

    private Span source(Span span) {
        return passage.source(span);
    }

    private WorkType type(Work read) {
        boolean numbered = has(Field.VOLUME) || has(Field.ISSUE) || has(Field.PAGES);
        if (statedType != null) {
            return statedType;
        }
        if (has(Field.CONTAINER)) {
            return partType(read, numbered);
        }
        if (!read.arxivId().isEmpty()) {
            return WorkType.PREPRINT;
        }
        if (likelyType != WorkType.OTHER) {
            return likelyType;
        }
        boolean printed = has(Field.PLACE)
                || has(Field.EDITION)
                || shows(Sign.EDITED)
                || !read.isbn().isEmpty();
        if (has(Field.URL) && !printed) {
            return WorkType.WEB_PAGE;
        }
        return printed || has(Field.PUBLISHER) ? WorkType.BOOK : WorkType.OTHER;
    }

    private WorkType partType(Work read, boolean numbered) {
        if (likelyType != WorkType.OTHER && likelyType != WorkType.BOOK) {
            return likelyType;
        }
        if ((has(Field.IN) && (!has(Field.ISSUE) || has(Field.PUBLISHER)))
                || has(Field.EDITORS)
                || (has(Field.PUBLISHER) && !has(Field.ISSUE) && !has(Field.URL))) {
            return WorkType.CHAPTER;
        }
        return numbered || !has(Field.URL) || !read.doi().isEmpty() ? WorkType.ARTICLE : WorkType.WEB_PAGE;
    }

    private static boolean namesPerson(Work read) {
        return !read.authors().isEmpty() && read.authors().get(0).given().contains(".");
    }

    private Reading.Quality quality(Work read) {
        boolean linked = has(Field.DOI) || has(Field.URL) || !read.arxivId().isEmpty();
        boolean sourced = has(Field.CONTAINER)
                || has(Field.PUBLISHER)
                || linked
                || !read.number().isEmpty();
        boolean recognised = has(Field.AUTHORS)
                ? has(Field.DATE) || linked || (has(Field.TITLE) && (sourced || namesPerson(read)))
                : has(Field.DOI)
                        || (has(Field.URL) && has(Field.RETRIEVAL))
                        || (has(Field.DATE) && sourced)
                        || (has(Field.TITLE) && (linked || has(Field.DATE)));
        if (!recognised) {
            return Reading.Quality.UNPARSED;
        }
        return shows(Sign.DOUBT) || (!has(Field.DATE) && !sourced) ? Reading.Quality.DOUBTFUL : Reading.Quality.CLEAN;
    }
}
