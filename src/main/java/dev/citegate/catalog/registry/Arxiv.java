package dev.citegate.catalog.registry;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Notice;
import dev.citegate.catalog.Provider;
import dev.citegate.work.ArxivId;
import dev.citegate.work.Doi;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Preprints, and the authority on whether an arXiv id exists. */
final class Arxiv {
    /** There is no flag, only the comment on the last version. To be withdrawn from a meeting is something else. */
    private static final Pattern WITHDRAWN = Pattern.compile(
            "(?i)(?:this|the) (?:paper|article|manuscript|preprint|submission) (?:has been|is) withdrawn(?! from (?!arxiv))");

    private static final int LONGEST_REASON = 160;

    final Endpoint byIds;
    final Endpoint byVersions;
    final Endpoint byTitle;

    Arxiv(ClientSetup setup) {
        Client client = new Client(setup, Provider.ARXIV, "https://export.arxiv.org/api/query", 1, Map.of());
        Pacer pacer = setup.pacer(1 / 3.0);
        Function<String, List<CatalogRecord>> feed = query -> client.send(
                Request.getXml(pacer, "?" + query),
                reply -> reply.xml("feed").all("entry").map(Arxiv::read).toList());
        Function<List<String>, List<CatalogRecord>> listed =
                ids -> feed.apply("id_list=" + Queries.list(ids, "", ",") + "&max_results=" + ids.size());
        byIds = Endpoint.batch(client, "ids", 100, Queries::arxivId, listed);
        byVersions = Endpoint.batch(client, "versions", 100, work -> ArxivId.withVersion(work.url()), listed);
        byTitle = Endpoint.single(
                client,
                "search",
                work -> Queries.fill("search_query=ti:%22{}%22&max_results=5", Queries.phrase(work)),
                feed);
    }

    private static CatalogRecord read(Xml entry) {
        String id = StringUtils.substringAfter(entry.text("id"), "/abs/");
        if (id.isEmpty()) {
            throw new RequestFailure(RequestFailure.Kind.REJECTED, "it reported an error");
        }
        Work work = Work.builder()
                .type(WorkType.PREPRINT)
                .authors(FieldValues.names(entry.all("author/name").map(Xml::text)))
                .issued(FieldValues.year(entry.text("published")))
                .title(entry.text("title"))
                .container("arXiv")
                .arxivId(Queries.arxivId(id))
                .url(ArxivId.address(id))
                .summary(entry.text("summary"))
                .build();
        // Any version may be the one cited.
        int latest = FieldValues.year(entry.text("updated")).year();
        List<Integer> laterYears = work.issued().isDated()
                ? IntStream.rangeClosed(work.issued().year() + 1, latest)
                        .boxed()
                        .toList()
                : List.of();
        return new CatalogRecord(
                work,
                Provider.ARXIV,
                laterYears,
                List.of(),
                List.of(),
                withdrawal(entry.text("comment")),
                Doi.in(entry.text("doi")));
    }

    private static List<Notice> withdrawal(String comment) {
        String reason = "its comment says “" + StringUtils.abbreviate(comment, "…", LONGEST_REASON) + "”";
        return WITHDRAWN.matcher(comment).lookingAt()
                ? List.of(new Notice(Notice.Kind.RETRACTION, Optional.empty(), reason, "", Provider.ARXIV))
                : List.of();
    }
}
