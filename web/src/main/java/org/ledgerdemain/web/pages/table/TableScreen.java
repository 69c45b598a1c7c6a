package org.ledgerdemain.web.pages.table;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.proposals.Proposal;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Life;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.projections.money.Purses.ListPurses;
import org.ledgerdemain.projections.money.Purses.PurseView;
import org.ledgerdemain.projections.proposals.ProposalViews.ForetellProposal;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.table.Card;
import org.ledgerdemain.projections.table.Cards.GetCard;
import org.ledgerdemain.projections.table.Cards.GetKit;
import org.ledgerdemain.projections.table.Controls;
import org.ledgerdemain.projections.table.Kit;
import org.ledgerdemain.web.forms.Choices;
import org.ledgerdemain.web.forms.CommandForm;
import org.ledgerdemain.web.forms.Field;
import org.ledgerdemain.web.forms.FormData;
import org.ledgerdemain.web.pages.Frame;

/**
 * Everyone at the table: the reader's own casters first, then the party, then NPCs.
 *
 * @param others those out of play, and any beyond what one screen can show
 * @param members the living members, the reader's own first
 * @param controls a GM's
 * @param strip all that is running, for a GM; for the others, what is on no card
 */
public record TableScreen(
        List<Card> cards,
        List<MemberCard> members,
        List<PurseView> funds,
        List<PurseView> others,
        List<Asked> proposals,
        @Nullable Controls controls,
        List<Kit.Running> strip) {
    public static final int MOST_CARDS = 40;

    /** A proposal, with what was typed for each of its commands and, for a GM, what would come of it. */
    public record Asked(Proposal proposal, String outcome, List<Field.Group> commands) {}

    /** One of the party who casts no spells. */
    public record MemberCard(PurseView member, Kit kit) {}

    static TableScreen of(QueryContext context, Frame frame) {
        List<CasterId> own = context.reader().casters();
        List<PurseView> all = context.ask(new ListPurses(Paging.WIDEST)).items();
        List<PurseView> seated = all.stream()
                .filter(it -> it.life() == Life.ALIVE)
                .sorted(Comparator.comparing((PurseView it) -> !own.contains(it.id()))
                        .thenComparing(PurseView::npc))
                .limit(MOST_CARDS)
                .toList();
        Function<PurseHolder.Kind, Stream<PurseView>> ofKind =
                kind -> seated.stream().filter(it -> it.kind() == kind);
        return new TableScreen(
                ofKind.apply(PurseHolder.Kind.CASTER)
                        .map(it -> context.ask(new GetCard(it.id().value())))
                        .toList(),
                ofKind.apply(PurseHolder.Kind.MEMBER)
                        .map(it -> new MemberCard(
                                it, context.ask(new GetKit(it.id().value()))))
                        .toList(),
                ofKind.apply(PurseHolder.Kind.FUND).toList(),
                Lists.minus(all, seated),
                frame.plays()
                        ? frame.proposals().stream()
                                .map(proposal -> asked(context, frame.json(), proposal))
                                .toList()
                        : List.of(),
                frame.directs() ? Controls.of(context) : null,
                Kit.Running.of(context, null).stream()
                        .filter(it -> frame.isGm() || it.effect().caster() == null)
                        .toList());
    }

    public boolean isEmpty() {
        return cards.isEmpty() && members.isEmpty() && funds.isEmpty();
    }

    public boolean anyoneAway() {
        return cards.stream().anyMatch(card -> card.sheet().adventuring())
                || members.stream().anyMatch(card -> card.member().adventuring());
    }

    private static Asked asked(QueryContext context, Json json, Proposal proposal) {
        var choices = new Choices(context, true);
        return new Asked(
                proposal,
                context.reader().isGm() ? context.ask(new ForetellProposal(proposal)) : "",
                proposal.commands().stream()
                        .map(command -> CommandForm.of(
                                        choices, json, FormData.from(json.wire().valueToTree(command)))
                                .fields())
                        .toList());
    }
}
