package dev.citegate.rule.bibtex;

import dev.citegate.manuscript.Project;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.manuscript.bibtex.BibField;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A rule that judges single values, in the entries that are printed and in those that they take fields from. */
interface FieldRule extends FormatRule {
    /** The names of the fields that it looks at. */
    Set<String> fields();

    Optional<Finding> check(Value value);

    @Override
    default List<Finding> check(Draft draft) {
        Project project = draft.manuscript().project();
        Set<String> wanted = fields();
        List<Finding> findings = new ArrayList<>();
        for (BibEntry entry : Printed.entries(draft)) {
            for (BibField field : entry.fields()) {
                if (wanted.contains(field.name())) {
                    check(new Value(project, entry, field)).ifPresent(findings::add);
                }
            }
        }
        return findings;
    }

    /** One field of one entry. */
    record Value(Project project, BibEntry entry, BibField field) {
        /** With its strings put in. */
        String latex() {
            return project.database().value(field);
        }

        Span span() {
            return field.value();
        }

        /** The stretches that it spells out itself. */
        List<Span> literals() {
            return project.database().literals(field);
        }

        String source(Span span) {
            return span.of(project.database().source());
        }

        /** A finding with its fix, unless the entry has a syntax error, which may have put the value's ends anywhere. */
        Finding fixed(Finding finding, String basis, List<Edit> edits) {
            return entry.whole() && !edits.isEmpty() ? finding.fixedBy(new Fix(edits, basis, "")) : finding;
        }

        Finding rewritten(Finding finding, String basis, String latex) {
            Optional<Edit> edit = project.database().literal(field).map(old -> Edit.replace(old, latex));
            boolean delimited =
                    project.database().literal(field).filter(span()::equals).isEmpty();
            return fixed(
                    finding,
                    basis,
                    delimited ? edit.stream().toList() : List.of(Edit.replace(span(), "{" + latex + "}")));
        }
    }
}
