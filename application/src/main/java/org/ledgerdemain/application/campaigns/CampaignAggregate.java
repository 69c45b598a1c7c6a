package org.ledgerdemain.application.campaigns;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
    private int added;

    /** For Axon to replay a stream into. */
    CampaignAggregate() {}

    CampaignAggregate(CampaignStream stream) {
        this.id = stream.id().value();
        this.stream = stream;
    }

    @CommandHandler
    CampaignAggregate(CreateCampaign creation, EntryTools tools) {
        this(CampaignStream.empty(creation.submission().campaign()));
        enter(creation.submission(), 0, tools);
    }

    @CommandHandler
    Recorded handle(Submission submission, EntryTools tools) {
        Optional<Integer> earlier = stream().answerTo(submission);
        if (earlier.isEmpty()) {
            stream().requireExpected(submission);
            IntStream.range(0, submission.instructions().size()).forEach(index -> enter(submission, index, tools));
        }
        int last = earlier.orElse(stream().timeline().size());
        return new Recorded(
                tools.games().of(stream().timeline().today()),
                stream(),
                last - submission.instructions().size() + 1,
                last);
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

    /** A refusal rolls the unit of work back, with the entries that came before it. */
    private void enter(Submission submission, int index, EntryTools tools) {
        Timeline timeline = stream().timeline();
        Instruction instruction = submission.instructions().get(index);
        Outcome outcome = Clerk.decide(
                tools.gameFor(timeline, instruction), timeline, submission.author(), instruction, tools.dice());
        if (outcome instanceof Outcome.Conflicted conflicted) {
            throw new ConflictsException(conflicted.conflicts());
        }
        if (!(outcome instanceof Outcome.Accepted accepted)) {
            throw submission.refusing(index, ((Outcome.Refused) outcome).refusal());
        }
        EntryRecorded closing = EntryRecorded.hashed(
                tools.json(),
                tools.draft(timeline, accepted.step(), submission.author()),
                submission.idempotency(),
                stream().head());
        accepted.step().events().forEach(AggregateLifecycle::apply);
        AggregateLifecycle.apply(closing);
        added++;
    }

    /** How many entries the command has added. A retry adds none. */
    int added() {
        return added;
    }

    /** Events are folded in when the state is next needed, so that all the corrections among them are overlaid first. */
    CampaignStream stream() {
        stream = requireNonNullElseGet(stream, () -> CampaignStream.empty(new CampaignId(requireNonNull(id))))
                .plus(unfolded.iterator());
        unfolded.clear();
        return stream;
    }
}
