package org.ledgerdemain.projections.money;

import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Life;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.money.Share;
import org.ledgerdemain.domain.money.TreasureSplit;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** The purses of casters, members and funds. */
public final class Purses implements QueryHandlers {
    public record ListPurses(Paging paging) implements Query<Page<PurseView>> {}

    public record GetPurse(String holder) implements Query<PurseView> {}

    /** The shares of the last treasure, for those who can still take one. With none, a share each for the party. */
    public record GetUsualShares() implements Query<UsualShares> {}

    /**
     * A caster, a member or a fund, with what is in their purse.
     *
     * @param hidden whether they are kept from the players
     */
    public record PurseView(
            CasterId id,
            String name,
            PurseHolder.Kind kind,
            Coins purse,
            Life life,
            boolean adventuring,
            boolean npc,
            boolean hidden) {}

    /** What the form for a treasure offers. */
    public record UsualShares(
            Map<CasterId, Share> shares, @Nullable CasterId remainder) {}

    @QueryHandler
    Page<PurseView> handle(ListPurses query, QueryContext context) {
        return query.paging()
                .of(
                        PurseHolder.all(context.campaign()).toList(),
                        holder -> context.sees(holder.id()),
                        holder -> view(context.seen(), holder.id()));
    }

    @QueryHandler
    PurseView handle(GetPurse query, QueryContext context) {
        return view(context.seen(), context.holder(query.holder()));
    }

    @QueryHandler
    UsualShares handle(GetUsualShares query, QueryContext context) {
        Campaign campaign = context.campaign();
        Predicate<CasterId> canTake = id ->
                context.sees(id) && PurseHolder.find(campaign, id).orElseThrow().isAlive();
        Optional<TreasureSplit> last =
                TreasureSplit.last(campaign).filter(any -> context.reader().isGm());
        var shares = new HashMap<>(last.map(TreasureSplit::shares)
                .orElseGet(() -> Person.party(campaign).collect(toMap(Person::id, person -> new Share("1")))));
        shares.keySet().removeIf(canTake.negate());
        return new UsualShares(
                shares, last.map(TreasureSplit::remainder).filter(canTake).orElse(null));
    }

    public static PurseView view(SeenCampaign seen, CasterId id) {
        PurseHolder holder = PurseHolder.find(seen.campaign(), id).orElseThrow();
        return new PurseView(
                id,
                holder.name(),
                holder.kind(),
                Purse.of(seen.campaign(), id),
                holder.life(),
                holder instanceof Person person && person.adventuring(),
                holder.npc(),
                seen.isSecret(id));
    }
}
