package org.ledgerdemain.projections.delivery;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.subscribers.EventFilter;
import org.ledgerdemain.domain.subscribers.From;
import org.ledgerdemain.domain.subscribers.Subscriber;
import org.slf4j.LoggerFactory;

/** The Java subscribers that this process has. Each listens to every campaign, with a cursor for each. */
final class JavaSubscribers {
    private static final String LOCK = "java subscribers";

    private record Installed(Subscriber subscriber, Subscription.Terms terms) {}

    private final Ledger ledger;
    private final SubscriptionTable table;
    private final Map<String, Installed> byName = new ConcurrentHashMap<>();

    JavaSubscribers(Ledger ledger, SubscriptionTable table) {
        this.ledger = ledger;
        this.table = table;
    }

    /** One that is at fault is left out, and the ledger runs without it. Its cursors wait. */
    void install(Subscriber subscriber) {
        try {
            Subscription.Terms terms = termsOf(subscriber);
            table.database().runExclusively(LOCK, () -> {
                if (table.isInstalled(terms.name())) {
                    table.revise(terms);
                } else {
                    From from = subscriber.from();
                    table.install(
                            terms,
                            ledger.campaigns().ids().stream()
                                    .collect(toMap(
                                            Function.identity(),
                                            campaign -> from == From.NOW ? newestIn(campaign) : 0)));
                }
            });
            byName.put(terms.name(), new Installed(subscriber, terms));
        } catch (RuntimeException | LinkageError fault) {
            LoggerFactory.getLogger(JavaSubscribers.class)
                    .error(
                            "The subscriber {} is left out: {}",
                            subscriber.getClass().getName(),
                            fault.toString());
        }
    }

    Optional<Subscriber> named(String name) {
        return Optional.ofNullable(byName.get(name)).map(Installed::subscriber);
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

    private Subscription.Terms termsOf(Subscriber subscriber) {
        String name = subscriber.name();
        if (!Ids.isWellFormed(name) || byName.containsKey(name)) {
            throw new IllegalArgumentException(
                    "its name must be one that no other has, of up to 64 lower-case letters, digits and hyphens");
        }
        List<String> types = subscriber.types().stream()
                .flatMap(family -> namesIn(family).stream())
                .distinct()
                .sorted()
                .toList();
        return new Subscription.Terms(
                SubscriberView.Kind.JAVA,
                name,
                requireNonNull(subscriber.role(), "its role"),
                new EventFilter(types),
                "",
                "");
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
