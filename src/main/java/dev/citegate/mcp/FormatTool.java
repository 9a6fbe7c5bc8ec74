package dev.citegate.mcp;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.citegate.audit.Audit;
import dev.citegate.catalog.CatalogRecord;
import dev.citegate.convert.Converter;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.style.Profile;
import dev.citegate.text.InputException;
import dev.citegate.verify.Verification;
import dev.citegate.verify.Verifications;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes one reference in a style. */
record FormatTool(Calls calls) implements AgentTool<FormatTool.Arguments, FormatTool.Answer> {
    record Arguments(
            @JsonPropertyDescription(ParameterHelp.REFERENCE)
            String reference,

            @JsonPropertyDescription(ParameterHelp.STYLE) String style,

            @JsonPropertyDescription(ParameterHelp.LIBRARY) @Nullable
            String library) {}

    record Answer(String formatted, String style, List<String> problems) {}

    @Override
    public Signature<Arguments, Answer> signature() {
        return new Signature<>("format_reference", Arguments.class, Answer.class, false, """
        Write one reference in a style, as Markdown. Nothing is invented: what the style needs and the reference lacks \
        is named under problems.""");
    }

    @Override
    public Answer call(Arguments given) {
        Profile style = calls.style(given.style());
        Calls.Sent sent = Calls.Sent.reference(given.reference());
        // With the style named, the entry would be taken for one in that style, and only mended.
        Calls.Choices unstyled = new Calls.Choices(null, given.library(), null);
        Audit read = calls.check(sent, unstyled);
        Verifications.Verdict verdict = Calls.only(read.draft().verifications().verdicts());
        Work cited = verdict.subject().work();
        if (!cited.title().isEmpty() && sent.isMarkdown()) {
            return answer(calls.convert(sent, style, unstyled));
        }
        Work work = cited.title().isEmpty() ? recordOf(verdict.verification()) : cited;
        Calls.Sent rendered = Calls.Sent.reference(
                Converter.entry(work, style, Manuscripts.markdown("").markup()));
        return answer(calls.check(rendered, new Calls.Choices(given.style(), given.library(), null)));
    }

    private static Work recordOf(Verification verification) {
        return verification
                .match()
                .map(CatalogRecord::work)
                .orElseThrow(() -> new InputException("reference: it gives no title, and no record of it is at hand ("
                        + verification.reason() + ")"));
    }

    private static Answer answer(Audit audit) {
        Draft formatted = audit.correctedDraft();
        return new Answer(
                formatted
                        .manuscript()
                        .markup()
                        .of(Calls.only(formatted.entries()).passage()),
                formatted.styleChoice().profile().title(),
                audit.remaining().stream()
                        .filter(finding ->
                                Set.of(Category.FORMAT, Category.EXISTENCE).contains(audit.categoryOf(finding)))
                        .map(Finding::message)
                        .toList());
    }
}
