package dev.citegate.server;

import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.RoutingContext;
import java.net.InetAddress;
import java.util.List;
import org.apache.camel.component.platform.http.vertx.VertxPlatformHttpRouter;
import org.apache.camel.component.platform.http.vertx.VertxPlatformHttpServer;
import org.apache.camel.component.platform.http.vertx.VertxPlatformHttpServerConfiguration;

/**
 * Camel's HTTP server, with options that Camel has no setting for. Above all it declines the upgrade to HTTP/2, for which
 * Vert.x would hold a request's whole body before any limit could be applied.
 */
final class HttpSocket extends VertxPlatformHttpServer {
    /** Threads besides those that uploads may hold, so that the page and a 503 never wait. */
    private static final int SPARE_THREADS = 8;

    /** Longer than an upload waits for its turn and for the registries. */
    private static final int IDLE_SECONDS = 600;

    private final Vertx threads = Vertx.vertx(new VertxOptions()
            .setEventLoopPoolSize(1)
            .setWorkerPoolSize(Capacity.MOST_UPLOADS + SPARE_THREADS)
            .setMaxWorkerExecuteTime(Long.MAX_VALUE)
            .setFileSystemOptions(
                    new FileSystemOptions().setClassPathResolvingEnabled(false).setFileCachingEnabled(false)));
    private final HttpServer listener;
    private final Handler<RoutingContext> guard;

    /** The guard sees every request before a route does. */
    HttpSocket(InetAddress address, int port, Handler<RoutingContext> guard) {
        super(new VertxPlatformHttpServerConfiguration());

        this.guard = guard;
        this.listener = threads.createHttpServer(new HttpServerOptions()
                .setHost(address.getHostAddress())
                .setPort(port)
                .setHttp2ClearTextEnabled(false)
                .setIdleTimeout(IDLE_SECONDS));
    }

    @Override
    public int getPort() {
        return listener.actualPort();
    }

    @Override
    protected Vertx lookupVertx() {
        return threads;
    }

    @Override
    protected void startServer() {
        VertxPlatformHttpRouter router =
                getCamelContext().getRegistry().mandatoryFindSingleByType(VertxPlatformHttpRouter.class);
        router.route().handler(guard);
        for (int status : List.of(404, 405)) {
            router.errorHandler(
                    status,
                    routing -> new Rejection(status, "no such request; GET /openapi.yaml lists them")
                            .reply()
                            .sendTo(routing.request()));
        }
        await(listener.requestHandler(router).listen());
    }

    @Override
    protected void stopServer() {
        await(threads.close());
    }

    private static void await(Future<?> step) {
        step.toCompletionStage().toCompletableFuture().join();
    }
}
