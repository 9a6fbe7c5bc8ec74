package dev.citegate.server;

import dev.citegate.report.TextReport;

/** A request that is turned away, with one line that says why. */
final class Rejection extends RuntimeException {
    private final HttpReply reply;

    Rejection(int status, String line) {
        this(HttpReply.text(status, "text/plain", TextReport.printable(line) + "\n"));
    }

    private Rejection(HttpReply reply) {
        super(null, null, false, false);
        this.reply = reply;
    }

    static Rejection tooLarge(String what, long limit) {
        return new Rejection(
                413,
                what + " is larger than the limit of " + (limit >> 20) + " MB; the command line takes larger ones");
    }

    Rejection with(String header, Object value) {
        return new Rejection(reply.with(header, value));
    }

    HttpReply reply() {
        return reply;
    }
}
