package dev.citegate.pipeline;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.NoErrorHandlerBuilder;
import org.apache.camel.dsl.yaml.YamlRoutesBuilderLoader;
import org.apache.camel.support.ResourceHelper;

/** A Camel context of citegate's own that runs files of {@code routes/}. It shares nothing with a host's context. */
public final class Routes implements AutoCloseable {
    private final CamelContext context;
    private final ProducerTemplate producer;

    /**
     * Starts the routes.
     *
     * @param steps binds what the routes refer to
     * @param files the names of route files, without {@code .camel.yaml}
     */
    Routes(Consumer<CamelContext> steps, String... files) {
        this(new CoreCamelContext(), steps, files);
    }

    /** Likewise in a new context that the caller has made. */
    public Routes(CamelContext context, Consumer<CamelContext> steps, String... files) {
        this.context = context;
        context.setApplicationContextClassLoader(Routes.class.getClassLoader());
        context.setStreamCaching(false);
        // A failure goes to the caller, who has the one line to say about it.
        context.getCamelContextExtension().setErrorHandlerFactory(new NoErrorHandlerBuilder());
        steps.accept(context);
        try (YamlRoutesBuilderLoader loader = new YamlRoutesBuilderLoader()) {
            loader.setCamelContext(context);
            loader.start();
            for (String file : files) {
                context.addRoutes(loader.loadRoutesBuilder(ResourceHelper.resolveMandatoryResource(
                        context, "classpath:dev/citegate/routes/" + file + ".camel.yaml")));
            }
        } catch (Exception e) {
            throw new IllegalStateException("the routes did not load: " + e.getMessage(), e);
        }
        context.start();
        producer = context.createProducerTemplate();
    }

    /**
     * Sends a body down a route on this thread, and returns what comes out or throws what a step threw.
     *
     * @param riders what the steps may ask for by its type
     */
    <T> T request(String route, Object body, Class<T> reply, Object... riders) {
        Exchange exchange = producer.send("direct:" + route, sent -> {
            sent.getMessage().setBody(body);
            Stream.of(riders).forEach(rider -> sent.setProperty(rider.getClass().getName(), rider));
        });
        Exception failure = exchange.getException();
        if (failure != null) {
            throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
        }
        return reply.cast(Objects.requireNonNull(exchange.getMessage().getBody()));
    }

    @Override
    public void close() {
        context.stop();
    }
}
