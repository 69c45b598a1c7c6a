package org.ledgerdemain.projections.delivery;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.IdempotencyKeys;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.reactions.ReactionMode;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.subscribers.EventFilter;
import org.ledgerdemain.domain.subscribers.From;
import org.ledgerdemain.projections.delivery.SubscriberView.Kind;
import org.ledgerdemain.projections.delivery.SubscriberView.Status;
import org.ledgerdemain.projections.delivery.channels.Endpoint;
import org.ledgerdemain.projections.delivery.channels.HttpSender;
import org.ledgerdemain.projections.delivery.channels.Result;
import org.ledgerdemain.projections.delivery.discord.NewDiscord;
import org.ledgerdemain.projections.delivery.webhooks.NewWebhook;
import org.ledgerdemain.projections.delivery.webhooks.Signatures;

/** All that a GM can see of a campaign's subscribers, and do to them. A no is a {@link RefusedException} or an {@link InvalidField}. */
public final class Subscribers {
    private static final RefusalType INSTALLED =
            RefusalType.of(RefusalType.Kind.CONFLICT, "subscriber-installed", "The subscriber is installed");
    private static final int ID_BYTES = 6;

    /** A webhook that has just been added. This is the one time that its secret is shown. */
    public record AddedWebhook(String id, String secret) {}

    /** Whether a test arrived and, if not, why. */
    public record Tested(boolean delivered, String detail) {}

    private final Ledger ledger;
    private final SubscriptionTable table;
    private final HttpSender sender;
    private final Deliveries engine;

    Subscribers(Ledger ledger, SubscriptionTable table, HttpSender sender, Deliveries engine) {
        this.ledger = ledger;
        this.table = table;
        this.sender = sender;
        this.engine = engine;
    }

    /** Oldest first. */
    public List<SubscriberView> list(CampaignId campaign) {
        List<Subscription> all = all(campaign);
        int newest = newestIn(campaign);
        return all.stream().map(subscription -> view(subscription, newest)).toList();
    }

    public SubscriberView get(CampaignId campaign, String id) {
        return view(find(campaign, id), newestIn(campaign));
    }

    /**
     * A request with the same seed gets the same webhook, so that a lost reply can be asked for again.
     *
     * @param address of the campaign's pages, for the link to a proposal
     */
    public AddedWebhook addWebhook(CampaignId campaign, NewWebhook request, String seed, String address) {
        Endpoint endpoint = Endpoint.parse(request.url());
        EventFilter filter = request.filter(ledger.gameOf(campaign));
        sender.requireReachable(endpoint);
        var terms = new Subscription.Terms(
                Kind.WEBHOOK,
                requireNonNullElse(request.name(), BadInput.clip(endpoint.host())),
                requireNonNullElse(request.role(), Role.PLAYER),
                filter,
                endpoint.url().toString(),
                Signatures.newSecret(),
                Boolean.TRUE.equals(request.proposals()) ? address : null);
        Subscription added = add(campaign, terms, request.from(), seed);
        return new AddedWebhook(added.key().id(), added.terms().secret());
    }

    /** The seed and the address are as for a webhook. */
    public SubscriberView addDiscord(CampaignId campaign, NewDiscord request, String seed, String address) {
        String url = request.endpoint(sender.allowsPrivate()).url().toString();
        var terms = new Subscription.Terms(
                Kind.DISCORD,
                requireNonNullElse(request.name(), "Discord"),
                Role.PLAYER,
                EventFilter.ALL,
                url,
                "",
                Boolean.TRUE.equals(request.proposals()) ? address : null);
        return view(add(campaign, terms, request.from(), seed), newestIn(campaign));
    }

    /** What is already on its way still arrives. */
    public SubscriberView pause(CampaignId campaign, String id) {
        table.setState(find(campaign, id).key(), Subscription.State.PAUSED);
        return get(campaign, id);
    }

    /** Goes on at once from where it stopped, whether it was paused, switched off or waiting to retry. */
    public SubscriberView resume(CampaignId campaign, String id) {
        Subscription subscription = find(campaign, id);
        if (subscription.state() == Subscription.State.OFF) {
            table.clearError(subscription.key());
        }
        table.rest(subscription.key(), Duration.ZERO);
        table.setState(subscription.key(), Subscription.State.ACTIVE);
        engine.wake(subscription);
        return get(campaign, id);
    }

