package dev.citegate.server;

import dev.citegate.pipeline.AuditService;
import dev.citegate.pipeline.Citegate;
import dev.citegate.pipeline.Routes;
import dev.citegate.text.InputException;
import dev.citegate.workspace.Options;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.net.BindException;
import java.net.InetAddress;
import java.net.URI;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Runs {@code serve.camel.yaml} on a socket. Every request passes {@link Access} before it reaches a route. */
public final class WebServer implements AutoCloseable {
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options",
            "nosniff",
            "X-DNS-Prefetch-Control",
            "off",
            "Referrer-Policy",
            "same-origin",
            "Cache-Control",
            "no-store");

    private static final int HIGHEST_PORT = 65_535;

    private final Access access;
    private final AuditService service;
    private final HttpSocket http;
    private final Routes routes;

    /**
     * Starts to listen.
     *
     * @param port 0 for any that is free
     * @param mayLookUp whether a request may have the registries asked
     * @param bugs hears of every failure that is not a request's fault
     */
    public WebServer(Access access, int port, Options defaults, boolean mayLookUp, Consumer<Throwable> bugs) {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new InputException("--port takes a number from 0 to " + HIGHEST_PORT);
        }
        this.access = access;
        service = AuditService.forgetful(
                Citegate.with(defaults.toBuilder().online(mayLookUp).build()));
        http = new HttpSocket(access.address(), port, this::guard);
        Runtime machine = Runtime.getRuntime();
        WebSteps steps = new WebSteps(
                new AuditApi(service, defaults, mayLookUp),
                new Capacity(machine.maxMemory(), machine.availableProcessors()),
                bugs);
        try {
            routes = new Routes(
                    new DefaultCamelContext(),
                    context -> {
                        steps.bind(context.getRegistry());
                        http.setCamelContext(context);
                        http.start();
                    },
                    "serve");
        } catch (RuntimeException e) {
            http.stopServer();
            service.close();
            if (ExceptionUtils.getRootCause(e) instanceof BindException refused) {
                throw new InputException(
                        "cannot listen on port " + port + " of "
                                + access.address().getHostAddress() + " (" + refused.getMessage()
                                + "); --port picks another",
                        e);
            }
            throw e;
        }
    }

    public URI address() {
        InetAddress bound = access.address().isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : access.address();
        String host = bound.getHostAddress();
        return URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + http.getPort() + "/");
    }

    @Override
    public void close() {
        routes.close();
        http.stopServer();
        service.close();
    }

    private void guard(RoutingContext routing) {
        HttpServerRequest request = routing.request();
        HEADERS.forEach(routing.response()::putHeader);
        try {
            access.requireOwnSite(request);
            if (routing.normalizedPath().startsWith("/api/")) {
                access.requireToken(request);
            }
        } catch (Rejection rejection) {
            rejection.reply().sendTo(request);
            return;
        }
        routing.next();
    }
}
