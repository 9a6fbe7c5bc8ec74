package dev.citegate.rule.intext;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Cite;
import dev.citegate.citation.CiteMarkers;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.ListOrder;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The works of one parenthesis are not in the order of the reference list. */
final class CitationOrder implements FormatRule {
    private static final Name OTHERS = Name.whole("et al");

    @Override
    public List<Finding> check(Draft draft) {
        return StyledCitation.all(draft).stream()
                .filter(site -> site.citation().cites().size() > 1
                        && site.style().citations().sortsWorks())
                .filter(site -> !isRespective(site))
                .flatMap(site -> check(site).stream())
                .toList();
    }

    /** With "respectively" the order carries meaning. */
    private static boolean isRespective(StyledCitation site) {
        Span own = site.shown(site.citation().span());
        int margin = ", respectively ".length();
        return site.text()
                .substring(
                        Math.max(0, own.start() - margin), Math.min(site.text().length(), own.end() + margin))
                .contains("respectively");
    }

    private Optional<Finding> check(StyledCitation site) {
        CiteMarkers markers = site.markers();
        List<AuthorRun> runs = AuthorRun.of(site, markers);
        for (AuthorRun run : runs) {
            Optional<Finding> years = checkYears(site, markers, run);
            if (years.isPresent()) {
                return years;
            }
        }
        List<AuthorRun> sorted = Stretches.of(runs).stream()
                .flatMap(stretch -> sorted(site, stretch).stream())
                .toList();
        if (!site.isParenthetical() || sorted.equals(runs)) {
            return Optional.empty();
        }
        List<Integer> order = sorted.stream()
                .flatMap(run -> run.works().stream())
                .map(Cited::place)
                .toList();
        String wanted =
                sorted.stream().map(run -> site.passage().text(run.span())).collect(Collectors.joining("; "));
        Optional<List<Edit>> edits = Shuffle.edits(
                site,
                runs.stream().map(AuthorRun::span).toList(),
                sorted.stream().map(AuthorRun::span).toList());
        return Optional.of(found(site, markers, wanted, edits, order));
    }

    /** The years of one author, where each is written in full and none has words of its own. */
    private Optional<Finding> checkYears(StyledCitation site, CiteMarkers markers, AuthorRun run) {
        List<Cited> works = run.works();
        if (works.size() < 2 || !works.stream().allMatch(CitationOrder::isBareYear)) {
            return Optional.empty();
        }
        List<Cited> sorted = works.stream()
                .sorted(Comparator.comparing(cited -> date(cited).label()))
                .toList();
        if (sorted.equals(works)) {
            return Optional.empty();
        }
        Function<Cited, Span> year = cited -> new Span(
                cited.authorDate().orElseThrow().dateSpan().start(),
                AuthorRun.withMarkers(cited, markers).end());
        List<Integer> order = IntStream.range(0, site.citation().cites().size())
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        for (int i = 0; i < works.size(); i++) {
            order.set(works.get(i).place(), sorted.get(i).place());
        }
        String wanted = sorted.stream().map(cited -> date(cited).label()).collect(Collectors.joining(", "));
        return Optional.of(found(
                site,
                markers,
                wanted,
                Shuffle.edits(
                        site,
                        works.stream().map(year).toList(),
                        sorted.stream().map(year).toList()),
                order));
    }

    private static boolean isBareYear(Cited cited) {
        Cite cite = cited.cite();
        return date(cited).isDated()
                && cited.site()
                        .passage()
                        .text(cited.authorDate().orElseThrow().dateSpan())
                        .equals(date(cited).label())
                && cite.gloss().isEmpty()
                && !(cited.isFurtherYear() && cite.leadIn().isPresent());
    }

    private Finding found(
            StyledCitation site, CiteMarkers markers, String wanted, Optional<List<Edit>> edits, List<Integer> order) {
        Finding finding =
                error(site.citation().span(), "The works in “" + site.citation().text() + "” are out of order.");
        return edits.map(moves -> Stream.concat(
                                moves.stream(),
                                markers.reorderTrailing(site.draft().source(), order).stream())
                        .toList())
                .map(all -> finding.fixedBy(new Fix(
                        all,
                        site.style().title() + ": the works of one citation stand in the order of the reference list",
                        "")))
                .orElseGet(() -> finding.suggesting("Order them as " + wanted + "."));
    }

    /** Works may follow the list or the names as cited: the two differ for "et al." and for abbreviations. */
    private static List<AuthorRun> sorted(StyledCitation site, List<AuthorRun> stretch) {
        boolean chineseFirst = stretch.get(0).first().hasChineseNames();
        Comparator<AuthorRun> byScript = Comparator.comparing(run -> run.first().hasChineseNames() != chineseFirst);
        Comparator<Work> order = ListOrder.of(site.style());
        Comparator<AuthorRun> asCited = byScript.thenComparing(run -> asCited(run.first()), order);
        Comparator<AuthorRun> asListed = byScript.thenComparing(run -> asListed(run.first()), order);
        boolean inOrder = IntStream.range(1, stretch.size())
                .allMatch(i -> asListed.compare(stretch.get(i - 1), stretch.get(i)) <= 0
                        || asCited.compare(stretch.get(i - 1), stretch.get(i)) <= 0);
        return inOrder ? stretch : stretch.stream().sorted(asListed).toList();
    }

    /** A romanised citation of a Chinese entry is sorted as the reader sees it. */
    private static Work asListed(Cited cited) {
        return cited.exactEntry()
                .filter(entry -> Cited.creators(entry).stream().anyMatch(name -> Folding.hasHan(name.family()))
                        == cited.hasChineseNames())
                .map(Entry::work)
                .orElseGet(() -> asCited(cited));
    }

    private static Work asCited(Cited cited) {
        Authors authors = cited.authors().orElseThrow();
        List<Name> names = Stream.concat(
                        authors.names().stream().map(Authors.Mention::name),
                        authors.etAl().stream().map(span -> OTHERS))
                .toList();
        return Work.builder().authors(names).issued(date(cited)).build();
    }

    private static WorkDate date(Cited cited) {
        return cited.authorDate().orElseThrow().date();
    }
}
