package dev.citegate.catalog.registry;

import java.util.concurrent.Semaphore;

/** How many requests a service takes at a time, which it may announce anew in any reply. */
final class ConcurrencyLimit extends Semaphore {
    private int size;

    ConcurrencyLimit() {
        super(0, true);
    }

    synchronized void resize(double share) {
        int wanted = Math.max(1, (int) share);
        if (wanted >= size) {
            release(wanted - size);
        } else {
            reducePermits(size - wanted);
        }
        size = wanted;
    }
}
