package dev.citegate.pipeline;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Input;
import dev.citegate.audit.Job;
import dev.citegate.audit.Rulebook;
import dev.citegate.catalog.union.Catalog;
import dev.citegate.catalog.union.CatalogOptions;
import dev.citegate.rule.Rule;
import dev.citegate.style.Detection;
import dev.citegate.style.Profile;
import dev.citegate.style.Profiles;
import dev.citegate.style.Style;
import dev.citegate.workspace.Options;
import dev.citegate.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * citegate for plain Java. Start one, share it between threads, and close it at the end.
 *
 * <pre>{@code
 * try (Citegate citegate = Citegate.start(Options.defaults())) {
 *     Audit audit = citegate.check(Path.of("draft.md"));
 * }
 * }</pre>
 *
 * Input that cannot be used throws {@link InputException}, whose message is one line for the user.
 */
public final class Citegate implements AutoCloseable {
    private final Jobs jobs;
    private final Routes routes;

    private Citegate(Builder builder) {
        this.jobs = builder.jobs();
        this.routes = Steps.start(jobs);
    }

    public static Citegate start(Options options) {
        return with(options).start();
    }

    /** For a host that adds rules or shows progress. */
    public static Builder with(Options options) {
        return new Builder(options);
    }

    /** Audits a file and writes nothing. The audit holds the corrected text. */
    public Audit check(Path file) {
        return audit(jobs.input(file), new Job.Purpose.Correct());
    }

    /** Audits a file that was found in a folder, and that may therefore include any file of that folder. */
    public Audit check(Path file, Path folder) {
        return audit(jobs.input(file.toString(), file, Optional.of(folder)), new Job.Purpose.Correct());
    }

    /**
     * Audits a manuscript that is not on disk. No file that it names is opened.
     *
     * @param name a file name, whose ending tells the format
     */
    public Audit check(String name, byte[] content) {
        return audit(jobs.input(name, content), new Job.Purpose.Correct());
    }

    /**
     * Converts a file and writes nothing. The audit's corrected text is the converted manuscript.
     *
     * @param style one of citegate's styles, a CSL style's id, or a CSL file
     */
    public Audit convert(Path file, String style) {
        return audit(jobs.input(file), new Job.Purpose.Convert(Profiles.named(style), false));
    }

    /** As {@link #convert}, for a result that goes back into a Word file, whose fields must then stay as they are. */
    public Audit convertForTracking(Path file, String style) {
        return audit(jobs.input(file), new Job.Purpose.Convert(Profiles.named(style), true));
    }

    /** Runs Phase 5a on a project folder, and writes its {@code phase5_citations} folder. */
    public PhaseOutput run(Path folder) {
        return run(Workspace.Request.of(folder));
    }

    public PhaseOutput run(Workspace.Request request) {
        return routes.request("citegate-phase", request, PhaseOutput.class);
    }

    @Override
    public void close() {
        routes.close();
        jobs.catalog().close();
    }

    private Audit audit(Input input, Job.Purpose purpose) {
        return routes.request("citegate-audit", jobs.of(input, purpose), Audit.class);
    }

    /** Collects what a host adds to the options. */
    public static final class Builder {
        private final Options options;
        private final List<Rule> rules = new ArrayList<>();
        private Consumer<String> progress = line -> {};
        private Function<Detection, Optional<Profile>> advisor = detection -> Optional.empty();

        private Builder(Options options) {
            this.options = options;
        }

        /** Adds a rule, which runs after the built-in ones. */
        public Builder rule(Rule rule) {
            rules.add(rule);
            return this;
        }

        /** Receives a line now and then while the registries are asked. */
        public Builder progress(Consumer<String> listener) {
            progress = listener;
            return this;
        }

        /** Asked for a style when none is configured and none fits the draft. */
        public Builder styleAdvisor(Function<Detection, Optional<Style>> asked) {
            return profileAdvisor(asked.andThen(answer -> answer.map(Style::profile)));
        }

        /** As {@link #styleAdvisor}, for any style. */
        public Builder profileAdvisor(Function<Detection, Optional<Profile>> asked) {
            advisor = asked;
            return this;
        }

        public Citegate start() {
            return new Citegate(this);
        }

        Jobs jobs() {
            return jobs(true);
        }

        Jobs jobs(boolean keepsAnswers) {
            Rulebook rulebook = new Rulebook(rules, options.ignore());
            Catalog catalog = Catalog.open(new CatalogOptions(
                    options.libraries(),
                    options.sources(),
                    options.retractions(),
                    options.online(),
                    options.checkLinks(),
                    options.cache(),
                    keepsAnswers,
                    options.registryBase(),
                    options.workers(),
                    progress));
            return new Jobs(options, catalog, rulebook, advisor, file -> true);
        }
    }
}
