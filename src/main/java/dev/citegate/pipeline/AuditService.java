package dev.citegate.pipeline;

import dev.citegate.audit.Audit;
import dev.citegate.audit.ChosenCorrections;
import dev.citegate.audit.Input;
import dev.citegate.audit.Job;
import dev.citegate.audit.Rulebook;
import dev.citegate.catalog.library.Library;
import dev.citegate.catalog.union.Catalog;
import dev.citegate.workspace.Options;
import dev.citegate.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/**
 * The routes for a server, whose every request has options of its own. The registries, the retraction data and the files
 * already read are shared; the style, the libraries and the sources are each request's.
 */
public final class AuditService implements AutoCloseable {
    private final Jobs shared;
    private final Predicate<Path> readable;
    private final Routes routes;

    /**
     * Starts the routes.
     *
     * @param readable whether a file that a manuscript or a workspace leads to may be read
     */
    public AuditService(Citegate.Builder setup, Predicate<Path> readable) {
        this(setup.jobs(), readable);
    }

    private AuditService(Jobs shared, Predicate<Path> readable) {
        this.shared = shared;
        this.readable = readable;
        this.routes = Steps.start(shared);
    }

    /** Starts routes that leave no trace of a manuscript, not even the registries' answers about it. */
    public static AuditService forgetful(Citegate.Builder setup) {
        return new AuditService(setup.jobs(false), file -> false);
    }

    /**
     * Audits files that are held in memory, and asks the registries only if these options are online too.
     *
     * @param libraries besides those that the service was started with
     */
    public Audit audit(
            Input input, List<Library> libraries, Job.Purpose purpose, Options options, ChosenCorrections chosen) {
        Catalog catalog = (options.online()
                        ? shared.catalog()
                        : shared.catalog().offline())
                .current()
                .withLibraries(libraries);
        Rulebook rules = shared.rulebook().ignoring(options.ignore()).making(chosen);
        Job job = new Jobs(options, catalog, rules, shared.advisor(), readable).of(input, purpose, catalog);
        return routes.request("citegate-audit", job, Audit.class);
    }

    public Audit audit(Path file, Job.Purpose purpose, Options options) {
        Jobs jobs = shared.confined(options, readable);
        return routes.request("citegate-audit", jobs.of(jobs.input(file), purpose), Audit.class);
    }

    /** No file that the content names is opened. */
    public Audit audit(String name, byte[] content, Job.Purpose purpose, Options options) {
        Jobs jobs = shared.confined(options, readable);
        return routes.request("citegate-audit", jobs.of(jobs.input(name, content), purpose), Audit.class);
    }

    /** A rule's id as it may be typed. Throws an {@code InputException} that names the nearest if there is none. */
    public String knownRule(String typed) {
        return shared.rulebook().known(typed);
    }

    public PhaseOutput run(Workspace.Request request, Options options) {
        return routes.request("citegate-phase", request, PhaseOutput.class, shared.confined(options, readable));
    }

    @Override
    public void close() {
        routes.close();
        shared.catalog().close();
    }
}
