package dev.citegate.rule.completeness;

import dev.citegate.citation.Citation;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Section;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Nearly all the citations of a section are to one work. */
final class SingleSource implements CompletenessRule {
    private static final int FEWEST_CITES = 5;
    private static final double MOST = 0.8;

    @Override
    public String id() {
        return "single-source-section";
    }

    @Override
    public List<Finding> check(Draft draft) {
        Map<Section, List<Citation>> sections = draft.citations().citations().stream()
                .filter(citation -> citation.block().kind() == Block.Kind.PARAGRAPH)
                .collect(Collectors.groupingBy(
                        citation -> citation.block().section(), LinkedHashMap::new, Collectors.toList()));
        return sections.values().stream()
                .flatMap(citations -> leaning(citations).stream())
                .toList();
    }

    private Optional<Finding> leaning(List<Citation> citations) {
        List<Work> works = citations.stream()
                .flatMap(citation -> citation.cites().stream())
                .flatMap(cite -> cite.link().work().stream())
                .toList();
        String title = citations.get(0).block().section().title();
        return works.stream().collect(Collectors.groupingBy(Work::title)).values().stream()
                .filter(titled -> titled.size() >= FEWEST_CITES)
                .flatMap(titled -> titled.stream().collect(Collectors.groupingBy(Work::shortName)).values().stream())
                .filter(same -> same.size() >= FEWEST_CITES && same.size() >= MOST * works.size())
                .filter(same -> !isSubjectOf(title, same.get(0)))
                .findAny()
                .map(same -> note(
                                citations.get(0).span(),
                                same.size() + " of this section's " + works.size() + " citations are to "
                                        + same.get(0).shortName() + ".")
                        .suggesting("Add other sources, unless this work is the section's subject."));
    }

    private static boolean isSubjectOf(String heading, Work work) {
        return Stream.concat(work.creators().stream().limit(1).map(Name::family), Stream.of(work.title()))
                .anyMatch(name -> !name.isBlank()
                        && (" " + Folding.words(heading) + " ").contains(" " + Folding.words(name) + " "));
    }
}
