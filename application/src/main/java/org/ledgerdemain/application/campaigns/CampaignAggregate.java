package org.ledgerdemain.application.campaigns;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.messaging.annotation.SourceId;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.AggregateRoot;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.application.store.Store;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Timeline;

/** One campaign, with one gapless stream. It only dispatches: the domain decides, and it names no command of the game. */
@AggregateRoot(type = Store.AGGREGATE)
public final class CampaignAggregate {
    @AggregateIdentifier
    private @Nullable String id;

    private @Nullable CampaignStream stream;
    private final List<Object> unfolded = new ArrayList<>();
    private boolean grown;

    /** For Axon to replay a stream into. */
    CampaignAggregate() {}

    CampaignAggregate(CampaignStream stream) {
        this.id = stream.id().value();
        this.stream = stream;
    }

    @CommandHandler
    CampaignAggregate(Founding founding, EntryTools tools) {
        this(CampaignStream.empty(founding.submission().campaign()));
        enter(founding.submission(), tools);
    }

    @CommandHandler
    Recorded handle(Submission submission, EntryTools tools) {
        Optional<Integer> earlier = stream().answerTo(submission);
        if (earlier.isEmpty()) {
            stream().requireExpected(submission);
            enter(submission, tools);
        }
        return new Recorded(stream(), earlier.orElse(stream().timeline().size()));
    }

    @EventSourcingHandler
    void on(Event event, @SourceId String campaign) {
        id = campaign;
        unfolded.add(event);
    }

    @EventSourcingHandler
    void on(EntryRecorded closing) {
        unfolded.add(closing);
    }

    private void enter(Submission submission, EntryTools tools) {
        Timeline timeline = stream().timeline();
        Instruction instruction = submission.instruction();
        Outcome outcome = Clerk.decide(
                tools.gameFor(timeline, instruction), timeline, submission.author(), instruction, tools.dice());
        if (outcome instanceof Outcome.Conflicted conflicted) {
            throw new ConflictsException(conflicted.conflicts());
        }
        if (!(outcome instanceof Outcome.Accepted accepted)) {
            throw ((Outcome.Refused) outcome).refusal().raise();
        }
        EntryRecorded closing = EntryRecorded.hashed(
                tools.json(),
                tools.draft(timeline, accepted.step(), submission.author()),
                submission.idempotency(),
                stream().head());
        accepted.step().events().forEach(AggregateLifecycle::apply);
        AggregateLifecycle.apply(closing);
        grown = true;
    }

    /** The stream, if the command has added an entry to it. A retry adds none. */
    Optional<CampaignStream> grown() {
        return grown ? Optional.of(stream()) : Optional.empty();
    }

    /** Events are folded in when the state is next needed, so that all the corrections among them are overlaid first. */
    private CampaignStream stream() {
        stream = requireNonNullElseGet(stream, () -> CampaignStream.empty(new CampaignId(requireNonNull(id))))
                .plus(unfolded.iterator());
        unfolded.clear();
        return stream;
    }
}
