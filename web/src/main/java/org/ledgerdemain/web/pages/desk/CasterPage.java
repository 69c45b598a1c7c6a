package org.ledgerdemain.web.pages.desk;

import java.util.List;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Life;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.ScrollStatus;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.SpellsOf;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.journal.LineRow;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.scrolls.Scrolls;
import org.ledgerdemain.projections.story.Figure;
import org.ledgerdemain.web.pages.Recent;
import org.ledgerdemain.web.pages.table.TableScreen;

/** All that the ledger knows of one caster. */
public record CasterPage(
        Sheet sheet,
        List<SpellsOf.KnownSpell> spells,
        Recent<Debts.DebtView> debts,
        Recent<Downtime.ProjectView> projects,
        List<Downtime.AttemptsView> attempts,
        List<Scrolls.ScrollView> scrolls,
        PurseChart chart) {
    static List<CasterPage> ofTheParty(Reading reading) {
        return Sheet.all(Paging.WIDEST).read(reading).items().stream()
                .filter(sheet -> sheet.life() == Life.ALIVE && !sheet.npc())
                .limit(TableScreen.MOST_CARDS)
                .map(sheet -> of(reading, sheet.id().value(), false))
                .toList();
    }

    static CasterPage of(Reading reading, String id, boolean all) {
        CasterId caster = reading.caster(id);
        Sheet sheet = Sheet.of(id).read(reading);
        return new CasterPage(
                sheet,
                new SpellsOf(id, Paging.WIDEST).read(reading).page().items(),
                Recent.debts(reading, caster, all),
                Recent.projects(reading, caster, all),
                Downtime.attempts(reading.seen(), caster),
                new Scrolls(id, Paging.WIDEST).read(reading).items(),
                PurseChart.of(
                        LineRow.seen(reading, Figure.purse(caster), 0)
                                .map(Row::body)
                                .toList(),
                        reading.now(),
                        sheet.purse().value()));
    }

    /** Whether the caster studies from scrolls, and has this spell on none that is safe and legible. */
    public boolean lacksScrollOf(SpellId spell) {
        return sheet.studied() != null
                && scrolls.stream()
                        .noneMatch(it -> it.status() == ScrollStatus.KEPT
                                && Boolean.TRUE.equals(it.readable())
                                && it.spells().contains(spell));
    }
}
