package dev.citegate.server;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Bounds the uploads that are held and the audits that run, by the heap and the cores. The rest is asked to come back. */
final class Capacity {
    static final int MOST_UPLOADS = 32;

    /** What an audit of the largest upload that is taken may need. */
    private static final long HEAP_PER_AUDIT = 300L << 20;

    /** An upload is copied while it is read, so the uploads themselves get only this part of the heap. */
    private static final int UPLOADS_SHARE = 8;

    private static final int LONGEST_WAIT_SECONDS = 60;
    private static final int RETRY_SECONDS = 5;

    private final Semaphore audits;
    private final long mostBytes;
    private int uploads;
    private long bytes;

    Capacity(long heap, int cores) {
        this.audits = new Semaphore((int) Math.max(1, Math.min(cores, heap / HEAP_PER_AUDIT)), true);
        this.mostBytes = heap / UPLOADS_SHARE;
    }

    /** Makes room for an upload before any of it is read. One that is alone always gets in. */
    synchronized void enter(long size) {
        if (uploads == MOST_UPLOADS || (uploads > 0 && bytes + size > mostBytes)) {
            throw busy();
        }
        uploads++;
        bytes += size;
    }

    synchronized void leave(long size) {
        uploads--;
        bytes -= size;
    }

    /** Does some work in its turn. */
    <T> T inTurn(Supplier<T> work) throws InterruptedException {
        if (!audits.tryAcquire(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
            throw busy();
        }
        try {
            return work.get();
        } finally {
            audits.release();
        }
    }

    private static Rejection busy() {
        return new Rejection(503, "the server is busy; try again in a few seconds").with("Retry-After", RETRY_SECONDS);
    }
}
