package dev.citegate.rule.notes;

import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Markup;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.CitationForm;
import dev.citegate.text.Mark;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** A work is not cited in full the first time, or is cited in full again. */
final class NoteLength implements FormatRule {
    private static final int SHORT_TITLE_WORDS = 4;
    private static final List<String> ARTICLES = List.of("The ", "A ", "An ");

    /** With a bibliography every note may be short, and each chapter may start afresh with full notes. */
    @Override
    public List<Finding> check(Draft draft) {
        List<Noted> all = Noted.all(draft);
        boolean usesFullNotes = all.stream().anyMatch(noted -> noted.is(Pointer.InNote.Length.FULL));
        NavigableSet<Integer> chapters = draft.manuscript().blocks().stream()
                .filter(block -> block.kind() == Block.Kind.HEADING && block.level() == 1)
                .map(block -> block.span().start())
                .collect(Collectors.toCollection(TreeSet::new));
        Map<Work, Noted> lastFull = new HashMap<>();
        Set<Work> cited = new HashSet<>();
        List<Finding> findings = new ArrayList<>();
        for (Noted noted : all) {
            Work work = noted.cite().link().work().orElse(null);
            if (work == null) {
                continue;
            }
            boolean first = cited.add(work);
            if (noted.is(Pointer.InNote.Length.FULL)) {
                Noted earlier = lastFull.put(work, noted);
                if (earlier != null && Objects.equals(chapters.floor(earlier.call()), chapters.floor(noted.call()))) {
                    findings.add(fullAgain(noted, earlier, work));
                }
            } else if (first && usesFullNotes && noted.is(Pointer.InNote.Length.SHORT)) {
                findings.add(warning(
                                noted.cite().span(),
                                "“" + noted.passage().text(noted.cite().span())
                                        + "” is in short form, but no earlier note cites the work in full.")
                        .suggesting("Give the full note here, and the short form afterwards."));
            }
        }
        return findings;
    }

    private Finding fullAgain(Noted noted, Noted earlier, Work work) {
        return warning(
                        noted.cite().span(),
                        "This work is cited in full again, after note "
                                + earlier.pointer().note().label() + ".")
                .suggesting("Use a short form with the page, such as: "
                        + shortForm(
                                work,
                                noted.style().citations(),
                                noted.draft().manuscript().markup()));
    }

    private static String shortForm(Work work, CitationForm form, Markup markup) {
        String main = StringUtils.substringBefore(work.title(), ":");
        String bare = ARTICLES.stream()
                .filter(main::startsWith)
                .findFirst()
                .map(article -> main.substring(article.length()))
                .orElse(main);
        String title = StringUtils.countMatches(main, ' ') < SHORT_TITLE_WORDS ? main : bare;
        String names = form.names(work.authors().stream().map(Name::family).toList(), false);
        return (names.isEmpty() ? "" : names + (work.moreAuthors() && !names.endsWith("et al.") ? " et al., " : ", "))
                + (work.type().isPart() ? "“" + title + ".”" : markup.marked(Mark.ITALIC, title) + ".");
    }
}
