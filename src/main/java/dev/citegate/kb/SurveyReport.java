package dev.citegate.kb;

import dev.citegate.kb.Survey.Status;
import dev.citegate.report.Markdown;
import dev.citegate.report.TextReport;
import dev.citegate.text.Counts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A survey in Markdown: the report, and the entry for the library's log. */
record SurveyReport(Survey survey) {
    private static final List<String> RESULTS = List.of("OK", "NOT FOUND", "TRANSIENT", "Format issues");

    String page() {
        Markdown page = new Markdown().heading(1, "Citation validation report");
        if (survey.count(Status.NOT_CHECKED) > 0) {
            page.paragraph(
                    "**No identifier was checked.** Without `--online`, none of the DOIs and arXiv ids was looked up; only their form was examined.");
        }
        page.bullets(Stream.concat(
                        Stream.of("Date: " + survey.today, "Scope: " + Markdown.code(survey.files.scope())), extent())
                .toList());
        page.table(
                List.of("Result", "Count"),
                IntStream.range(0, RESULTS.size()).mapToObj(i -> List.of(RESULTS.get(i), counts().get(i))));
        byFile(
                page,
                "NOT FOUND (likely invented)",
                note -> issues(
                        note,
                        Status.NOT_FOUND,
                        " is not registered.",
                        "Search for the work by its title. Correct the identifier, or remove the citation and the claim that rests on it."));
        byFile(
                page,
                "TRANSIENT (could not verify)",
                note -> issues(
                        note,
                        Status.TRANSIENT,
                        " got no answer from its registry.",
                        "Leave it as it is, and run the check again later."));
        byFile(page, "Format issues", NoteCitations::formatIssues);
        if (!survey.unread.isEmpty()) {
            page.heading(2, "Not read")
                    .bullets(survey.unread.stream().map(Markdown::text).toList());
        }
        return page.heading(2, "What to do next").bullets(nextSteps()).toString();
    }

    String logEntry() {
        Stream<String> results =
                IntStream.range(0, RESULTS.size()).mapToObj(i -> RESULTS.get(i) + ": " + counts().get(i));
        return new Markdown()
                .heading(2, "[" + survey.today + "] validate-citations | " + TextReport.printable(survey.files.scope()))
                .bullets(Stream.concat(extent(), results).toList())
                .toString();
    }

    private Stream<String> extent() {
        int articles =
                survey.notes.stream().mapToInt(NoteCitations::journalReferences).sum();
        int unchecked = survey.count(Status.NOT_CHECKED);
        return Stream.of(
                "Files scanned: " + survey.notes.size(),
                "Citations checked: " + (survey.identifiers() + articles) + " ("
                        + Counts.of(survey.identifiers(), "distinct identifier")
                        + (unchecked > 0 ? ", not looked up; " : "; ") + Counts.of(articles, "journal reference")
                        + ")");
    }

    /** A look-up that was not made found neither 0 nor any other number. */
    private List<String> counts() {
        Stream<String> lookUps = Stream.of(Status.OK, Status.NOT_FOUND, Status.TRANSIENT)
                .map(status ->
                        survey.count(Status.NOT_CHECKED) > 0 ? "not checked" : String.valueOf(survey.count(status)));
        return Stream.concat(lookUps, Stream.of(String.valueOf(survey.formatIssues())))
                .toList();
    }

    private List<NoteCitations.Issue> issues(
            NoteCitations note, Status status, String predicate, String recommendation) {
        return note.identifiers().stream()
                .filter(cited -> survey.has(cited.identifier(), status))
                .map(cited -> new NoteCitations.Issue(
                        cited.place(), cited.identifier().label() + predicate, recommendation))
                .toList();
    }

    private void byFile(Markdown page, String title, Function<NoteCitations, List<NoteCitations.Issue>> issues) {
        List<NoteCitations> affected = survey.notes.stream()
                .filter(note -> !issues.apply(note).isEmpty())
                .toList();
        if (!affected.isEmpty()) {
            page.heading(2, title);
        }
        for (NoteCitations note : affected) {
            page.heading(3, Markdown.code(note.name()))
                    .bullets(issues.apply(note).stream()
                            .map(issue -> "Line " + issue.place().line() + ": " + Markdown.text(issue.problem())
                                    + "\n  - Context: "
                                    + Markdown.text(issue.place().sentence())
                                    + "\n  - Recommendation: " + issue.recommendation())
                            .toList());
        }
    }

    private List<String> nextSteps() {
        List<String> steps = new ArrayList<>();
        if (survey.count(Status.NOT_FOUND) > 0) {
            steps.add("Settle each NOT FOUND citation first, and read the rest of its note with suspicion.");
        }
        if (survey.formatIssues() > 0) {
            steps.add("Correct the format issues from the works themselves.");
        }
        if (survey.count(Status.TRANSIENT) > 0) {
            steps.add("Run the check again later for the TRANSIENT citations; the answers so far are cached.");
        }
        if (survey.count(Status.NOT_CHECKED) > 0) {
            steps.add("Run `citegate kb --online` to learn whether the identifiers exist.");
        }
        if (!survey.unread.isEmpty()) {
            steps.add("Repair the notes that could not be read.");
        }
        return steps.isEmpty()
                ? List.of(
                        "Nothing. An identifier that exists may still name another work than the note says; `citegate check --online` compares the details.")
                : steps;
    }
}
