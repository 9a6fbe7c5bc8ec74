package dev.citegate.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Job;
import dev.citegate.report.JsonReport;
import dev.citegate.report.ReportWording;
import dev.citegate.report.View;
import dev.citegate.text.InputException;
import dev.citegate.workspace.PortableOptions;
import jakarta.jms.BytesMessage;
import jakarta.jms.JMSException;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.InvalidPayloadException;
import org.apache.camel.Message;
import org.apache.camel.Processor;
import org.apache.camel.component.jms.JmsComponent;
import org.apache.camel.component.jms.JmsConstants;
import org.apache.camel.component.jms.JmsMessage;
import org.apache.camel.spi.Registry;
import org.apache.camel.support.DefaultMessage;

/** Audits the manuscripts on a broker's queue, on every core, until it is closed. */
public final class Worker implements AutoCloseable {
    /** A message as it was taken off the queue. */
    private record Delivery(Envelope envelope, Supplier<byte[]> bytes) {}

    private final Broker broker;
    private final Consumer<String> log;
    private final Jobs jobs;
    private final ActiveMQConnectionFactory connections;
    private final Routes routes;

    /**
     * Starts to work.
     *
     * @param log hears one line for each manuscript
     */
    public Worker(Citegate.Builder setup, Broker broker, Consumer<String> log) {
        this.broker = broker;
        this.log = log;
        this.jobs = setup.jobs();
        this.connections = broker.connect();
        this.routes = new Routes(this::bind, "audit", "worker");
    }

    @Override
    public void close() {
        routes.close();
        connections.close();
        jobs.catalog().close();
    }

    private void bind(CamelContext context) {
        context.addComponent("jms", JmsComponent.jmsComponent(connections));
        Map.of(
                        "queue",
                        broker.queue(),
                        "dead-letter-queue",
                        broker.deadLetterQueue(),
                        "consumers",
                        String.valueOf(Runtime.getRuntime().availableProcessors()))
                .forEach(context.getPropertiesComponent()::addInitialProperty);
        Registry registry = context.getRegistry();
        Steps.bind(registry, jobs);
        registry.bind("unpack", (Processor) this::unpack);
        registry.bind("pack-audit", (Processor) this::packAudit);
        registry.bind("pack-dead-letter", (Processor) Worker::packDeadLetter);
        registry.bind("pack-failure", (Processor) this::packFailure);
    }

    private void unpack(Exchange exchange) throws JMSException {
        jakarta.jms.Message received = ((JmsMessage) exchange.getMessage()).getJmsMessage();
        Envelope envelope = Envelope.of(received);
        byte[] bytes = Envelope.bytesOf(received);
        exchange.setProperty(Delivery.class.getName(), new Delivery(envelope, () -> bytes));
        Message message = fresh(exchange);
        if (!(received instanceof BytesMessage)) {
            throw new InputException(envelope.name() + ": not sent as a bytes message");
        }
        Jobs asked = jobs.under(PortableOptions.over(jobs.options(), envelope.options()));
        message.setBody(asked.of(asked.input(envelope.name(), bytes), new Job.Purpose.Correct()));
    }

    private void packAudit(Exchange exchange) throws InvalidPayloadException {
        Audit audit = exchange.getMessage().getMandatoryBody(Audit.class);
        answer(exchange).setBody(new JsonReport(View.AS_IS).document(audit).getBytes(UTF_8));
        log.accept(audit.name() + ": " + ReportWording.tally(audit, View.AS_IS));
    }

    private static void packDeadLetter(Exchange exchange) {
        Message letter = fresh(exchange);
        delivery(exchange).envelope.properties().forEach(letter::setHeader);
        letter.setHeader(Envelope.REASON, reason(exchange));
        letter.setBody(delivery(exchange).bytes.get());
    }

    private void packFailure(Exchange exchange) {
        Message answer = answer(exchange);
        answer.setHeader(Envelope.REASON, reason(exchange));
        answer.setBody(new byte[0]);
        log.accept(reason(exchange));
    }

    /** A sender may ask for its answer on a queue of its own, but not on just any queue of the broker. */
    private Message answer(Exchange exchange) {
        Envelope envelope = delivery(exchange).envelope;
        Message answer = fresh(exchange);
        answer.setHeader(Envelope.ID, envelope.id());
        if (envelope.answerTo().startsWith(broker.answerQueue(""))) {
            answer.setHeader(JmsConstants.JMS_DESTINATION_NAME, envelope.answerTo());
        }
        return answer;
    }

    /** A message without the sender's headers, which must not steer Camel. */
    private static Message fresh(Exchange exchange) {
        exchange.setMessage(new DefaultMessage(exchange.getContext()));
        return exchange.getMessage();
    }

    private static Delivery delivery(Exchange exchange) {
        return Objects.requireNonNull(exchange.getProperty(Delivery.class.getName(), Delivery.class));
    }

    private static String reason(Exchange exchange) {
        Throwable failure = exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Throwable.class);
        return failure instanceof InputException
                ? String.valueOf(failure.getMessage())
                : delivery(exchange).envelope.name() + ": a bug in citegate stopped its audit (" + failure + ")";
    }
}
