package dev.citegate.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.text.InputException;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.HostAndPort;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Where the server listens, and whom it answers. */
public final class Access {
    private static final int SHORTEST_TOKEN = 16;

    private final InetAddress address;
    private final Set<String> names;
    private final Optional<String> token;

    private Access(InetAddress address, Set<String> names, Optional<String> token) {
        this.address = address;
        this.names = names;
        this.token = token;
    }

    /**
     * Refuses to open the server to other machines without a token.
     *
     * @param otherNames that a request's {@code Host} may have, besides the server's own address
     */
    public static Access of(String host, List<String> otherNames, Optional<String> givenToken) {
        Optional<String> token = givenToken.filter(secret -> !secret.isEmpty());
        InetAddress address;
        try {
            address = InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new InputException("--host " + host + ": no such address", e);
        }
        if (token.isEmpty() && !(address.isLoopbackAddress() && otherNames.isEmpty())) {
            throw new InputException(
                    "other machines could reach this server, so it needs a token: set CITEGATE_TOKEN or give --token");
        }
        if (token.filter(secret -> !secret.matches("[!-~]{" + SHORTEST_TOKEN + ",}"))
                .isPresent()) {
            throw new InputException("a token is " + SHORTEST_TOKEN + " or more ASCII characters, without spaces");
        }
        Set<String> names = Stream.concat(Stream.of("localhost", "127.0.0.1", "::1", host), otherNames.stream())
                .map(Access::plain)
                .collect(Collectors.toUnmodifiableSet());
        return new Access(address, names, token);
    }

    InetAddress address() {
        return address;
    }

    /** Another site can have its own name resolve to this machine, and any site can have a browser send a form here. */
    void requireOwnSite(HttpServerRequest request) {
        HostAndPort asked = request.authority();
        if (asked == null
                || !(names.contains(plain(asked.host()))
                        || plain(asked.host()).equals(request.localAddress().hostAddress()))) {
            throw new Rejection(403, "this server does not answer to that Host; --allow-host adds a name");
        }
        String site = asked.host() + (asked.port() < 0 ? "" : ":" + asked.port());
        String origin = request.getHeader("Origin");
        if (origin != null && !Strings.CI.equalsAny(origin, "http://" + site, "https://" + site)) {
            throw new Rejection(403, "this server takes no request from another Origin");
        }
    }

    void requireToken(HttpServerRequest request) {
        String sent = Strings.CI.removeStart(StringUtils.defaultString(request.getHeader("Authorization")), "Bearer ");
        if (token.filter(secret -> !MessageDigest.isEqual(sent.getBytes(UTF_8), secret.getBytes(UTF_8)))
                .isPresent()) {
            throw new Rejection(401, "this server needs its token").with("WWW-Authenticate", "Bearer");
        }
    }

    private static String plain(String host) {
        return StringUtils.strip(host, "[]").toLowerCase(Locale.ROOT);
    }
}
