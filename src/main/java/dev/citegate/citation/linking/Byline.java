package dev.citegate.citation.linking;

import dev.citegate.citation.Authors;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import java.util.List;
import java.util.Optional;

/**
 * One way to read the names that end at some token. Prose does not show where names begin, so there are often several,
 * and the reference list decides among them.
 *
 * @param likely whether it is the reading to take when the list knows none of them
 */
public record Byline(int from, int to, Authors authors, boolean likely) {
    /** Tokens that are one name as they stand: a group's, or a title. */
    static Byline whole(Tokens t, int from, int to, boolean likely) {
        Span span = t.span(from, to);
        List<Authors.Mention> name = List.of(new Authors.Mention(Name.whole(t.text(from, to)), span));
        return new Byline(from, to, new Authors(span, name, Optional.empty(), Optional.empty()), likely);
    }

    public Name first() {
        return authors.names().get(0).name();
    }

    /** Whether it names several people, which little but a citation does. */
    public boolean isPlural() {
        return authors.etAl().isPresent() || authors.conjunction().isPresent();
    }
}
