package dev.citegate.citation.links;

import dev.citegate.citation.Link;
import dev.citegate.manuscript.Locks;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.work.ArxivId;
import dev.citegate.work.Doi;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Links a web address to the entry that gives it, or else to a work of its own. */
final class AddressLinker {
    private static final Pattern SAME_PAGE = Pattern.compile("^https?://(?:www\\.)?|/?#.*+|/$");

    private static final Pattern PUBMED = Pattern.compile("//pubmed\\.ncbi\\.nlm\\.nih\\.gov/(\\d{1,9})\\b");

    private final Map<String, Link> byPage = new HashMap<>();

    AddressLinker(RefList references) {
        for (Entry entry : references.entries()) {
            byPage.putIfAbsent(page(entry.work()), new Link.Listed(entry, Link.Agreement.EXACT));
        }
    }

    /**
     * An address that is cited again leads to the same work, whatever the later link calls it.
     *
     * @param described what the link's words say of the work
     */
    Link link(String url, Work described) {
        Work work = at(url, described);
        return byPage.computeIfAbsent(page(work), unused -> new Link.Unlisted(work));
    }

    /** The work with its address, less what tracks the reader or marks a passage, and with any identifier in that. */
    private static Work at(String url, Work described) {
        String address = Locks.withoutTracking(url);
        String doi = address.contains("doi.org/") ? Doi.in(address.replace("%2F", "/")) : "";
        if (!doi.isEmpty()) {
            return described.toBuilder().doi(doi).build();
        }
        return described.toBuilder()
                .type(WorkType.WEB_PAGE)
                .url(address)
                .arxivId(address.contains("arxiv.org/") ? ArxivId.in(address) : "")
                .pmid(PUBMED.matcher(address)
                        .results()
                        .map(id -> id.group(1))
                        .findFirst()
                        .orElse(""))
                .build();
    }

    private static String page(Work work) {
        return work.doi().isEmpty() ? SAME_PAGE.matcher(work.url()).replaceAll("") : Doi.key(work.doi());
    }
}
