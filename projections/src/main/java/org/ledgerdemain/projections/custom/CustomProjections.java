package org.ledgerdemain.projections.custom;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.domain.subscribers.CustomProjection;
import org.ledgerdemain.projections.delivery.channels.PluginCaller;
import org.ledgerdemain.projections.query.QueryContext;
import org.slf4j.LoggerFactory;

/** The projections that plugins have brought. Each is brought up to date when it is read, and is kept in memory only. */
public final class CustomProjections {
    private static final RefusalType FAILED =
            RefusalType.of(RefusalType.Kind.UNAVAILABLE, "projection-failed", "A plugin's projection failed");
    private static final Duration KEPT_UNREAD = Duration.ofHours(1);

    /**
     * A plugin's projection.
     *
     * @param role the least that may read it
     */
    public record ProjectionView(String name, Role role) {}

    /** What a plugin's projection has come to. */
    public record ProjectionResult(String name, Object result) {}

    private record Installed(ProjectionView view, Class<?> type, Supplier<? extends CustomProjection> make) {}

    private record Key(CampaignId campaign, String name) {}

    private record Kept(KeptProjection projection, PluginCaller<JsonNode> caller) {}

    private final Json json;
    private final Duration patience;
    private final Map<String, Installed> byName = new TreeMap<>();
    private final Cache<Key, Kept> kept = Caffeine.newBuilder()
            .maximumSize(Limits.KEPT_PROJECTIONS)
            .expireAfterAccess(KEPT_UNREAD)
            .build();

    /** Each supplier makes a new instance whenever it is asked. One that is at fault is left out, and the log says why. */
    public CustomProjections(
            List<? extends Supplier<? extends CustomProjection>> plugins, Json json, Duration patience) {
        this.json = json;
        this.patience = patience;
        plugins.forEach(this::install);
    }

    public List<ProjectionView> readableBy(Author reader) {
        return byName.values().stream()
                .map(Installed::view)
                .filter(view -> mayRead(reader, view))
                .toList();
    }

    public ProjectionResult read(QueryContext context, String name) {
        Installed installed =
                Optional.ofNullable(byName.get(name)).orElseThrow(() -> BadInput.notFound("projection", name));
        if (!mayRead(context.reader(), installed.view())) {
            throw Refusal.NOT_ALLOWED
                    .because(
                            "This projection needs the key of a {}. Ask the GM.",
                            installed.view().role() == Role.GM ? "GM" : "player")
                    .raise();
        }
        CampaignId campaign = context.id();
        Supplier<Instance> fresh = () -> Instance.of(campaign, installed.make().get());
        Kept own = kept.get(
                new Key(campaign, name),
                key -> new Kept(new KeptProjection(fresh), new PluginCaller<>(installed.type(), patience)));
        Vantage vantage = context.vantage();
        boolean today = vantage.isAtEnd()
                && vantage.timeline().size() == context.whole().size();
        KeptProjection projection = today ? own.projection() : new KeptProjection(fresh);
        Audience audience = installed.view().role() == Role.GM
                ? context.audience()
                : context.audience().everyone();
        List<Object> subject =
                List.of(context.whole().newest().hash(), vantage.timeline().size(), vantage.place(), context.now());
        return new ProjectionResult(
                name,
                own.caller()
                        .call(subject, () -> json.wire().valueToTree(projection.resultAt(vantage, audience)))
                        .fold(Function.identity(), why -> {
                            throw FAILED.because(
                                            "{} Try again, or tell whoever installed {}.",
                                            why.endsWith(".") ? why : why + ".",
                                            name)
                                    .raise();
                        }));
    }

    private static boolean mayRead(Author reader, ProjectionView view) {
        return reader.isGm() || view.role() == Role.VIEWER || view.role() == reader.role();
    }

    private void install(Supplier<? extends CustomProjection> plugin) {
        try {
            CustomProjection first = plugin.get();
            var view = new ProjectionView(first.name(), requireNonNull(first.role(), "its role"));
            if (!Ids.isWellFormed(view.name())
                    || byName.putIfAbsent(view.name(), new Installed(view, first.getClass(), plugin)) != null) {
                throw new IllegalArgumentException("the name " + view.name()
                        + " is taken, or is not up to 64 lower-case letters, digits and hyphens");
            }
        } catch (RuntimeException | LinkageError | ServiceConfigurationError fault) {
            LoggerFactory.getLogger(CustomProjections.class).error("A projection is left out", fault);
        }
    }
}
