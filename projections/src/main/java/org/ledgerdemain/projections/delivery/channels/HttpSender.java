package org.ledgerdemain.projections.delivery.channels;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.RefusalType;

/** The service's only way out. It follows no redirect, uses no proxy, keeps no cookie, and retries nothing by itself. */
public final class HttpSender implements AutoCloseable {
    private static final RefusalType PRIVATE_ADDRESS =
            RefusalType.of(RefusalType.Kind.IMPOSSIBLE, "private-address", "A private address");
    private static final String WAY_OUT =
            "Use a public one, or have the service started with --allow-private-webhooks.";
    private static final int BODY_BYTES = 16 * 1024;

    private final boolean allowPrivate;
    private final Duration patience;
    private @Nullable CloseableHttpClient client;

    public HttpSender(boolean allowPrivate, Duration patience) {
        this.allowPrivate = allowPrivate;
        this.patience = patience;
    }

    /** Made on first use, since setting up TLS would slow the start of every service that calls nobody. */
    private synchronized CloseableHttpClient client() {
        client = requireNonNullElseGet(client, this::newClient);
        return client;
    }

    private CloseableHttpClient newClient() {
        var connections = PoolingHttpClientConnectionManagerBuilder.create()
                .setDnsResolver(allowPrivate ? SystemDefaultDnsResolver.INSTANCE : new PublicOnly())
                .setDefaultConnectionConfig(ConnectionConfig.custom()
                        .setConnectTimeout(Timeout.of(patience))
                        .setValidateAfterInactivity(TimeValue.ofSeconds(1))
                        .build())
                // A subscriber has one request under way at most, and must never queue behind one that hangs.
                .setMaxConnTotal(Integer.MAX_VALUE)
                .setMaxConnPerRoute(Integer.MAX_VALUE)
                .build();
        return HttpClients.custom()
                .setConnectionManager(connections)
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableCookieManagement()
                .disableContentCompression()
                .evictIdleConnections(TimeValue.ofMinutes(1))
                .build();
    }

    public boolean allowsPrivate() {
        return allowPrivate;
    }

    /** Spares the GM a subscriber that could never be reached. */
    public void requireReachable(Endpoint endpoint) {
        if (!allowPrivate && AddressGuard.isPlainlyPrivate(endpoint.host())) {
            throw PRIVATE_ADDRESS
                    .because("{} is no public address. {}", BadInput.clip(endpoint.host()), WAY_OUT)
                    .raise();
        }
    }

    /** The judge says what an answer means. No answer within the patience, however much of one trickles in, is a failure. */
    public Result post(URI url, Map<String, String> headers, String body, Function<HttpReply, Result> judge) {
        var post = new HttpPost(url);
        headers.forEach(post::setHeader);
        post.setEntity(new ByteArrayEntity(body.getBytes(UTF_8), null));
        var inTime = new CompletableFuture<Boolean>();
        CompletableFuture<Boolean> ended =
                inTime.orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS).exceptionallyAsync(late -> post.cancel());
        try {
            ClassicHttpResponse response = client().executeOpen(null, post, null);
            var answered = new HashMap<String, String>();
            for (Header header : response.getHeaders()) {
                answered.putIfAbsent(header.getName().toLowerCase(Locale.ROOT), header.getValue());
            }
            return judge.apply(new HttpReply(response.getCode(), answered, beginningOf(response)));
        } catch (IOException | RuntimeException e) {
            return Result.failed(inTime.isCompletedExceptionally() ? "No answer came in time." : inWords(e));
        } finally {
            inTime.complete(true);
            ended.join();
            // An answer that was read to its end has given its connection back. Any other is cut off here, unread.
            post.cancel();
        }
    }

    @Override
    public synchronized void close() {
        if (client != null) {
            client.close(CloseMode.IMMEDIATE);
        }
    }

    /** The status has come, so a body that breaks off changes nothing. */
    private static String beginningOf(ClassicHttpResponse response) {
        try {
            return response.getEntity() == null
                    ? ""
                    : new String(response.getEntity().getContent().readNBytes(BODY_BYTES), UTF_8);
        } catch (IOException brokenOff) {
            return "";
        }
    }

    /** An exception's own message is not passed on, since it may quote the URL. */
    private static String inWords(Exception failure) {
        if (failure instanceof PrivateAddress) {
            return "The host is at a private address. " + WAY_OUT;
        }
        if (failure instanceof UnknownHostException) {
            return "The host's name was not found.";
        }
        if (failure instanceof SSLException) {
            return "No secure connection was made. Check the receiver's certificate.";
        }
        return failure instanceof ConnectException
                ? "The connection was refused. Is the receiver running?"
                : "The connection failed before an answer came.";
    }

    /** The client connects to the very addresses that are checked here, so a name cannot change its meaning in between. */
    private static final class PublicOnly extends SystemDefaultDnsResolver {
        @Override
        public InetAddress[] resolve(String host) throws UnknownHostException {
            InetAddress[] found = Arrays.stream(super.resolve(host))
                    .filter(AddressGuard::isPublic)
                    .toArray(InetAddress[]::new);
            if (found.length == 0) {
                throw new PrivateAddress();
            }
            return found;
        }
    }

    private static final class PrivateAddress extends UnknownHostException {
        private static final long serialVersionUID = 1L;
    }
}
