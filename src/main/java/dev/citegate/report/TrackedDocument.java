package dev.citegate.report;

import dev.citegate.audit.Audit;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Comment;
import dev.citegate.manuscript.FileBytes;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** The author's own Word file, with the corrections as tracked changes and what is left as comments. */
public final class TrackedDocument {
    private TrackedDocument() {}

    /**
     * The same bytes if there is nothing to add.
     *
     * @param input what was audited, in a format that has {@link Capability#TRACKED_CHANGES}
     */
    public static byte[] of(byte[] input, Audit audit) {
        return advising(input, audit, UnaryOperator.identity());
    }

    /** Likewise, with the comments' advice reworded. */
    public static byte[] advising(byte[] input, Audit audit, UnaryOperator<String> advice) {
        return writer(() -> input, audit, advice)
                .map(writer -> {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream(input.length + input.length / 64);
                    writer.asConsumer().accept(bytes);
                    return bytes.toByteArray();
                })
                .orElse(input);
    }

    /** For a file on disk, which need not fit in memory: what writes the new one; empty if there is nothing to add. */
    public static Optional<IOConsumer<OutputStream>> writer(FileBytes input, Audit audit) {
        return writer(input, audit, UnaryOperator.identity());
    }

    private static Optional<IOConsumer<OutputStream>> writer(
            FileBytes input, Audit audit, UnaryOperator<String> advice) {
        Manuscript original = audit.draft().manuscript();
        List<Finding> left = audit.remaining().stream()
                .filter(finding -> finding.severity() != Severity.NOTE)
                .toList();
        List<Comment> comments = Repeats.of(left).stream()
                .map(repeats -> comment(repeats, original, advice))
                .toList();
        return Manuscripts.track(
                input,
                original,
                audit.correctedDraft().manuscript(),
                comments,
                audit.draft().settings().today());
    }

    private static Comment comment(Repeats repeats, Manuscript manuscript, UnaryOperator<String> advice) {
        Finding first = repeats.first();
        List<Finding> others = repeats.findings().subList(1, repeats.findings().size());
        return new Comment(
                repeats.findings().stream().map(Finding::span).toList(),
                first.rule(),
                Stream.of(
                                (first.severity() == Severity.ERROR ? "Error: " : "Warning: ") + first.message(),
                                advice.apply(first.suggestion()),
                                others.isEmpty() ? "" : "Likewise in " + new Repeats(others).places(manuscript) + ".")
                        .filter(text -> !text.isEmpty())
                        .toList());
    }
}
