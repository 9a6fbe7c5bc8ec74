package dev.citegate.catalog.link;

import dev.citegate.catalog.link.LinkStatus.Outcome;
import dev.citegate.catalog.net.BoundedBody;
import dev.citegate.catalog.net.ParallelJobs;
import dev.citegate.catalog.net.PublicAddresses;
import dev.citegate.catalog.net.Web;
import java.io.IOException;
import java.net.InetAddress;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.UnknownHostException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import javax.net.ssl.SSLException;

/** Tests whether cited web addresses answer. It reads no page, only the status. */
public final class LinkChecker {
    private static final Duration ONE_REQUEST = Duration.ofSeconds(10);
    private static final int MAX_REDIRECTS = 10;
    private static final int AT_ONCE_PER_HOST = 4;
    private static final LinkStatus OUT_OF_TIME = new LinkStatus(Outcome.COULD_NOT_TELL, "no answer in time");

    private final Predicate<InetAddress> mayConnect;
    private final Duration timeLimit;

    /** A checker that keeps to the public internet. */
    public LinkChecker(Duration timeLimit) {
        this(PublicAddresses::isPublic, timeLimit);
    }

    /**
     * A checker with a policy of the caller's.
     *
     * @param mayConnect asked about every address of a link's host, and again after each redirect
     * @param timeLimit for one call of {@link #check}
     */
    public LinkChecker(Predicate<InetAddress> mayConnect, Duration timeLimit) {
        this.mayConnect = mayConnect;
        this.timeLimit = timeLimit;
    }

    /** The status of each distinct address, in the order given. */
    public Map<String, LinkStatus> check(Collection<String> urls) {
        Map<String, LinkStatus> known = new ConcurrentHashMap<>();
        Map<String, Semaphore> hosts = new ConcurrentHashMap<>();
        new ParallelJobs(timeLimit).each(new LinkedHashSet<>(urls), url -> known.put(url, statusOf(url, hosts)));
        Map<String, LinkStatus> statuses = new LinkedHashMap<>();
        urls.forEach(url -> statuses.put(url, known.getOrDefault(url, OUT_OF_TIME)));
        return statuses;
    }

    private LinkStatus statusOf(String url, Map<String, Semaphore> hosts) {
        try {
            return follow(Urls.cited(url), hosts);
        } catch (MalformedURLException | IllegalArgumentException e) {
            return new LinkStatus(Outcome.COULD_NOT_TELL, "not a web address that can be tested");
        } catch (UnknownHostException e) {
            return new LinkStatus(Outcome.COULD_NOT_TELL, "its host was not found, or there is no network");
        } catch (HttpTimeoutException e) {
            return OUT_OF_TIME;
        } catch (SSLException e) {
            return new LinkStatus(Outcome.COULD_NOT_TELL, "no secure connection could be made");
        } catch (IOException e) {
            return new LinkStatus(Outcome.COULD_NOT_TELL, "the connection failed");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return OUT_OF_TIME;
        }
    }

    private LinkStatus follow(URI cited, Map<String, Semaphore> hosts) throws IOException, InterruptedException {
        URI uri = cited;
        for (int hop = 0; hop <= MAX_REDIRECTS; hop++) {
            String how = hop == 0 ? "it is " : "it redirects to ";
            if (!Set.of("http", "https").contains(uri.getScheme())) {
                return new LinkStatus(Outcome.REFUSED, how + "neither http nor https");
            }
            if (uri.getHost() == null) {
                throw new MalformedURLException("no host");
            }
            Semaphore turns = hosts.computeIfAbsent(uri.getHost(), host -> new Semaphore(AT_ONCE_PER_HOST));
            HttpResponse<?> reply;
            turns.acquire();
            try {
                // Straight before the request, so that the connection takes these addresses from the JVM's DNS cache.
                if (!PublicAddresses.allAllowed(uri.getHost(), mayConnect)) {
                    return new LinkStatus(Outcome.REFUSED, how + "a private or local address");
                }
                reply = headOf(uri);
            } finally {
                turns.release();
            }
            Optional<String> location = Web.location(reply);
            if (location.isEmpty()) {
                return meaningOf(reply.statusCode());
            }
            uri = Urls.resolve(uri, location.get());
        }
        return new LinkStatus(Outcome.COULD_NOT_TELL, "too many redirects");
    }

    /** A GET that is cut short, because many servers answer HEAD wrongly. */
    private static HttpResponse<?> headOf(URI uri) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(uri)
                .header("User-Agent", Web.USER_AGENT)
                .header("Accept", "*/*")
                .build();
        return Web.send(request, BoundedBody.upTo(0), ONE_REQUEST);
    }

    private static LinkStatus meaningOf(int status) {
        Outcome otherwise = status == 404 || status == 410 ? Outcome.BROKEN : Outcome.COULD_NOT_TELL;
        return new LinkStatus(status / 100 == 2 ? Outcome.OK : otherwise, "HTTP " + status);
    }
}
