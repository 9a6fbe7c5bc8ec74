package dev.citegate.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.citegate.audit.Audit;
import dev.citegate.audit.Correction;
import dev.citegate.audit.Gate;
import dev.citegate.audit.Metrics;
import dev.citegate.catalog.Provider;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.marker.HandOff;
import dev.citegate.text.Ids;
import dev.citegate.text.Position;
import dev.citegate.text.Span;
import dev.citegate.verify.IntegrityScore;
import dev.citegate.verify.Verification;
import dev.citegate.verify.Verifications;
import dev.citegate.verify.claim.Grounding;
import dev.citegate.work.CslJson;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The audit for programs, as {@code docs/citation_audit.schema.json} describes it. */
public record JsonReport(View view) implements Report {
    private static final int SCHEMA_VERSION = 1;

    @Override
    public String opening() {
        return "{\"schemaVersion\": " + SCHEMA_VERSION + ", \"documents\": [";
    }

    @Override
    public String document(Audit audit) {
        Draft draft = audit.draft();
        Manuscript manuscript = draft.manuscript();
        ObjectNode document = Json.object()
                .put("path", audit.name())
                .put("style", draft.styleChoice().profile().id())
                .put("styleOrigin", Ids.of(draft.styleChoice().chosenBy()))
                .put("styleEvidence", draft.styleChoice().detection().evidence())
                .put("passed", audit.passed())
                .put("verdict", Ids.of(view.outcome(audit)));
        document.set(
                "citations", Json.array(draft.citations().citations(), citation -> citation(citation, manuscript)));
        document.set("references", Json.array(draft.references().all(), entry -> reference(entry, draft)));
        document.set("claims", Json.array(draft.groundings().all(), grounding -> claim(grounding, manuscript)));
        document.set("findings", findings(audit));
        document.set("corrections", Json.array(audit.corrections(), correction -> correction(correction, manuscript)));
        document.set("metrics", metrics(audit));
        document.set("integrity", integrity(draft.verifications()));
        document.set("gates", Json.array(audit.gates(), JsonReport::gate));
        HandOff.verdict(audit.correctedDraft()).ifPresent(line -> document.put("formatter", line));
        document.set("unchecked", Json.strings(audit.unchecked()));
        return Json.print(document);
    }

    @Override
    public String separator() {
        return ", ";
    }

    @Override
    public String closing(List<Failure> failures) {
        ArrayNode list = Json.array(
                failures, failure -> Json.object().put("path", failure.path()).put("message", failure.message()));
        return "], \"failures\": " + Json.print(list) + "}\n";
    }

    private static ObjectNode citation(Citation citation, Manuscript manuscript) {
        ObjectNode node = placed(Json.object(), citation.span(), manuscript)
                .put("text", citation.text())
                .put("form", Ids.of(citation.form()))
                .put("section", citation.block().section().title())
                .put("paragraph", citation.block().number());
        node.set(
                "references",
                Json.numbers(citation.entries().stream().map(Entry::index).toList()));
        return node.set("works", Json.array(citation.cites(), JsonReport::cite));
    }

    private static ObjectNode cite(Cite cite) {
        ObjectNode node = Json.object();
        if (cite.pointer() instanceof Pointer.AuthorDate named) {
            node.set(
                    "authors",
                    Json.strings(named.authors().names().stream()
                            .map(each -> each.name().family())
                            .toList()));
            node.put("year", named.date().label());
        } else if (cite.pointer() instanceof Pointer.Numeric numbered) {
            node.put("number", numbered.number());
        } else if (cite.pointer() instanceof Pointer.Key keyed) {
            node.put("key", keyed.key());
        }
        cite.locator().ifPresent(locator -> node.put("locator", (locator.label() + " " + locator.value()).strip()));
        cite.link().entry().ifPresent(entry -> node.put("reference", entry.index()));
        return node;
    }

    private static ObjectNode reference(Entry entry, Draft draft) {
        ObjectNode node = placed(Json.object().put("index", entry.index()), entry.span(), draft.manuscript())
                .put("text", entry.text());
        entry.label().ifPresent(label -> node.put("label", label.text()));
        node.set("csl", CslJson.write(entry.work()));
        return node.set("verification", verification(draft.verifications().of(entry)));
    }

    private static ObjectNode verification(Verification verification) {
        ObjectNode node = Json.object().put("status", Ids.of(verification.status()));
        verification
                .match()
                .ifPresent(match -> node.put("source", match.provider().id()));
        verification.problem().ifPresent(problem -> node.put("category", Ids.of(problem)));
        node.put("confidence", Ids.of(verification.confidence()))
                .put("doi", Ids.of(verification.doi()))
                .put("reason", verification.reason());
        if (!verification.differences().isEmpty()) {
            node.set(
                    "differences",
                    Json.array(
                            verification.differences(),
                            difference -> Json.object()
                                    .put("field", Ids.of(difference.field()))
                                    .put("cited", difference.cited())
                                    .put("recorded", difference.recorded())));
        }
        return node;
    }