    /** Says what becomes of a reactor's commands. One that was off answers only what is recorded from now on. */
    public SubscriberView setMode(CampaignId campaign, String id, ReactionMode mode) {
        Subscription subscription = find(campaign, id);
        if (subscription.terms().kind() != Kind.REACTOR) {
            throw new InvalidField(
                    "mode", "is only for a subscriber that answers with commands. Pause or resume this one");
        }
        table.setMode(subscription.key(), mode, newestIn(campaign));
        engine.wake(subscription);
        return get(campaign, id);
    }

    /** Makes this entry the next to be sent. One further on skips those between, and one past the newest skips all. */
    public SubscriberView replay(CampaignId campaign, String id, int entry) {
        Subscription subscription = find(campaign, id);
        Check.range("entry", entry, 1, newestIn(campaign) + 1L);
        table.rewind(subscription.key(), entry - 1);
        engine.wake(subscription);
        return get(campaign, id);
    }

    /** Waits for the answer. The cursor does not move. */
    public Tested test(CampaignId campaign, String id) {
        Result result = engine.workerOf(find(campaign, id))
                .map(SubscriptionWorker::test)
                .orElse(Result.failed("The subscriber is no longer installed."));
        if (result instanceof Result.Failed failed) {
            return new Tested(false, failed.why());
        }
        return result instanceof Result.Gone gone
                ? new Tested(false, gone.why())
                : new Tested(true, "The test arrived.");
    }

    public void remove(CampaignId campaign, String id) {
        Subscription subscription = find(campaign, id);
        if (subscription.terms().kind().isAPlugin()
                && engine.workerOf(subscription).isPresent()) {
            throw INSTALLED
                    .because(
                            "{} is installed for every campaign. Pause it, or have its jar taken out of the plugins folder first.",
                            id)
                    .raise();
        }
        table.remove(subscription.key());
        engine.stop(subscription.key());
    }

    private synchronized Subscription add(
            CampaignId campaign, Subscription.Terms terms, @Nullable From from, String seed) {
        var key = new Subscription.Key(campaign, Hashes.hexFrom("subscriber " + seed, ID_BYTES));
        Subscription earlier = table.find(key).orElse(null);
        if (earlier != null) {
            if (!earlier.terms().equals(terms.withSecret(earlier.terms().secret()))) {
                throw IdempotencyKeys.KEY_REUSED
                        .because("This Idempotency-Key made another subscriber. Use a new one for each.")
                        .raise();
            }
            return earlier;
        }
        if (all(campaign).stream().filter(it -> !it.terms().kind().isAPlugin()).count() >= Limits.SUBSCRIBERS) {
            throw Refusal.LIMIT_REACHED
                    .because(
                            "A campaign has up to {} webhooks and Discord channels. Remove one first.",
                            Limits.SUBSCRIBERS)
                    .raise();
        }

        table.add(key, terms, from == From.START ? 0 : newestIn(campaign));
        Subscription added = find(campaign, key.id());
        engine.wake(added);
        return added;
    }

    private List<Subscription> all(CampaignId campaign) {
        return engine.subscriptionsOf(ledger.streams().get(campaign).id());
    }

    private Subscription find(CampaignId campaign, String id) {
        return all(campaign).stream()
                .filter(it -> it.key().id().equals(id))
                .findFirst()
                .orElseThrow(() -> BadInput.notFound("subscriber", id));
    }

    private int newestIn(CampaignId campaign) {
        return ledger.streams().get(campaign).timeline().size();
    }

    private SubscriberView view(Subscription subscription, int newest) {
        Subscription.Terms terms = subscription.terms();
        Optional<SubscriptionWorker> worker = engine.workerOf(subscription);
        Status status = worker.map(it -> switch (subscription.state()) {
                    case ACTIVE ->
                        subscription.isSwitchedOff() ? Status.OFF : it.isFailing() ? Status.RETRYING : Status.ACTIVE;
                    case PAUSED -> Status.PAUSED;
                    case OFF -> Status.OFF;
                })
                .orElse(Status.MISSING);
        Instant next = worker.filter(it -> subscription.isActive())
                .map(it -> it.nextAttempt(subscription))
                .filter(Instant.now()::isBefore)
                .orElse(null);
        return new SubscriberView(
                subscription.key().id(),
                terms.kind(),
                terms.name(),
                terms.kind() == Kind.WEBHOOK ? Endpoint.parse(terms.url()).origin() : null,
                terms.role(),
                terms.filter().types(),
                status,
                newest - subscription.lagBehind(newest),
                subscription.lagBehind(newest),
                subscription.lastError(),
                next,
                terms.kind() == Kind.REACTOR ? subscription.mode() : null,
                terms.proposalsAt() != null);
    }
}
