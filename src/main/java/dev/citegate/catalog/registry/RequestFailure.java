package dev.citegate.catalog.registry;

/** A request that gave no answer. The message is ours alone: a URL, a body or a cause's message might hold a key. */
final class RequestFailure extends RuntimeException {
    /** What the failure says about the service. */
    enum Kind {
        /** It may pass, so the request is worth repeating. */
        PASSING,
        /** It may pass, but waiting for it again and again would use up the run's time. */
        SLOW,
        /** The service is well but does not take this request. */
        REJECTED,
        /** No request will get through for now. */
        DOWN
    }

    private final Kind kind;

    RequestFailure(Kind kind, String reason) {
        super(reason, null, false, false);
        this.kind = kind;
    }

    static RequestFailure unreadable() {
        return new RequestFailure(Kind.PASSING, "its reply could not be read");
    }

    static RequestFailure ofStatus(int status) {
        Kind kind = switch (status) {
            case 401, 403 -> Kind.DOWN;
            case 406, 408, 429 -> Kind.PASSING;
            default -> status >= 500 ? Kind.PASSING : Kind.REJECTED;
        };
        return new RequestFailure(kind, "HTTP " + status);
    }

    boolean mayPass() {
        return kind == Kind.PASSING || kind == Kind.SLOW;
    }

    Kind kind() {
        return kind;
    }
}
