package org.ledgerdemain.web.pages.table;

import java.util.Comparator;
import java.util.List;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.proposals.Proposal;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Life;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.Sheets.ListSheets;
import org.ledgerdemain.projections.proposals.ProposalViews.ForetellProposal;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.table.Action;
import org.ledgerdemain.projections.table.Card;
import org.ledgerdemain.projections.table.Cards.GetCard;
import org.ledgerdemain.projections.table.SystemTable;
import org.ledgerdemain.web.forms.Choices;
import org.ledgerdemain.web.forms.CommandForm;
import org.ledgerdemain.web.forms.Field;
import org.ledgerdemain.web.forms.FormData;
import org.ledgerdemain.web.pages.Frame;

/**
 * Everyone at the table: the reader's own casters first, then the party, then NPCs.
 *
 * @param others those out of play, and any beyond what one screen can show
 * @param toolbar the magic system's own controls for the GM
 * @param inAFight and those for a fight
 */
public record TableScreen(
        List<Card> cards, List<Sheet> others, List<Asked> proposals, List<Action> toolbar, List<Action> inAFight) {
    public static final int MOST_CARDS = 40;

    /** A proposal, with what was typed for each of its commands and, for a GM, what would come of it. */
    public record Asked(Proposal proposal, String outcome, List<Field.Group> commands) {}

    static TableScreen of(QueryContext context, Frame frame) {
        List<CasterId> own = context.reader().casters();
        List<Sheet> sheets = context.ask(new ListSheets(Paging.WIDEST)).items();
        List<Sheet> seated = sheets.stream()
                .filter(sheet -> sheet.life() == Life.ALIVE)
                .sorted(Comparator.comparing((Sheet sheet) -> !own.contains(sheet.id()))
                        .thenComparing(Sheet::npc))
                .limit(MOST_CARDS)
                .toList();
        SystemTable system = SystemTable.of(context.game());
        return new TableScreen(
                seated.stream()
                        .map(sheet -> context.ask(new GetCard(sheet.id().value())))
                        .toList(),
                Lists.minus(sheets, seated),
                frame.plays()
                        ? frame.proposals().stream()
                                .map(proposal -> asked(context, frame.json(), proposal))
                                .toList()
                        : List.of(),
                system.toolbar(context),
                system.inAFight(context));
    }

    public boolean anyoneAway() {
        return cards.stream().anyMatch(card -> card.sheet().adventuring());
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
