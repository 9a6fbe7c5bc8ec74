package dev.citegate.kb;

import dev.citegate.citation.Statement;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.RefList;
import dev.citegate.reference.list.RefLists;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.text.Lines;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.ArxivId;
import dev.citegate.work.Doi;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What one note cites.
 *
 * @param journalReferences how many had their structure checked
 */
record NoteCitations(String name, List<Cited> identifiers, int journalReferences, List<Issue> formatIssues) {
    /** Takes whatever follows the label, so that an id that is cut short or left as a stub is seen too. */
    private static final Pattern ARXIV = Pattern.compile(
            "(?i)(?<!48550/)\\barxiv(?:\\.org/(?:abs|pdf|html)/|: ?| (?:preprint )?(?=\\d{4}\\.\\d))(?:\\d|x{4}\\.|[a-z.-]{2,16}+/\\d)[\\w./-]*+");

    private static final Pattern LABELLED_DOI = Pattern.compile("(?i)\\bdoi(?:\\.org/|: ?)\\d[^\\s)\\]>]*+");
    private static final String DOI_ADVICE = "Copy the DOI from the publisher's page; it has the form 10.1234/suffix.";
    private static final String ARXIV_ADVICE =
            "Find the paper on arXiv by its title and copy its id, or remove the citation.";
    private static final int LONGEST_QUOTED = 400;

    /** Where something is said. */
    record Place(int line, String sentence) {}

    record Cited(Identifier identifier, Place place) {}

    record Issue(Place place, String problem, String recommendation) {}

    static NoteCitations of(Manuscript manuscript, LocalDate today) {
        RefList references = RefLists.find(manuscript, EntryParser::parse);
        List<JournalReference> articles = JournalReference.in(manuscript, references);
        BitSet inArticles = new BitSet();
        articles.forEach(article -> inArticles.set(
                article.passage().span().start(), article.passage().span().end()));
        Set<Cited> identifiers = new LinkedHashSet<>();
        Set<Issue> issues = new LinkedHashSet<>();
        for (Statement statement : Stream.concat(frontMatter(manuscript), Statement.in(manuscript, references).stream())
                .toList()) {
            Function<Statement.Found, Place> place = found -> place(manuscript, found.span(), statement.text());
            statement.dois().forEach(doi -> identifiers.add(new Cited(Identifier.doi(doi.value()), place.apply(doi))));
            statement.find(text -> FutureYears.in(text, today)).stream()
                    .filter(year -> statement.entry().isEmpty()
                            && !inArticles.get(year.span().start()))
                    .forEach(year -> issues.add(new Issue(
                            place.apply(year),
                            "The year " + year.value() + " lies in the future.",
                            "Copy it from the work.")));
            statement.find(text -> spans(LABELLED_DOI, text)).stream()
                    .filter(doi -> Doi.in(doi.value().replace("%2F", "/").replace("%2f", "/"))
                            .isEmpty())
                    .forEach(doi -> issues.add(
                            new Issue(place.apply(doi), doi.value() + " is not a well-formed DOI.", DOI_ADVICE)));
            for (Statement.Found written : statement.find(text -> spans(ARXIV, text))) {
                String id = ArxivId.in(written.value());
                impossibility(id, today)
                        .ifPresentOrElse(
                                why -> issues.add(new Issue(
                                        place.apply(written),
                                        (id.isEmpty() ? written.value() : "arXiv:" + id) + why,
                                        ARXIV_ADVICE)),
                                () -> identifiers.add(new Cited(Identifier.arxiv(id), place.apply(written))));
            }
        }

        for (JournalReference article : articles) {
            Place place = place(
                    manuscript, article.passage().span(), article.passage().text());
            article.faults(today)
                    .forEach(fault -> issues.add(new Issue(
                            place, fault, "Compare the reference with the journal's own page, and add its DOI.")));
        }
        return new NoteCitations(
                manuscript.name(),
                List.copyOf(identifiers),
                articles.size(),
                issues.stream()
                        .sorted(Comparator.comparing(issue -> issue.place().line()))
                        .toList());
    }

    private static Optional<String> impossibility(String id, LocalDate today) {
        if (id.isEmpty()) {
            return Optional.of(" is not a well-formed arXiv id.");
        }
        Optional<YearMonth> month = ArxivId.submitted(id);
        if (month.isEmpty()) {
            return Optional.of(" names a month that does not exist.");
        }
        if (month.get().isAfter(YearMonth.from(today))) {
            return Optional.of(" is dated " + month.get() + ", which lies in the future.");
        }
        return ArxivId.isValid(id)
                ? Optional.empty()
                : Optional.of(" has a form that arXiv did not use in " + month.get() + ".");
    }

    /** Its lines, which the reader keeps from the prose, name a note's sources as often as the prose does. */
    private static Stream<Statement> frontMatter(Manuscript manuscript) {
        Lines lines = manuscript.lines();
        IntFunction<String> text = line -> lines.span(line).of(manuscript.source());
        int prose = manuscript.blocks().isEmpty()
                ? lines.count() + 1
                : lines.line(manuscript.blocks().get(0).span().start());
        return IntStream.range(2, text.apply(1).strip().equals("---") ? prose : 0)
                .takeWhile(line -> !text.apply(line).startsWith("---"))
                .mapToObj(line -> new Passage.Builder()
                        .append(text.apply(line), lines.span(line), 0)
                        .build())
                .map(line -> new Statement(line, Block.Kind.PARAGRAPH, Optional.empty(), List.of()));
    }

    private static Place place(Manuscript manuscript, Span span, String sentence) {
        return new Place(
                manuscript.lines().line(span.start()),
                StringUtils.abbreviate(sentence, LONGEST_QUOTED).replace(Passage.OBJECT, '…'));
    }

    private static List<Span> spans(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> new Span(
                        match.start(),
                        match.start()
                                + StringUtils.stripEnd(match.group(), ".,;").length()))
                .toList();
    }
}
