package dev.citegate.catalog.registry;

import dev.citegate.catalog.Provider;
import dev.citegate.catalog.net.BoundedBody;
import dev.citegate.catalog.net.Web;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.math.NumberUtils;

/** The way to one service: its pace, its retries, and its headers, which go to no other host. */
final class Client {
    private static final int MAX_REPLY_BYTES = 32 << 20;
    private static final int MAX_REDIRECTS = 4;
    private static final int ATTEMPTS = 3;
    private static final int LONGEST_WAIT_SECONDS = 30;
    private static final long DAY_SECONDS = Duration.ofDays(1).toSeconds();

    private final ClientSetup setup;
    private final Provider provider;
    private final URI root;
    private final Map<String, String> headers;
    private final ConcurrencyLimit slots = new ConcurrencyLimit();
    /** Holds back all of the service's requests, whichever pace they keep, when it asks for a pause. */
    private final Pacer pauses;

    private final CircuitBreaker health;
    private final RetryPolicy<Object> retries;
    private volatile int atOnce;

    Client(ClientSetup setup, Provider provider, String root, int atOnce, Map<String, String> headers) {
        this.setup = setup;
        this.provider = provider;
        this.root = setup.base().map(base -> Web.below(base, provider.id())).orElse(URI.create(root));
        this.headers = headers;
        this.pauses = setup.pacer(Double.POSITIVE_INFINITY);
        this.health = new CircuitBreaker(provider, setup);
        Duration backOff = setup.timing().backOff();
        this.retries = RetryPolicy.builder()
                .handleIf(thrown -> thrown instanceof RequestFailure failure && failure.mayPass())
                .withBackoff(backOff, backOff.multipliedBy(8))
                .withMaxAttempts(ATTEMPTS)
                .withMaxDuration(setup.timing().reply().multipliedBy(2))
                .build();
        this.atOnce = atOnce;
        // One at a time until the first reply: requests held up by connecting would arrive in a burst.
        slots.resize(1);
    }

    Provider provider() {
        return provider;
    }

    URI root() {
        return root;
    }

    /**
     * Sends a request and reads its reply. Reading is part of the attempt, so a cut-off body is asked for again.
     *
     * @throws Failure if there is no answer, or the thread is interrupted
     */
    <T> T send(Request request, Function<Reply, T> reader) {
        try {
            slots.acquire();
        } catch (InterruptedException e) {
            throw outOfTime();
        }
        // The slot is kept between attempts: a service that is down shows itself before the whole queue has tried.
        try {
            T answer = Failsafe.with(retries).get(() -> reader.apply(follow(request)));
            health.answered();
            return answer;
        } catch (RequestFailure failure) {
            health.failed(failure);
            throw failure;
        } catch (FailsafeException e) {
            throw outOfTime();
        } finally {
            slots.release();
        }
    }

    private static RequestFailure outOfTime() {
        Thread.currentThread().interrupt();
        return new RequestFailure(RequestFailure.Kind.REJECTED, "out of time");
    }

    private Reply follow(Request request) throws InterruptedException {
        URI uri = URI.create(root + request.path());
        for (int hop = 0; hop <= MAX_REDIRECTS; hop++) {
            Reply reply = exchange(request, uri);
            Optional<String> location = reply.location();
            if (location.isEmpty()) {
                return reply;
            }
            Optional<URI> target = Redirects.target(root, uri, location.get(), request.mayLeave());
            if (target.isEmpty()) {
                return reply;
            }
            uri = target.get();
        }
        throw new RequestFailure(RequestFailure.Kind.REJECTED, "too many redirects");
    }

    private Reply exchange(Request request, URI uri) throws InterruptedException {
        requireUp();
        do {
            pauses.awaitTurn();
            request.pacer().awaitTurn();
        } while (pauses.isHeld());
        requireUp();
        boolean home = Redirects.sameOrigin(root, uri);
        try {
            Reply reply = new Reply(Web.send(
                    request.to(uri, home ? headers : Map.of()),
                    BoundedBody.upTo(MAX_REPLY_BYTES),
                    setup.timing().reply()));
            if (home) {
                obey(reply, request.pacer());
            } else if (reply.status() >= 400) {
                throw new RequestFailure(RequestFailure.Kind.REJECTED, "the host that it redirects to failed");
            }
            return reply;
        } catch (IOException e) {
            throw home
                    ? failureOf(e)
                    : new RequestFailure(RequestFailure.Kind.REJECTED, "the host that it redirects to failed");
        }
    }

    private static RequestFailure failureOf(IOException cause) {
        if (Web.isUnreachable(cause)) {
            return new RequestFailure(RequestFailure.Kind.DOWN, "it cannot be reached; is there a network?");
        }
        return cause instanceof HttpTimeoutException
                ? new RequestFailure(RequestFailure.Kind.SLOW, "no answer in time")
                : new RequestFailure(RequestFailure.Kind.PASSING, "the connection broke");
    }

    private void requireUp() {
        if (health.isDown()) {
            throw new RequestFailure(RequestFailure.Kind.REJECTED, "it is down");
        }
    }

    /** Takes up the limits that a reply announces, and any pause that it asks for. */
    private void obey(Reply reply, Pacer pacer) {
        int limit = NumberUtils.toInt(reply.header("x-rate-limit-limit"));
        int seconds = NumberUtils.toInt(reply.header("x-rate-limit-interval").replace("s", ""));

        if (limit > 0 && seconds > 0) {
            pacer.setPace(setup.share(limit / (double) seconds));
        }
        pacer.replied();
        int announced = NumberUtils.toInt(reply.header("x-concurrency-limit"), atOnce);
        atOnce = announced;
        slots.resize(setup.share(announced));
        if (reply.status() == 429 || reply.status() >= 500) {
            long wait = Math.min(reply.retryAfter(), DAY_SECONDS);
            Duration pause = setup.timing().second().multipliedBy(wait);
            if (wait > LONGEST_WAIT_SECONDS) {
                health.drop("it asks for a pause of " + wait + " seconds", pause);
            } else {
                pauses.holdFor(pause);
            }
            throw RequestFailure.ofStatus(reply.status());
        }
    }
}
