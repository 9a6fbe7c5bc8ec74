package dev.citegate.server;

import dev.citegate.audit.Audit;
import dev.citegate.audit.ChosenCorrections;
import dev.citegate.audit.Job;
import dev.citegate.audit.Rulebook;
import dev.citegate.csl.CslSheets;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.formats.Endings;
import dev.citegate.pipeline.AuditService;
import dev.citegate.report.JsonReport;
import dev.citegate.report.View;
import dev.citegate.report.html.HtmlReport;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import dev.citegate.style.Profile;
import dev.citegate.text.Ids;
import dev.citegate.text.InputException;
import dev.citegate.workspace.OptionValues;
import dev.citegate.workspace.Options;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Check, fix and convert for an upload. No field names a file or an address.
 *
 * @param defaults what holds where a request says nothing
 * @param mayLookUp whether a request may have the registries asked
 */
record AuditApi(AuditService service, Options defaults, boolean mayLookUp) {
    static final List<String> FIELDS = List.of(
            "file",
            "library",
            "main",
            "style",
            "locale",
            "online",
            "author",
            "paper-type",
            "today",
            "ignore",
            "encoding");
    private static final int LONGEST_STYLE = 300;

    private enum Presentation {
        JSON,
        HTML,
        /** The audit without the page around it. */
        ARTICLE
    }

    HttpReply check(MultipartForm form) {
        Options options = options(form, "format");
        Presentation format =
                field(() -> Ids.parse(Presentation.class, form.value("format").orElse("json"), "format"));
        Audit audit =
                audit(Upload.of(form, options.encoding()), new Job.Purpose.Correct(), options, ChosenCorrections.ALL);
        HttpReply reply = switch (format) {
            case JSON -> HttpReply.text(200, "application/json", new JsonReport(View.AS_IS).of(audit));
            case HTML -> HttpReply.text(200, "text/html", new HtmlReport(View.AS_IS).of(audit));
            case ARTICLE -> HttpReply.text(200, "text/html", HtmlReport.article(audit));
        };
        return counted(reply, audit, View.AS_IS);
    }

    HttpReply fix(MultipartForm form) {
        Options options = options(form, "accept", "decline");
        ChosenCorrections chosen = field(() -> ChosenCorrections.of(
                Optional.of(form.words("accept")).filter(ids -> form.has("accept")), form.words("decline")));
        Upload upload = Upload.of(form, options.encoding());
        Audit audit = audit(upload, new Job.Purpose.Correct(), options, chosen);
        return counted(upload.corrected(audit, "-corrected"), audit, View.CORRECTED);
    }

    HttpReply convert(MultipartForm form) {
        Options options = options(form, "to");
        Profile target = field(() -> style(
                form.value("to").orElseThrow(() -> new InputException("name the style to convert to as \"to\""))));
        Upload upload = Upload.of(form, options.encoding());
        boolean tracked = Endings.asksForTracking(upload.main(), upload.main());
        Audit audit = audit(upload, new Job.Purpose.Convert(target, tracked), options, ChosenCorrections.ALL);
        boolean typeset = !audit.draft().manuscript().has(Capability.CONVERSION);
        Optional<Finding> refusal = audit.remaining().stream()
                .filter(finding -> finding.rule().equals(Rulebook.CONVERSION_GAP))
                .filter(gap -> typeset || gap.severity() == Severity.ERROR)
                .findFirst();
        if (refusal.isPresent()) {
            Finding why = refusal.get();
            throw new InputException(upload.main() + ", "
                    + audit.draft().manuscript().place(why.span().start()) + ": " + why.message() + " "
                    + why.suggestion());
        }
        return counted(upload.corrected(audit, "-" + target.id()), audit, View.CORRECTED);
    }

    private Audit audit(Upload upload, Job.Purpose purpose, Options options, ChosenCorrections chosen) {
        upload.requireWithinLimit();
        return service.audit(upload.input(), upload.otherLibraries(), purpose, options, chosen);
    }

    private static HttpReply counted(HttpReply reply, Audit audit, View view) {
        return reply.with("Citegate-Verdict", Ids.of(view.outcome(audit)))
                .with("Citegate-Errors", view.count(audit, Severity.ERROR))
                .with("Citegate-Warnings", view.count(audit, Severity.WARNING))
                .with("Citegate-Corrections", audit.changes().size());
    }

    private Options options(MultipartForm form, String... ownFields) {
        form.allowOnly(Stream.concat(FIELDS.stream(), Stream.of(ownFields)).toList());
        return field(() -> {
            Options.Builder options = defaults.toBuilder()
                    .ignore(Stream.concat(
                                    defaults.ignore().stream(),
                                    form.words("ignore").stream().map(service::knownRule))
                            .toList());
            form.value("author").ifPresent(any -> options.authors(form.values("author")));
            form.value("style").map(AuditApi::style).ifPresent(options::profile);
            form.value("locale").map(CslSheets::locale).ifPresent(options::locale);
            form.value("paper-type").map(OptionValues::paperType).ifPresent(options::paperType);
            form.value("today").map(OptionValues::date).ifPresent(options::today);
            form.value("encoding").map(OptionValues::encoding).ifPresent(options::encoding);
            form.value("online").map(this::online).ifPresent(options::online);
            return options.build();
        });
    }

    private boolean online(String value) {
        if (!List.of("true", "false").contains(value)) {
            throw new InputException("\"online\" is true or false");
        }
        if (value.equals("true") && !mayLookUp) {
            throw new Rejection(403, "look-ups are turned off on this server");
        }
        return value.equals("true");
    }

    private static Profile style(String name) {
        if (CslSheets.isFile(name)) {
            throw new InputException("the server opens no CSL file; name a style or a journal");
        }
        return OptionValues.style(StringUtils.truncate(name, LONGEST_STYLE));
    }

    /** A fault in a field is the request's, where one in a file is the manuscript's. */
    private static <T> T field(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (InputException e) {
            throw new Rejection(400, String.valueOf(e.getMessage()));
        }
    }
}