    private static ObjectNode claim(Grounding grounding, Manuscript manuscript) {
        ObjectNode node = placed(Json.object(), grounding.claim(), manuscript)
                .put("text", grounding.text())
                .put("citation", grounding.citation().text());
        node.set("work", cite(grounding.cite()));
        node.put("verdict", Ids.of(grounding.verdict())).put("reason", grounding.reason());
        grounding.passage().ifPresent(passage -> {
            node.put("passage", passage.text()).put("origin", passage.origin());
            passage.page().ifPresent(page -> node.put("page", page));
        });
        return node;
    }

    private ArrayNode findings(Audit audit) {
        Fingerprints fingerprints = new Fingerprints(audit.draft().manuscript());
        if (view == View.AS_IS) {
            return Json.array(audit.findings(), finding -> finding(finding, audit, fingerprints));
        }
        ToIntFunction<Finding> correctedLine = audit.correctedLines();
        return Json.array(
                audit.remaining(),
                finding ->
                        finding(finding, audit, fingerprints).put("correctedLine", correctedLine.applyAsInt(finding)));
    }

    private static ObjectNode finding(Finding finding, Audit audit, Fingerprints fingerprints) {
        Manuscript manuscript = audit.draft().manuscript();
        Position end = manuscript.locate(finding.span().end()).position();
        ObjectNode node = Json.object()
                .put("id", fingerprints.next(finding))
                .put("rule", finding.rule())
                .put("severity", Ids.of(finding.severity()))
                .put("file", manuscript.locate(finding.span().start()).file());
        placed(node, finding.span(), manuscript).put("endLine", end.line()).put("endColumn", end.column());
        return node.put("text", fingerprints.text(finding.span()))
                .put("message", finding.message())
                .put("suggestion", finding.suggestion())
                .put("category", Ids.of(audit.categoryOf(finding)))
                .put("fixable", finding.fix().isPresent());
    }

    private static ObjectNode correction(Correction correction, Manuscript manuscript) {
        return placed(Json.object().put("rule", String.join(", ", correction.rules())), correction.span(), manuscript)
                .put(
                        "offset",
                        manuscript.locate(correction.span().start()).position().offset())
                .put("original", correction.original())
                .put("corrected", correction.corrected())
                .put("basis", String.join("; ", correction.bases()));
    }

    private static ObjectNode metrics(Audit audit) {
        Metrics metrics = audit.metrics();
        ObjectNode node = Json.object().put("citations", metrics.citations()).put("references", metrics.entries());
        node.put("orphanCitations", orNull(metrics.orphanCitations()))
                .put("orphanReferences", orNull(metrics.orphanReferences()));
        node.put("formatErrorsCorrected", metrics.formatErrorsCorrected())
                .put("formatErrorsFlagged", metrics.formatErrorsFlagged());
        node.put("missingDois", orNull(metrics.missingDois()));
        node.put(
                "selfCitationRatio",
                metrics.selfCitations().map(own -> rounded(own.ratio())).orElse(null));
        node.put(
                "selfCitedReferences",
                metrics.selfCitations().map(own -> own.entries().size()).orElse(null));
        node.put("recentShare", orNull(metrics.recentShare()));
        node.put("words", metrics.words())
                .put("citationsPerThousandWords", orNull(metrics.citationsPerThousandWords()));
        return node.put("health", orNull(audit.scorecard().health())).put("ignored", audit.ignored());
    }

    private static ObjectNode integrity(Verifications all) {
        ObjectNode node = Json.object()
                .put("mode", Ids.of(all.mode()))
                .put("score", all.score().map(IntegrityScore::value).orElse(null));
        ObjectNode statuses = node.putObject("statuses");
        Stream.of(Verification.Status.values()).forEach(status -> statuses.put(Ids.of(status), all.count(status)));
        ObjectNode categories = node.putObject("categories");
        Stream.of(Verification.Problem.values())
                .forEach(problem -> categories.put(Ids.of(problem), all.count(problem)));
        return node.put("retracted", all.retracted())
                .set(
                        "providers",
                        Json.strings(all.coverage().used().stream()
                                .sorted()
                                .map(Provider::id)
                                .toList()));
    }

    private static ObjectNode gate(Gate gate) {
        return Json.object()
                .put("id", gate.id())
                .put("status", Ids.of(gate.status()))
                .put("detail", gate.detail());
    }

    /** Line and column of a DOCX or PDF are those of its Markdown, so its page or paragraph is given too. */
    private static ObjectNode placed(ObjectNode node, Span span, Manuscript manuscript) {
        Position position = manuscript.locate(span.start()).position();
        if (manuscript.files().all().size() > 1) {
            node.put("file", manuscript.files().fileAt(span.start()).name());
        }
        node.put("line", position.line()).put("column", position.column());
        return manuscript.has(Capability.LINE_NUMBERS) ? node : node.put("place", manuscript.place(span.start()));
    }

    private static @Nullable Integer orNull(OptionalInt value) {
        return value.isPresent() ? value.getAsInt() : null;
    }

    private static @Nullable Double orNull(OptionalDouble value) {
        return value.isPresent() ? rounded(value.getAsDouble()) : null;
    }

    private static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
