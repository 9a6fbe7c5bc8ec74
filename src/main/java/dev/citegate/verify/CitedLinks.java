package dev.citegate.verify;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.RefList;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The web addresses that a draft gives for its sources. A DOI is no such address: the registries answer for it. */
public final class CitedLinks {
    private static final Pattern ADDRESS = Pattern.compile("https?://[^\\s<>\"“”\\uFFFC，。；）]+");

    /** One address at one place. */
    public record Cited(String url, Span span) {}

    private CitedLinks() {}

    /** Those of the entries, then those of the text and the notes. */
    public static List<Cited> in(Manuscript manuscript, RefList references) {
        List<Cited> links = new ArrayList<>();
        for (Entry entry : references.all()) {
            links.add(new Cited(entry.work().url(), entry.spanOrWhole(Field.URL)));
        }
        for (Block block : manuscript.blocks()) {
            if (!references.covers(block.span().start())) {
                ADDRESS.matcher(block.text()).results().forEach(found -> {
                    String url = withoutPunctuation(found.group());
                    links.add(new Cited(url, block.passage().source(found.start(), found.start() + url.length())));
                });
            }
        }
        Set<String> visible = links.stream().map(Cited::url).collect(Collectors.toSet());
        manuscript.hyperlinks().stream()
                .filter(link -> !visible.contains(link.target()))
                .forEach(link -> links.add(new Cited(link.target(), link.span())));
        return links.stream()
                .filter(link -> link.url.startsWith("http") && !link.url.contains("doi.org/"))
                .toList();
    }

    private static String withoutPunctuation(String url) {
        return StringUtils.stripEnd(url, url.contains("(") ? ".,;:]'’" : ".,;:]'’)");
    }
}
