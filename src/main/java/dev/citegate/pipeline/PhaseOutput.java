package dev.citegate.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.audit.Audit;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.formats.Endings;
import dev.citegate.report.Exports;
import dev.citegate.report.JsonReport;
import dev.citegate.report.MarkdownReport;
import dev.citegate.report.View;
import dev.citegate.report.html.HtmlReport;
import dev.citegate.text.InputException;
import dev.citegate.workspace.CorrectedFiles;
import dev.citegate.workspace.Workspace;
import dev.citegate.workspace.WriteGuard;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A finished run of Phase 5a.
 *
 * @param folder the {@code phase5_citations} folder, which holds the files below and the exported list
 * @param trackedDraft a Word draft itself, with tracked changes and comments
 * @param whyNotTracked one line if a Word draft could not take them, as when it is protected; else empty
 */
public record PhaseOutput(
        Audit audit,
        Path folder,
        Path correctedDraft,
        Path report,
        Path html,
        Path json,
        Optional<Path> trackedDraft,
        String whyNotTracked) {
    public PhaseOutput(Audit audit, Path folder, Path correctedDraft, Path report, Path html, Path json) {
        this(audit, folder, correctedDraft, report, html, json, Optional.empty(), "");
    }

    static PhaseOutput write(Workspace workspace, Audit audit) {

        Path draft = workspace.output(
                "corrected_draft." + audit.draft().manuscript().markup().extension());
        Path report = workspace.output("citation_audit.md");
        Path html = workspace.output("citation_audit.html");
        Path json = workspace.output("citation_audit.json");
        Map<Path, WriteGuard.Content> files = new LinkedHashMap<>();
        files.put(draft, text(audit.correctedText()));
        if (audit.draft().manuscript().files().all().size() > 1) {
            files.putAll(new CorrectedFiles(workspace.draft(), audit, UTF_8).under(workspace.output("corrected")));
        }
        Path tracked = workspace.output("corrected_draft." + Endings.endingOf(audit.name()));
        String whyNotTracked = "";
        boolean tracks = audit.draft().manuscript().has(Capability.TRACKED_CHANGES);
        if (tracks) {
            try {
                files.put(tracked, new CorrectedFiles(workspace.draft(), audit, UTF_8).mainContent(tracked));
            } catch (InputException e) {
                whyNotTracked = String.valueOf(e.getMessage());
                tracks = false;
            }
        }
        files.put(workspace.output("references.json"), text(Exports.cslJson(audit)));
        files.put(workspace.output("references.bib"), text(Exports.bibtex(audit)));
        files.put(json, text(new JsonReport(View.CORRECTED).of(audit)));
        files.put(html, text(new HtmlReport(View.CORRECTED).of(audit)));
        files.put(report, text(new MarkdownReport(View.CORRECTED).of(audit)));
        WriteGuard.forPhase(workspace.root()).writeAll(files);
        return new PhaseOutput(
                audit,
                workspace.root().resolve(WriteGuard.PHASE_FOLDER),
                draft,
                report,
                html,
                json,
                tracks ? Optional.of(tracked) : Optional.empty(),
                whyNotTracked);
    }

    private static WriteGuard.Content text(String text) {
        return out -> out.write(text.getBytes(UTF_8));
    }
}
