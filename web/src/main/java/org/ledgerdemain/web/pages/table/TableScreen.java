package org.ledgerdemain.web.pages.table;

import java.util.Comparator;
import java.util.List;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Life;
import org.ledgerdemain.domain.clock.Agenda;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.casters.AtHand;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.downtime.DueItem;
import org.ledgerdemain.projections.proposals.Proposal;
import org.ledgerdemain.web.forms.Choices;
import org.ledgerdemain.web.forms.CommandForm;
import org.ledgerdemain.web.forms.Field;
import org.ledgerdemain.web.forms.Typed;

/**
 * Everyone at the table: the reader's own casters first, then the party, then NPCs.
 *
 * @param others those out of play, and any beyond what one screen can show
 */
public record TableScreen(List<Card> cards, List<Sheet> others, List<Asked> proposals) {
    public static final int MOST_CARDS = 40;

    /** A proposal, with what was typed for each of its commands and, for a GM, what would come of it. */
    public record Asked(Proposal proposal, String outcome, List<Field.Group> commands) {}

    static TableScreen of(Reading reading, List<Proposal> proposals, Json json) {
        Author reader = reading.audience().reader();
        List<CasterId> own = reader.casters();
        List<Sheet> sheets = Sheet.all(Paging.WIDEST).read(reading).items();
        List<Sheet> seated = sheets.stream()
                .filter(sheet -> sheet.life() == Life.ALIVE)
                .sorted(Comparator.comparing((Sheet sheet) -> !own.contains(sheet.id()))
                        .thenComparing(Sheet::npc))
                .limit(MOST_CARDS)
                .toList();
        List<DueItem> rolls = DueItem.all(reading).stream()
                .filter(due -> due.kind() == Agenda.DueKind.ROLL && due.waiting())
                .toList();
        var choices = new Choices(reading, true);
        return new TableScreen(
                seated.stream()
                        .map(sheet -> new Card(
                                sheet,
                                AtHand.of(reading, sheet.id()),
                                rolls.stream()
                                        .filter(due ->
                                                due.party().equals(sheet.id().asParty()))
                                        .toList()))
                        .toList(),
                Lists.minus(sheets, seated),
                proposals.stream()
                        .map(proposal -> new Asked(
                                proposal,
                                reader.isGm() ? proposal.asItWouldRead(reading.game(), reading.whole(), reader) : "",
                                proposal.commands().stream()
                                        .map(command -> CommandForm.of(
                                                        choices,
                                                        json,
                                                        Typed.from(json.wire().valueToTree(command)))
                                                .fields())
                                        .toList()))
                        .toList());
    }

    public boolean anyoneAway() {
        return cards.stream().anyMatch(card -> card.sheet().adventuring());
    }
}
