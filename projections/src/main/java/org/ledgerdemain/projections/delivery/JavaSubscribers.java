package org.ledgerdemain.projections.delivery;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.reactions.ReactionMode;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.subscribers.EventFilter;
import org.ledgerdemain.domain.subscribers.From;
import org.ledgerdemain.domain.subscribers.Reactor;
import org.ledgerdemain.domain.subscribers.Subscriber;
import org.ledgerdemain.projections.delivery.channels.Channel;
import org.slf4j.LoggerFactory;

/** The Java subscribers and reactors that this process has. Each listens to every campaign, with a cursor for each. */
final class JavaSubscribers {
    private static final String LOCK = "java subscribers";

    private record Installed(Subscription.Terms terms, Function<Subscription.Key, Channel> channel) {}

    private final Ledger ledger;
    private final SubscriptionTable table;
    private final Map<String, Installed> byName = new ConcurrentHashMap<>();

    JavaSubscribers(Ledger ledger, SubscriptionTable table) {
        this.ledger = ledger;
        this.table = table;
    }

    void install(Subscriber subscriber, Duration patience) {
        leavingOutIfAtFault(
                subscriber,
                () -> install(
                        termsOf(SubscriberView.Kind.JAVA, subscriber.name(), subscriber.role(), subscriber.types()),
                        subscriber.from(),
                        key -> new JavaChannel(subscriber, patience)));
    }

    /** It is off at first, so where its cursors begin makes no difference. */
    void install(InstalledReactor installed) {
        Reactor reactor = installed.reactor();
        leavingOutIfAtFault(
                reactor,
                () -> install(
                        termsOf(SubscriberView.Kind.REACTOR, reactor.name(), Role.GM, reactor.types()),
                        From.START,
                        key -> installed
                                .channel()
                                .apply(() ->
                                        table.find(key).map(Subscription::mode).orElse(ReactionMode.OFF))));
    }

    Optional<Channel> channelOf(Subscription.Key key) {
        return Optional.ofNullable(byName.get(key.id())).map(it -> it.channel().apply(key));
    }

    /** A campaign in which a subscriber has no cursor came after it, so all of that campaign is news. */
    void enrolIn(CampaignId campaign) {
        byName.forEach((name, installed) -> {
            var key = new Subscription.Key(campaign, name);
            table.database().runExclusively(LOCK, () -> {
                if (table.find(key).isEmpty()) {
                    table.add(key, installed.terms(), 0);
                }
            });
        });
    }

    /** The ledger then runs without it, and its cursors wait. */
    private static void leavingOutIfAtFault(Object plugin, Runnable installing) {
        try {
            installing.run();
        } catch (RuntimeException | LinkageError fault) {
            LoggerFactory.getLogger(JavaSubscribers.class)
                    .error(
                            "The subscriber {} is left out: {}",
                            plugin.getClass().getName(),
                            fault.toString());
        }
    }

    private void install(Subscription.Terms terms, From from, Function<Subscription.Key, Channel> channel) {
        table.database().runExclusively(LOCK, () -> {
            if (table.isInstalled(terms.name())) {
                table.revise(terms);
            } else {
                table.install(
                        terms,
                        ledger.campaigns().ids().stream()
                                .collect(toMap(
                                        Function.identity(), campaign -> from == From.NOW ? newestIn(campaign) : 0)));
            }
        });
        byName.put(terms.name(), new Installed(terms, channel));
    }

    private Subscription.Terms termsOf(
            SubscriberView.Kind kind, String name, Role role, Set<Class<? extends Event>> families) {
        if (!Ids.isWellFormed(name) || byName.containsKey(name)) {
            throw new IllegalArgumentException(
                    "its name must be one that no other has, of up to 64 lower-case letters, digits and hyphens");
        }
        List<String> types = families.stream()
                .flatMap(family -> namesIn(family).stream())
                .distinct()
                .sorted()
                .toList();
        return new Subscription.Terms(
                kind, name, requireNonNull(role, "its role"), new EventFilter(types), "", "", null);
    }

    private List<String> namesIn(Class<? extends Event> family) {
        List<String> names = ledger.games().all().stream()
                .flatMap(game -> game.events().entrySet().stream())
                .filter(event -> family.isAssignableFrom(event.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        if (names.isEmpty()) {
            throw new IllegalArgumentException(family.getName() + " is no event of any magic system");
        }
        return names;
    }

    /** Where a campaign cannot be read, too early a start loses nothing. */
    private int newestIn(CampaignId campaign) {
        try {
            return ledger.streams().get(campaign).timeline().size();
        } catch (RefusedException unreadable) {
            return 0;
        }
    }
}
