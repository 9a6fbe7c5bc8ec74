package dev.citegate.pipeline;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Auditor;
import dev.citegate.audit.Job;
import dev.citegate.audit.Proposal;
import dev.citegate.audit.Review;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.referee.Snapshot;
import dev.citegate.workspace.Workspace;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.spi.Registry;
import org.apache.camel.support.ExpressionAdapter;

/**
 * Gives the plain Java steps the names that the routes call them by. Each step takes the message body and returns the
 * next; what a later step needs besides rides on the exchange, under its type.
 */
record Steps(Registry registry) {

    /** Starts the audit and phase routes with their steps. */
    static Routes start(Jobs jobs) {
        return new Routes(context -> bind(context.getRegistry(), jobs), "audit", "phase");
    }

    static void bind(Registry registry, Jobs jobs) {
        Steps steps = new Steps(registry);
        steps.bindAudit();
        steps.step(
                "find-inputs",
                Workspace.Request.class,
                (exchange, request) -> keep(
                        exchange, Workspace.find(request, jobsOf(exchange, jobs).readable())));
        steps.step(
                "read-record",
                Workspace.class,
                (exchange, workspace) -> jobsOf(exchange, jobs).phase(workspace));
        steps.step(
                "write-phase",
                Audit.class,
                (exchange, audit) -> PhaseOutput.write(kept(exchange, Workspace.class), audit));
    }

    /** A request may bring jobs of its own. */
    private static Jobs jobsOf(Exchange exchange, Jobs shared) {
        return Objects.requireNonNullElse(exchange.getProperty(Jobs.class.getName(), Jobs.class), shared);
    }

    private void bindAudit() {
        step(
                "read",
                Job.class,
                (exchange, job) -> keep(exchange, Auditor.read(job)).manuscript());
        audit("find-references", Manuscript.class, Auditor::findReferences);
        audit("find-citations", Auditor.Listed.class, Auditor::findCitations);
        audit("choose-style", Snapshot.class, Auditor::chooseStyle);
        audit("look-up", Auditor.Styled.class, Auditor::lookUp);
        audit("ground", Auditor.LookedUp.class, Auditor::ground);
        audit("check", Auditor.LookedUp.class, Auditor::check);
        audit("correct", Review.class, Auditor::correct);
        audit("convert", Review.class, Auditor::convert);
        audit("rebuild-list", Review.class, Auditor::rebuildList);
        step(
                "reread",
                Proposal.class,
                (exchange, proposal) -> kept(exchange, Auditor.class).reread(keep(exchange, proposal)));
        step(
                "recheck",
                Snapshot.class,
                (exchange, index) -> kept(exchange, Auditor.class).recheck(kept(exchange, Proposal.class), index));
        audit("judge", Review.class, Auditor::judge);
        condition("is-correctable", (auditor, review) -> review.isCorrectable());
        condition("needs-conversion", Auditor::needsConversion);
        condition("needs-list", Auditor::needsList);
    }

    private <T> void audit(String name, Class<T> input, BiFunction<Auditor, T, ?> step) {
        step(name, input, (exchange, body) -> step.apply(kept(exchange, Auditor.class), body));
    }

    /** A step that needs nothing but the body. */
    <T> void plain(String name, Class<T> input, Function<T, ?> step) {
        step(name, input, (exchange, body) -> step.apply(body));
    }

    private <T> void step(String name, Class<T> input, BiFunction<Exchange, T, ?> step) {
        Processor processor = exchange -> exchange.getMessage()
                .setBody(step.apply(exchange, input.cast(exchange.getMessage().getBody())));
        registry.bind(name, processor);
    }

    /** After a step has failed the body is no review, and every condition is false. */
    private void condition(String name, BiPredicate<Auditor, Review> test) {
        registry.bind(name, new ExpressionAdapter() {
            @Override
            public Object evaluate(Exchange exchange) {
                return exchange.getMessage().getBody() instanceof Review review
                        && test.test(kept(exchange, Auditor.class), review);
            }
        });
    }

    private static <T> T keep(Exchange exchange, T value) {
        exchange.setProperty(value.getClass().getName(), value);
        return value;
    }

    private static <T> T kept(Exchange exchange, Class<T> type) {
        return type.cast(Objects.requireNonNull(exchange.getProperty(type.getName())));
    }
}
