package dev.citegate.pipeline;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Job;
import dev.citegate.workspace.Options;
import dev.citegate.workspace.Workspace;
import java.nio.file.Path;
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
        this.shared = setup.jobs();
        this.readable = readable;
        this.routes = new Routes(context -> Steps.bind(context.getRegistry(), shared), "audit", "phase");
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

    public PhaseOutput run(Workspace.Request request, Options options) {
        return routes.request("citegate-phase", request, PhaseOutput.class, shared.confined(options, readable));
    }

    @Override
    public void close() {
        routes.close();
        shared.catalog().close();
    }
}
