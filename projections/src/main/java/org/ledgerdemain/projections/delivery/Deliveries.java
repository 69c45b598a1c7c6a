package org.ledgerdemain.projections.delivery;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.subscribers.Subscriber;
import org.ledgerdemain.projections.delivery.channels.Channel;
import org.ledgerdemain.projections.delivery.channels.Endpoint;
import org.ledgerdemain.projections.delivery.channels.Outbound;
import org.ledgerdemain.projections.delivery.discord.DiscordChannel;
import org.ledgerdemain.projections.delivery.webhooks.WebhookChannel;
import org.slf4j.LoggerFactory;

/** The delivery engine: a {@link Courier} for each subscription. Of several processes, only those of the one that leads send. */
public final class Deliveries implements AutoCloseable {
    /** An import rings the bell before it commits, so its campaign may be found only by looking again. */
    private static final Duration BETWEEN_SWEEPS = Duration.ofSeconds(30);

    private final Courier.Office office;
    private final Outbound outbound;
    private final JavaSubscribers java;
    private final Chore sweeper;
    private final Set<CampaignId> swept = ConcurrentHashMap.newKeySet();
    private final Map<Subscription.Key, Courier> couriers = new ConcurrentHashMap<>();

    public Deliveries(Database database, Ledger ledger, Bell bell, Pacing pacing, boolean allowPrivateAddresses) {
        this.office = new Courier.Office(ledger, bell, new SubscriptionTable(database), pacing, new Shift());
        this.outbound = new Outbound(allowPrivateAddresses, pacing.patience());
        this.java = new JavaSubscribers(ledger, office.table());
        this.sweeper = new Chore(() -> office.shift().work(this::sweep));
    }

    /** Takes every subscription up where it was left. Call it before any command is taken, so that "now" has a meaning. */
    public void start(List<Subscriber> installed) {
        installed.forEach(java::install);
        office.bell().listenForSubscribers(campaign -> {
            swept.remove(campaign);
            sweeper.ask();
        });
        office.table().database().peers().listen(news -> {}, () -> {
            swept.clear();
            sweeper.ask();
        });
        sweeper.ask();
    }

    /** The GM's controls. */
    public Subscribers subscribers() {
        return new Subscribers(office.ledger(), office.table(), outbound, this);
    }

    @Override
    public void close() {
        office.shift().end();
        sweeper.cancelAlarm();
        couriers.values().forEach(Courier::dismiss);
        outbound.close();
    }

    List<Subscription> subscriptionsOf(CampaignId campaign) {
        java.enrolIn(campaign);
        return office.table().of(campaign);
    }

    /** Sets one to work if none is. A Java subscriber that is not installed has none. */
    Optional<Courier> courierOf(Subscription subscription) {
        return Optional.ofNullable(couriers.computeIfAbsent(
                subscription.key(),
                key -> channelOf(subscription.terms())
                        .map(channel -> {
                            var courier = new Courier(office, key, channel);
                            courier.hurry();
                            return courier;
                        })
                        .orElse(null)));
    }

    /** Has it tried at once, by whichever process delivers. */
    void hurry(Subscription subscription) {
        courierOf(subscription).ifPresent(Courier::hurry);
        if (!office.table().database().peers().leads()) {
            office.bell().ringForSubscribers(subscription.key().campaign());
        }
    }

    void dismiss(Subscription.Key key) {
        Optional.ofNullable(couriers.remove(key)).ifPresent(Courier::dismiss);
    }

    private Optional<Channel> channelOf(Subscription.Terms terms) {
        Json json = office.ledger().json();
        return switch (terms.kind()) {
            case JAVA ->
                java.named(terms.name())
                        .map(subscriber ->
                                new JavaChannel(subscriber, office.pacing().patience()));
            case WEBHOOK ->
                Optional.of(new WebhookChannel(outbound, json, Endpoint.parse(terms.url()), terms.secret()));
            case DISCORD -> Optional.of(new DiscordChannel(outbound, json, Endpoint.parse(terms.url())));
        };
    }

    private void sweep() {
        sweeper.askIn(BETWEEN_SWEEPS);
        List<CampaignId> campaigns = office.ledger().campaigns().ids();
        Set<CampaignId> standing = Set.copyOf(campaigns);
        swept.retainAll(standing);
        couriers.keySet().stream()
                .filter(key -> !standing.contains(key.campaign())
                        && office.table().find(key).isEmpty())
                .forEach(this::dismiss);
        campaigns.stream()
                .takeWhile(campaign -> !office.shift().isOver())
                .filter(campaign -> !swept.contains(campaign))
                .forEach(campaign -> {
                    // Marked first, so that a ring which comes meanwhile has it swept again.
                    swept.add(campaign);
                    List<Subscription> subscriptions = unsweptOnFailure(campaign);
                    if (subscriptions.stream().anyMatch(this::isBehind)) {
                        load(campaign);
                    }
                    subscriptions.forEach(
                            subscription -> courierOf(subscription).ifPresent(Courier::hurry));
                });
    }

    private List<Subscription> unsweptOnFailure(CampaignId campaign) {
        try {
            return subscriptionsOf(campaign);
        } catch (RuntimeException e) {
            swept.remove(campaign);
            throw e;
        }
    }

    private boolean isBehind(Subscription subscription) {
        return subscription.state() == Subscription.State.ACTIVE
                && office.ledger()
                        .campaigns()
                        .find(subscription.key().campaign())
                        .filter(line -> subscription.cursor().entry() < line.entries())
                        .isPresent();
    }

    /** Here, one after another, since a start would otherwise load every campaign at once. */
    private void load(CampaignId campaign) {
        try {
            office.ledger().streams().get(campaign);
        } catch (RefusedException unreadable) {
            LoggerFactory.getLogger(Deliveries.class)
                    .warn("The subscribers of campaign {} wait until it can be read", campaign.value());
        }
    }
}
