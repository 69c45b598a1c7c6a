package org.ledgerdemain.projections.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.ConflictsException;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.HistoryCommand;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.simulation.Totals.Count;

/** One campaign, played from a seed through the real application layer while things go wrong. A longer run begins as a shorter one does. */
final class Simulation implements AutoCloseable {
    private static final List<Mishap> KINDS_OF_MISHAP = List.of(Mishap.values());
    private static final double MISHAPS = 0.02;
    private static final double RESTARTS_AFTER_MISHAP = 0.05;
    private static final double LATE_RETRIES = 0.01;
    private static final int COMMANDS_BETWEEN_RESTARTS = 1_000;
    private static final int FIRST_AUDIT = 100;
    private static final int MOST_BETWEEN_AUDITS = 500;

    record Acknowledged(Submission submission, int entry, String hash) {}

    private final Totals totals;
    private final SplittableRandom random;
    private final Saboteur saboteur = new Saboteur();
    private final GameMaster gm;
    private final FlakySubscriber subscriber;
    private final Installation installation;
    private final CampaignId id;
    private final List<Acknowledged> acknowledged = new ArrayList<>();

    Simulation(long seed, String system, Totals totals) {
        this.totals = totals;
        random = new SplittableRandom(seed);
        gm = new GameMaster(random.split());
        subscriber = new FlakySubscriber(random.split());
        SplittableRandom dice = random.split();
        installation = new Installation(
                saboteur,
                sides -> {
                    totals.add(Count.SERVER_DICE);
                    return dice.nextInt(sides) + 1;
                },
                subscriber);
        id = installation.service().start(system).id();
    }

    void play(int commands) {
        int nextAudit = FIRST_AUDIT;
        for (int number = 1; number <= commands; number++) {
            send(number);
            if (random.nextDouble() < LATE_RETRIES && !acknowledged.isEmpty()) {
                repeat(acknowledged.get(random.nextInt(acknowledged.size())));
            }
            if (number % COMMANDS_BETWEEN_RESTARTS == FIRST_AUDIT) {
                restart();
            }
            if (number == nextAudit || number == commands) {
                totals.add(Count.FIGURES_COMPARED, new Inspection(campaign(), acknowledged).audit());
                nextAudit += Math.min(nextAudit, MOST_BETWEEN_AUDITS);
            }
        }
        new Inspection(campaign(), acknowledged).checkTheRecord(subscriber);
        totals.add(Count.SUBSCRIBER_FAILURES, subscriber.failures());
    }

    @Override
    public void close() {
        installation.close();
    }

    private void send(int number) {
        Timeline before = campaign().timeline();
        Instruction instruction = gm.next(before);
        var retry = Idempotency.of("command-" + number, campaign().wire(instruction));
        var submission = new Submission(id, Table.GM, instruction, retry, null);
        totals.add(Count.COMMANDS);
        try {
            EntryView reply =
                    random.nextDouble() < MISHAPS ? submitThroughMishap(submission, before.size()) : submit(submission);
            assertThat(reply.entry()).as("the entry of command %d", number).isEqualTo(before.size() + 1);
            acknowledged.add(new Acknowledged(submission, reply.entry(), reply.hash()));
            totals.add(Count.ACCEPTED);
            totals.add(Count.CORRECTIONS, instruction.command() instanceof HistoryCommand ? 1 : 0);
            totals.add(Count.HOUSE_RULES, instruction.command() instanceof ChangeRules ? 1 : 0);
        } catch (RefusedException | ConflictsException refused) {
            assertThat(entries())
                    .as("entries after command %d was refused", number)
                    .isEqualTo(before.size());
            totals.add(Count.REFUSED);
        }
    }

    /** As a client does who cannot tell what came of a request: it is sent again, with the same key. */
    private EntryView submitThroughMishap(Submission submission, int entriesBefore) {
        Mishap mishap = KINDS_OF_MISHAP.get(random.nextInt(KINDS_OF_MISHAP.size()));
        // Drawn now, since a subscriber's flush may serve the command too, and the rest of the game must not hang on
        // that.
        boolean thenRestart = random.nextDouble() < RESTARTS_AFTER_MISHAP;
        saboteur.plan(mishap);
        try {
            return submit(submission);
        } catch (RuntimeException failure) {
            if (!Saboteur.Sabotage.caused(failure)) {
                throw failure;
            }
        } finally {
            saboteur.standDown();
        }
        totals.add(Count.FAILED_COMMITS);
        if (thenRestart) {
            restart();
        }
        assertThat(entries())
                .as("entries after a %s", mishap)
                .isEqualTo(entriesBefore + (mishap.leavesTheEntry() ? 1 : 0));
        return submit(submission);
    }

    private void repeat(Acknowledged first) {
        int before = entries();
        assertThat(submit(first.submission()).hash())
                .as("the reply to a late retry of entry %d", first.entry())
                .isEqualTo(first.hash());
        assertThat(entries()).as("entries after a late retry").isEqualTo(before);
    }

    private void restart() {
        installation.restart();
        totals.add(Count.RESTARTS);
    }

    private EntryView submit(Submission submission) {
        return installation.service().submit(submission);
    }

    private int entries() {
        return campaign().timeline().size();
    }

    private Played campaign() {
        return new Played(installation.service(), id);
    }
}
