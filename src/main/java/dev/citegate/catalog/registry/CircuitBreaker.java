package dev.citegate.catalog.registry;

import dev.citegate.catalog.Provider;
import java.time.Duration;

/** Drops a service that is down, and lets it be tried again after a rest. */
final class CircuitBreaker {
    /** One request may fail for a reason of its own. */
    private static final int FAILURES_IN_A_ROW = 2;

    private final Provider provider;
    private final ClientSetup setup;
    private int failures;
    private long downUntil = System.nanoTime();

    CircuitBreaker(Provider provider, ClientSetup setup) {
        this.provider = provider;
        this.setup = setup;
    }

    synchronized boolean isDown() {
        return downUntil - System.nanoTime() > 0;
    }

    synchronized void answered() {
        failures = 0;
    }

    synchronized void failed(RequestFailure failure) {
        boolean down = switch (failure.kind()) {
            case DOWN, SLOW -> true;
            case PASSING -> ++failures >= FAILURES_IN_A_ROW;
            case REJECTED -> false;
        };
        if (down) {
            drop(String.valueOf(failure.getMessage()), setup.timing().rest());
        }
    }

    synchronized void drop(String reason, Duration rest) {
        if (!isDown()) {
            downUntil = System.nanoTime() + rest.toNanos();
            setup.report("Going on without " + provider.title() + ": " + reason);
        }
    }
}
