package dev.citegate.rule.marker;

import dev.citegate.citation.SourceMarker;
import dev.citegate.manuscript.Block;
import dev.citegate.rule.Draft;
import dev.citegate.text.Counts;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What in a draft stands between it and the pipeline's formatter.
 *
 * @param placeless how many locator markers are of the kind "none"
 * @param unresolved how many source markers a later step has yet to pass
 */
public record HandOff(List<Tag> tags, long placeless, long unresolved) {
    private static final Pattern TAG = Pattern.compile(
            "\\[(?:(?<refused>UNVERIFIED CITATION|HIGH-WARN)|MATERIAL GAP|UNCITED-ASSERTION)[^\\[\\]]{0,400}+]");
    private static final Pattern BLOCKED = Pattern.compile("TERMINAL-BLOCK|HIGH-BLOCK");
    private static final Pattern PASSED = Pattern.compile("ok\\b");
    private static final int LONGEST_NAME = 60;

    /** A visible tag, or the status of a marker. */
    public record Tag(Span span, String name, boolean refused) {}

    public static HandOff of(Draft draft) {
        List<Tag> tags = new ArrayList<>();
        boolean tagged = Stream.of("[UN", "[HIGH", "[MATERIAL").anyMatch(draft.source()::contains);
        for (Block block : tagged ? draft.manuscript().blocks() : List.<Block>of()) {
            for (Matcher tag = TAG.matcher(block.text()); tag.find(); ) {
                tags.add(new Tag(
                        block.passage().source(tag),
                        StringUtils.abbreviate(tag.group(), "…]", LONGEST_NAME),
                        tag.group("refused") != null));
            }
        }
        List<SourceMarker> markers = SourceMarker.in(draft.manuscript(), draft.citations());
        markers.stream()
                .filter(marker -> BLOCKED.matcher(marker.status()).find())
                .forEach(marker -> tags.add(new Tag(marker.span(), "a marker with the status TERMINAL-BLOCK", true)));
        return new HandOff(
                tags,
                markers.stream().flatMap(marker -> marker.places("none")).count(),
                markers.stream()
                        .filter(marker -> !marker.key().isEmpty()
                                && !PASSED.matcher(marker.status()).lookingAt())
                        .count());
    }

    /** One line on whether the formatter will accept the draft; for a run of Phase 5a only. */
    public static Optional<String> verdict(Draft draft) {
        return draft.settings().phase().map(phase -> of(draft).verdict());
    }

    private String verdict() {
        long refused = tags.stream().filter(Tag::refused).count();
        if (refused > 0 || placeless > 0) {
            return "The formatter will refuse the draft: it holds "
                    + Stream.of(
                                    refused > 0 ? Counts.of(refused, "blocking tag") : "",
                                    placeless == 0 ? "" : Counts.of(placeless, "anchor:none marker"))
                            .filter(part -> !part.isEmpty())
                            .collect(Collectors.joining(" and "))
                    + ".";
        }
        return unresolved > 0
                ? "The formatter will accept the draft once the pipeline has resolved "
                        + Counts.of(unresolved, "source marker") + "."
                : "The formatter will accept the draft.";
    }
}
