package dev.citegate.rule.intext;

import dev.citegate.citation.CiteMarkers;
import dev.citegate.manuscript.Marker;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * The works of a parenthesis that follow one mention of their authors: "Ito, 2019, 2020".
 *
 * @param span their source, with the markers that follow them within the brackets
 */
record AuthorRun(List<Cited> works, Span span) {
    static List<AuthorRun> of(StyledCitation site, CiteMarkers markers) {
        List<AuthorRun> runs = new ArrayList<>();
        List<Cited> works = site.works();
        int from = 0;
        for (int to = 1; to <= works.size(); to++) {
            if (to == works.size() || !works.get(to).isFurtherYear()) {
                Span span = works.get(from).cite().span().cover(withMarkers(works.get(to - 1), markers));
                runs.add(new AuthorRun(works.subList(from, to), span));
                from = to;
            }
        }
        return runs;
    }

    static Span withMarkers(Cited cited, CiteMarkers markers) {
        Span span = cited.cite().span();
        for (Marker marker : markers.inside().get(cited.place())) {
            if (cited.site()
                    .draft()
                    .source()
                    .substring(span.end(), marker.span().start())
                    .isBlank()) {
                span = span.cover(marker.span());
            }
        }
        return span;
    }

    Cited first() {
        return works.get(0);
    }

    Cited last() {
        return works.get(works.size() - 1);
    }

    /** Whether nothing but punctuation parts this run from the next. */
    boolean adjoins(AuthorRun next) {
        return first().site().holdsOnly(first().site().between(span, next.span), ",，、;；");
    }
}
