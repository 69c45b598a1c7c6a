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
import org.ledgerdemain.application.notifications.ChangeNotifier;
import org.ledgerdemain.application.notifications.CoalescingTask;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.subscribers.Subscriber;
import org.ledgerdemain.projections.delivery.channels.Channel;
import org.ledgerdemain.projections.delivery.channels.Endpoint;
import org.ledgerdemain.projections.delivery.channels.HttpSender;
import org.ledgerdemain.projections.delivery.discord.DiscordChannel;
import org.ledgerdemain.projections.delivery.webhooks.WebhookChannel;
import org.slf4j.LoggerFactory;

/** The delivery engine: a {@link SubscriptionWorker} for each subscription. Of several processes, only those of the one that leads send. */
public final class Deliveries implements AutoCloseable {
    /** An import gives notice before it commits, so its campaign may be found only by looking again. */
    private static final Duration BETWEEN_SWEEPS = Duration.ofSeconds(30);

    private final SubscriptionWorker.Dependencies shared;
    private final HttpSender sender;
    private final JavaSubscribers java;
    private final CoalescingTask sweeper;
    private final Set<CampaignId> swept = ConcurrentHashMap.newKeySet();
    private final Map<Subscription.Key, SubscriptionWorker> workers = new ConcurrentHashMap<>();

    public Deliveries(
            Database database,
            Ledger ledger,
            ChangeNotifier notifier,
            DeliveryTimings timings,
            boolean allowPrivateAddresses) {
        this.shared = new SubscriptionWorker.Dependencies(
                ledger,
                notifier,
                new SubscriptionTable(database),
                new ProposalNotices(database, ledger),
                timings,
                new ShutdownGuard());
        this.sender = new HttpSender(allowPrivateAddresses, timings.patience());
        this.java = new JavaSubscribers(ledger, shared.table());
        this.sweeper = new CoalescingTask(() -> shared.shutdown().runUnlessBegun(this::sweep));
    }

    /** Takes every subscription up where it was left. Call it before any command is taken, so that "now" has a meaning. */
    public void start(List<Subscriber> subscribers, List<InstalledReactor> reactors) {
        subscribers.forEach(
                subscriber -> java.install(subscriber, shared.timings().patience()));
        reactors.forEach(java::install);
        shared.notifier().listenForSubscribers(campaign -> {
            swept.remove(campaign);
            sweeper.request();
        });
        shared.table().database().peers().listen(news -> {}, () -> {
            swept.clear();
            sweeper.request();
        });
        sweeper.request();
    }

    /** The GM's controls. */
    public Subscribers subscribers() {
        return new Subscribers(shared.ledger(), shared.table(), sender, this);
    }

    @Override
    public void close() {
        shared.shutdown().begin();
        sweeper.cancelTimer();
        workers.values().forEach(SubscriptionWorker::stop);
        sender.close();
    }

    List<Subscription> subscriptionsOf(CampaignId campaign) {
        java.enrolIn(campaign);
        return shared.table().of(campaign);
    }

    /** Sets one to work if none is. A Java subscriber that is not installed has none. */
    Optional<SubscriptionWorker> workerOf(Subscription subscription) {
        return Optional.ofNullable(workers.computeIfAbsent(
                subscription.key(),
                key -> channelOf(key, subscription.terms())
                        .map(channel -> {
                            var worker = new SubscriptionWorker(shared, key, channel);
                            worker.wake();
                            return worker;
                        })
                        .orElse(null)));
    }

    /** Has it tried at once, by whichever process delivers. */
    void wake(Subscription subscription) {
        workerOf(subscription).ifPresent(SubscriptionWorker::wake);
        if (!shared.table().database().peers().leads()) {
            shared.notifier().publishSubscribersChanged(subscription.key().campaign());
        }
    }

    void stop(Subscription.Key key) {
        Optional.ofNullable(workers.remove(key)).ifPresent(SubscriptionWorker::stop);
    }

    private Optional<Channel> channelOf(Subscription.Key key, Subscription.Terms terms) {
        Json json = shared.ledger().json();
        return switch (terms.kind()) {
            case JAVA, REACTOR -> java.channelOf(key);
            case WEBHOOK -> Optional.of(new WebhookChannel(sender, json, Endpoint.parse(terms.url()), terms.secret()));
            case DISCORD -> Optional.of(new DiscordChannel(sender, json, Endpoint.parse(terms.url())));
        };
    }

    private void sweep() {
        sweeper.requestIn(BETWEEN_SWEEPS);
        List<CampaignId> campaigns = shared.ledger().campaigns().ids();
        Set<CampaignId> standing = Set.copyOf(campaigns);
        swept.retainAll(standing);
        workers.keySet().stream()
                .filter(key -> !standing.contains(key.campaign())
                        && shared.table().find(key).isEmpty())
                .forEach(this::stop);
        campaigns.stream()
                .takeWhile(campaign -> !shared.shutdown().hasBegun())
                .filter(campaign -> !swept.contains(campaign))
                .forEach(campaign -> {
                    // Marked first, so that a notice which comes meanwhile has it swept again.
                    swept.add(campaign);
                    List<Subscription> subscriptions = unsweptOnFailure(campaign);
                    if (isBehind(campaign, subscriptions)) {
                        load(campaign);
                    }
                    subscriptions.forEach(subscription -> workerOf(subscription).ifPresent(SubscriptionWorker::wake));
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

    private boolean isBehind(CampaignId campaign, List<Subscription> subscriptions) {
        List<Subscription> active =
                subscriptions.stream().filter(Subscription::isActive).toList();
        return !active.isEmpty()
                && shared.ledger()
                        .campaigns()
                        .find(campaign)
                        .filter(line -> active.stream()
                                .anyMatch(it -> it.lagBehind(line.entries()) > 0
                                        || it.terms().proposalsAt() != null))
                        .isPresent();
    }

    /** Here, one after another, since a start would otherwise load every campaign at once. */
    private void load(CampaignId campaign) {
        try {
            shared.ledger().streams().get(campaign);
        } catch (RuntimeException unreadable) {
            LoggerFactory.getLogger(Deliveries.class)
                    .warn(
                            "The subscribers of campaign {} wait until it can be read: {}",
                            campaign.value(),
                            unreadable.toString());
        }
    }
}
