package dev.citegate.pipeline;

import dev.citegate.audit.Input;
import dev.citegate.audit.Job;
import dev.citegate.audit.RecordRequirements;
import dev.citegate.audit.Rulebook;
import dev.citegate.catalog.union.Catalog;
import dev.citegate.manuscript.folder.ProjectFolder;
import dev.citegate.rule.Settings;
import dev.citegate.style.Detection;
import dev.citegate.style.Profile;
import dev.citegate.style.Profiles;
import dev.citegate.work.Names;
import dev.citegate.workspace.Inputs;
import dev.citegate.workspace.Options;
import dev.citegate.workspace.PaperRecord;
import dev.citegate.workspace.Workspace;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Makes the job for each manuscript from the options, catalog and rules that all of them share. */
record Jobs(
        Options options,
        Catalog catalog,
        Rulebook rulebook,
        Function<Detection, Optional<Profile>> advisor,
        Predicate<Path> readable) {
    /** With the same catalog and rules, under the options that came with one manuscript. */
    Jobs under(Options sent) {
        return new Jobs(sent, catalog, rulebook.ignoring(sent.ignore()), advisor, readable);
    }

    /** The same, with the libraries and sources that those options name, and reading no file but those that pass a test. */
    Jobs confined(Options call, Predicate<Path> only) {
        return new Jobs(
                call,
                catalog.using(call.libraries(), call.sources(), only),
                rulebook.ignoring(call.ignore()),
                advisor,
                only);
    }

    Input input(Path file) {
        return input(file.toString(), file, Optional.empty());
    }

    Input input(String name, Path file, Optional<Path> folder) {
        return new Input(name, Inputs.of(file), options.encoding(), ProjectFolder.around(file, folder, readable));
    }

    Input input(String name, byte[] bytes) {
        return new Input(name, () -> bytes, options.encoding(), ProjectFolder.NONE);
    }

    Job of(Input input, Job.Purpose purpose) {
        return of(input, purpose, catalog.current());
    }

    Job of(Input input, Job.Purpose purpose, Catalog view) {
        return new Job(
                input,
                purpose instanceof Job.Purpose.Convert asked
                        ? new Job.Purpose.Convert(localised(asked.target()), asked.keepsFields())
                        : purpose,
                options.profile().map(this::localised),
                RecordRequirements.NONE,
                settings(),
                view,
                rulebook,
                advisor);
    }

    Job phase(Workspace workspace) {
        RecordRequirements required = workspace
                .paperRecord()
                .map(PaperRecord::read)
                .map(PaperRecord::brief)
                .orElse(RecordRequirements.NONE);
        return new Job(
                input(workspace.draftName(), workspace.draft(), Optional.of(workspace.root())),
                new Job.Purpose.Phase(),
                options.profile().map(this::localised),
                required.with(required.styles().stream().map(this::localised).toList()),
                settings(),
                catalog.withBibliography(workspace.bibliographies()),
                rulebook,
                advisor);
    }

    private Profile localised(Profile style) {
        return options.locale().map(tag -> Profiles.inLocale(style, tag)).orElse(style);
    }

    /** Taken anew for each job, since a worker runs for days. */
    LocalDate today() {
        return options.today().orElseGet(() -> LocalDate.now(ZoneId.systemDefault()));
    }

    private Settings settings() {
        return new Settings(
                today(),
                options.authors().stream().map(Names::parse).toList(),
                options.paperType(),
                options.seminal(),
                options.keptRetractions(),
                options.markUncited(),
                options.suggest(),
                Optional.empty());
    }
}
