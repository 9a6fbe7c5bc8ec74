package dev.citegate.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.citegate.audit.Audit;
import dev.citegate.audit.Rulebook;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.text.Ids;
import dev.citegate.text.Position;
import dev.citegate.text.Span;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** SARIF 2.1.0 for code-scanning tools, with each fix as a replacement. */
public record SarifReport(String version) implements Report {
    @Override
    public String opening() {
        List<String> ids = Rulebook.standard().ids();
        List<Manual.Topic> rules = Manual.topics().stream()
                .filter(topic -> ids.contains(topic.heading()))
                .toList();
        ObjectNode tool = Json.object();
        tool.putObject("driver")
                .put("name", "citegate")
                .put("version", version)
                .set("rules", Json.array(rules, SarifReport::rule));
        return "{\"$schema\": \"https://json.schemastore.org/sarif-2.1.0.json\", \"version\": \"2.1.0\", \"runs\": [{\"tool\": "
                + Json.print(tool) + ", \"columnKind\": \"unicodeCodePoints\", \"results\": [";
    }

    @Override
    public String document(Audit audit) {
        Fingerprints fingerprints = new Fingerprints(audit.draft().manuscript());
        return audit.findings().stream()
                .map(finding -> Json.print(result(finding, audit.draft().manuscript(), fingerprints)))
                .collect(Collectors.joining(separator()));
    }

    @Override
    public String separator() {
        return ", ";
    }

    @Override
    public String closing(List<Failure> failures) {
        ObjectNode invocation = Json.object().put("executionSuccessful", failures.isEmpty());
        invocation.set(
                "toolExecutionNotifications",
                Json.array(
                        failures,
                        failure -> Json.object().put("level", "error").set("message", message(failure.message()))));
        return "], \"invocations\": [" + Json.print(invocation) + "]}]}\n";
    }

    private static ObjectNode rule(Manual.Topic topic) {
        ObjectNode rule = Json.object().put("id", topic.heading());
        rule.putObject("shortDescription").put("text", topic.summary());
        rule.putObject("fullDescription").put("text", topic.description());
        rule.putObject("help")
                .put("text", topic.description() + " Run: citegate explain " + topic.heading())
                .put("markdown", topic.text());
        return rule;
    }

    /** The lines of a DOCX or PDF are not the file's, so there a result has no region and no fix. */
    private static ObjectNode result(Finding finding, Manuscript manuscript, Fingerprints fingerprints) {
        boolean extracted = !manuscript.has(Capability.LINE_NUMBERS);
        String place = extracted ? " (" + manuscript.place(finding.span().start()) + ")" : "";
        ObjectNode result = Json.object().put("ruleId", finding.rule()).put("level", Ids.of(finding.severity()));
        result.set("message", message((finding.message() + " " + finding.suggestion()).strip() + place));
        result.putObject("partialFingerprints").put("citegateId/v1", fingerprints.next(finding));
        ObjectNode location = result.putArray("locations").addObject().putObject("physicalLocation");
        location.set("artifactLocation", artifact(finding.span(), manuscript));
        if (!extracted) {
            ObjectNode region = region(finding.span(), manuscript);
            region.putObject("snippet").put("text", fingerprints.text(finding.span()));
            location.set("region", region);
            finding.fix()
                    .filter(fix -> !fix.edits().isEmpty())
                    .ifPresent(fix -> result.putArray("fixes").add(fix(fix, manuscript)));
        }
        return result;
    }

    private static ObjectNode fix(Fix fix, Manuscript manuscript) {
        ObjectNode node = Json.object().set("description", message(fix.basis()));
        ObjectNode change = node.putArray("artifactChanges")
                .addObject()
                .set("artifactLocation", artifact(fix.edits().get(0).span(), manuscript));
        change.set("replacements", Json.array(fix.edits(), edit -> {
            ObjectNode replacement = Json.object().set("deletedRegion", region(edit.span(), manuscript));
            replacement.putObject("insertedContent").put("text", edit.replacement());
            return replacement;
        }));
        return node;
    }

    /** SARIF reads "[text](target)" in a message as a link unless the brackets are escaped. */
    private static ObjectNode message(String text) {
        return Json.object()
                .put("text", text.contains("](") ? text.replace("[", "\\[").replace("]", "\\]") : text);
    }

    private static ObjectNode region(Span span, Manuscript manuscript) {
        Position start = manuscript.locate(span.start()).position();
        Position end = manuscript.locate(span.end()).position();
        return Json.object()
                .put("startLine", start.line())
                .put("startColumn", start.column())
                .put("endLine", end.line())
                .put("endColumn", end.column());
    }

    private static ObjectNode artifact(Span span, Manuscript manuscript) {
        String path = Stream.of(manuscript.locate(span.start()).file().split("[/\\\\]", -1))
                .map(segment -> URLEncoder.encode(segment, UTF_8).replace("+", "%20"))
                .collect(Collectors.joining("/"));
        return Json.object().put("uri", path.startsWith("/") ? "file://" + path : path);
    }
}
