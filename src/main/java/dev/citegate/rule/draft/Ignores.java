package dev.citegate.rule.draft;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.text.Lines;
import dev.citegate.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The findings that the author has waived: by rule for a project, or by a comment for one paragraph or entry. */
public final class Ignores {
    static final String COMMENT = "citegate-ignore";

    private static final Pattern BETWEEN = Pattern.compile("[\\s,]+");

    private final Set<String> everywhere;
    private final Map<String, NavigableSet<Span>> scopesByRule = new HashMap<>();

    public Ignores(Draft draft, Set<String> everywhere) {
        this.everywhere = everywhere;
        List<Marker> comments = comments(draft.manuscript());
        if (!comments.isEmpty()) {
            NavigableSet<Span> units = units(draft);
            for (Marker comment : comments) {
                scopeOf(comment, units, draft.manuscript().lines())
                        .ifPresent(scope -> rulesOf(comment)
                                .forEach(rule -> scopesByRule
                                        .computeIfAbsent(rule, id -> new TreeSet<>())
                                        .add(scope)));
            }
        }
    }

    public boolean covers(Finding finding) {
        NavigableSet<Span> scopes = scopesByRule.get(finding.rule());
        Span scope =
                scopes == null ? null : scopes.floor(new Span(finding.span().start(), Integer.MAX_VALUE));
        return everywhere.contains(finding.rule())
                || (scope != null && finding.span().start() <= scope.end());
    }

    static List<Marker> comments(Manuscript manuscript) {
        return manuscript.markers().stream()
                .filter(marker -> marker.content().regionMatches(true, 0, COMMENT, 0, COMMENT.length()))
                .toList();
    }

    /** The rule ids that a comment names. A reason may follow them after a colon. */
    static List<String> rulesOf(Marker comment) {
        String named = StringUtils.stripStart(comment.content().substring(COMMENT.length()), ": ");
        return BETWEEN.splitAsStream(StringUtils.substringBefore(named, ":").toLowerCase(Locale.ROOT))
                .filter(id -> !id.isEmpty())
                .toList();
    }

    private static NavigableSet<Span> units(Draft draft) {
        Stream<Span> prose = draft.manuscript().blocks().stream()
                .filter(block -> block.kind() == Block.Kind.HEADING
                        || !draft.references().covers(block.span().start()))
                .map(Block::span);
        return Stream.concat(prose, draft.references().all().stream().map(Entry::span))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The paragraph or entry on whose lines the comment stands, or else the next one. */
    private static Optional<Span> scopeOf(Marker comment, NavigableSet<Span> units, Lines lines) {
        Span here = new Span(comment.span().start(), Integer.MAX_VALUE);
        return Optional.ofNullable(units.floor(here))
                .filter(unit -> lines.line(unit.end()) >= lines.line(here.start()))
                .or(() -> Optional.ofNullable(units.ceiling(here)));
    }
}
