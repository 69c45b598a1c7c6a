package org.ledgerdemain.projections.downtime;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.QueuedId;
import org.ledgerdemain.domain.downtime.QueuedWork;
import org.ledgerdemain.domain.downtime.Queues;
import org.ledgerdemain.domain.downtime.WorkCommand;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;

/** The work that waits in each queue. */
public final class QueueViews implements QueryHandlers {
    /** Of the campaign, or of one caster or member. Each queue is in its order. */
    public record ListQueued(@Nullable String caster) implements Query<List<QueuedView>> {}

    /** The first work of each queue that the rules refuse though its worker is free. */
    public record ListHeld() implements Query<List<QueuedView>> {}

    /**
     * Work in a queue. Its times and its cost are what they will be if nothing else happens, and are left out if it would not begin.
     *
     * @param place 1 for the first of its queue
     * @param held whether the rules refuse it now, though its worker is free
     * @param reason why it would not begin once its turn has come
     * @param hidden whether it is kept from the players
     */
    public record QueuedView(
            QueuedId id,
            CasterId caster,
            int place,
            String title,
            WorkCommand command,
            boolean held,
            @Nullable String reason,
            @Nullable GameTime begins,
            @Nullable GameTime ends,
            @Nullable Coins cost,
            boolean hidden) {}

    @QueryHandler
    List<QueuedView> handle(ListQueued query, QueryContext context) {
        List<CasterId> workers = query.caster() == null
                ? QueuedWork.workers(context.campaign())
                : List.of(context.holder(query.caster()));
        List<List<QueuedWork>> queues = workers.stream()
                .map(worker -> seenOf(context, worker))
                .filter(queue -> !queue.isEmpty())
                .toList();
        Campaign foreseen = queues.isEmpty()
                ? context.campaign()
                : Queues.foresee(context.game(), context.vantage().campaign());
        return queues.stream()
                .flatMap(queue ->
                        IntStream.range(0, queue.size()).mapToObj(i -> view(context, queue.get(i), i + 1, foreseen)))
                .toList();
    }

    @QueryHandler
    List<QueuedView> handle(ListHeld query, QueryContext context) {
        return QueuedWork.workers(context.campaign()).stream()
                .flatMap(worker -> seenOf(context, worker).stream().limit(1))
                .filter(work -> isHeld(context.campaign(), work))
                .map(work -> view(context, work, 1, context.vantage().campaign()))
                .toList();
    }

    private static List<QueuedWork> seenOf(QueryContext context, CasterId worker) {
        return QueuedWork.of(context.campaign(), worker).stream()
                .filter(work -> context.sees(work.id()))
                .toList();
    }

    private static QueuedView view(QueryContext context, QueuedWork work, int place, Campaign foreseen) {
        Optional<Project> project = Project.ALL
                .find(foreseen, work.id().asProject())
                .filter(any -> !QueuedWork.ALL.get(foreseen, work.id()).waits());
        boolean held = isHeld(context.campaign(), work);
        Campaign then = held ? context.vantage().campaign() : foreseen;
        return new QueuedView(
                work.id(),
                work.caster(),
                place,
                context.words(work.id()),
                work.command(),
                held,
                isHeld(then, work) ? reason(context, then, work) : null,
                project.map(Project::begun).orElse(null),
                project.map(Project::endsAt).orElse(null),
                project.map(it -> it.work().receipt().cost().plus(it.work().fees()))
                        .orElse(null),
                context.seen().isSecret(work.id()));
    }

    private static boolean isHeld(Campaign campaign, QueuedWork work) {
        return QueuedWork.of(campaign, work.caster()).stream()
                        .limit(1)
                        .anyMatch(first -> first.id().equals(work.id()))
                && Bookings.isFree(campaign, work.caster());
    }

    private static String reason(QueryContext context, Campaign then, QueuedWork work) {
        return Queues.objectionTo(context.game(), context.audience().view(then), work)
                .filter(any -> !context.audience().missesWorkOf(then, Mentions.of(CasterId.class, work.command())))
                .map(Refusal::detail)
                .orElse(Planning.ASK_THE_GM);
    }
}
