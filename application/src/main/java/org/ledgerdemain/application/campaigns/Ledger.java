package org.ledgerdemain.application.campaigns;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.axonframework.commandhandling.CommandBus;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.commandhandling.gateway.DefaultCommandGateway;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.SimpleResourceParameterResolverFactory;
import org.axonframework.modelling.command.AggregateAnnotationCommandHandler;
import org.axonframework.modelling.command.ConcurrencyException;
import org.axonframework.modelling.command.inspection.AggregateModel;
import org.axonframework.modelling.command.inspection.AnnotatedAggregateMetaModelFactory;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.memory.HeapBudget;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.application.store.Store;
import org.ledgerdemain.application.store.Timing;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.rulebook.StartCampaign;

/** The way in to the write side. It returns an entry only once that is on disk, and a refusal as a {@link RefusedException}. */
public final class Ledger {
    private static final int ATTEMPTS = 20;

    private final Database database;
    private final EntryTools tools;
    private final Store store;
    private final CampaignList campaigns;
    private final Streams streams;
    private final CommandGateway commands;
    private final Timing accepted = new Timing();

    public Ledger(Database database, EntryTools tools) {
        this(database, tools, HeapBudget.ofHeap(Runtime.getRuntime().maxMemory()));
    }

    public Ledger(Database database, EntryTools tools, HeapBudget budget) {
        this.database = database;
        this.tools = tools;
        this.store = new Store(database, tools.json(), budget);
        this.campaigns = new CampaignList(database);
        this.streams = new Streams(store.events(), store::isIntact, campaigns, database, budget);
        var parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(CampaignAggregate.class),
                new SimpleResourceParameterResolverFactory(List.of(tools)));
        AggregateModel<CampaignAggregate> model =
                AnnotatedAggregateMetaModelFactory.inspectAggregate(CampaignAggregate.class, parameters);
        CommandBus bus = SimpleCommandBus.builder()
                .transactionManager(database.transactions())
                .build();
        AggregateAnnotationCommandHandler.<CampaignAggregate>builder()
                .aggregateModel(model)
                .repository(new CampaignRepository(store.events(), model, streams, campaigns))
                .build()
                .subscribe(bus);
        this.commands = DefaultCommandGateway.builder().commandBus(bus).build();
    }

    public Games games() {
        return tools.games();
    }

    public Json json() {
        return tools.json();
    }

    public Store store() {
        return store;
    }

    public Streams streams() {
        return streams;
    }

    /** The commands that were acknowledged, and how long they took. */
    public Timing accepted() {
        return accepted;
    }

    public Game gameOf(CampaignId campaign) {
        return games().of(streams.get(campaign).timeline().today());
    }

    public CampaignList campaigns() {
        return campaigns;
    }

    /** Makes a campaign. With no id given, it gets the first free one that is spelled after its name. */
    public Recorded start(
            @Nullable CampaignId wanted, Author author, StartCampaign start, @Nullable Idempotency idempotency) {
        String slug = Ids.slug(start.name(), "campaign");
        for (int n = 1; ; n++) {
            CampaignId id = wanted != null ? wanted : new CampaignId(n == 1 ? slug : slug + "-" + n);
            var submission = new Submission(id, author, Instruction.of(start), idempotency, null);
            if (createdBy(submission)) {
                return new Recorded(games().get(start.rulebook().system()), streams.get(id), 1, 1);
            }
            if (wanted != null) {
                throw id.taken();
            }
        }
    }

    public Recorded submit(Submission submission) {
        for (int attempt = 1; ; attempt++) {
            try {
                long begun = System.nanoTime();
                Recorded recorded = database.durably(() -> commands.sendAndWait(submission));
                streams.remember(recorded.stream());
                accepted.since(begun);
                return recorded;
            } catch (ConcurrencyException anotherProcessWon) {
                if (attempt == ATTEMPTS) {
                    throw anotherProcessWon;
                }
            }
        }
    }

    /** Of the submission's first instruction. */
    public Preview preview(Submission submission) {
        return previewEach(submission).get(0);
    }

    public List<Preview> previewEach(Submission submission) {
        CampaignStream stream = streams.get(submission.campaign());
        stream.requireExpected(submission);
        var previews = new ArrayList<Preview>();
        for (Trial trial : trialsOf(stream.timeline(), submission.author(), submission.instructions())) {
            if (trial.outcome() instanceof Outcome.Refused refused) {
                throw submission.refusing(previews.size(), refused.refusal());
            }
            if (trial.outcome() instanceof Outcome.Accepted) {
                // For the refusal of an entry that is too large.
                EntryRecorded.hashed(tools.json(), trial.after().newest(), submission.idempotency(), stream.head());
            }
            previews.add(trial.toPreview());
        }
        return previews;
    }

    public List<Trial> trialsOf(Timeline timeline, Author author, List<Instruction> instructions) {
        return Trial.inTurn(games().of(timeline.today()), timeline, author, instructions, tools.now());
    }

    /** Whether this request makes the campaign, or has made it before. A campaign that cannot be read still has its id. */
    private boolean createdBy(Submission submission) {
        try {
            return create(submission)
                    || streams.get(submission.campaign()).answerTo(submission).equals(Optional.of(1));
        } catch (RefusedException refused) {
            if (List.of(Streams.UNREADABLE, HeapBudget.DOES_NOT_FIT)
                    .contains(refused.refusal().type())) {
                return false;
            }
            throw refused;
        }
    }

    /** Removes all that is stored of a campaign, even one that cannot be read. */
    public void delete(CampaignId campaign) {
        database.runExclusively(campaign.readModelLock(), () -> campaigns.delete(campaign));
        streams.forget(campaign);
    }

    /** False if the id is taken. */
    private boolean create(Submission submission) {
        try {
            return campaigns.find(submission.campaign()).isEmpty()
                    && commands.sendAndWait(new CreateCampaign(submission)) != null;
        } catch (ConcurrencyException taken) {
            return false;
        }
    }
}
