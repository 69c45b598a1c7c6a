package org.ledgerdemain.web.pages.casters;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Life;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.casters.KnownSpells;
import org.ledgerdemain.projections.casters.KnownSpells.ListKnownSpells;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.Sheets.GetSheet;
import org.ledgerdemain.projections.casters.Sheets.ListSheets;
import org.ledgerdemain.projections.casters.SystemSheet;
import org.ledgerdemain.projections.casters.Tag;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.web.pages.Recent;
import org.ledgerdemain.web.pages.table.TableScreen;

/**
 * All that the ledger knows of one caster.
 *
 * @param heldReady such as "2 of 3 memorized"
 */
public record CasterPage(
        Sheet sheet,
        @Nullable String heldReady,
        List<KnownSpells.KnownSpell> spells,
        Function<SpellId, List<Tag>> spellTags,

        Recent<Downtime.ProjectView> projects,
        List<Downtime.AttemptsView> attempts,
        Holdings holdings) {
    static List<CasterPage> ofTheParty(QueryContext context, Predicate<CasterId> wanted) {
        return context.ask(new ListSheets(Paging.WIDEST)).items().stream()
                .filter(sheet -> sheet.life() == Life.ALIVE && !sheet.npc() && wanted.test(sheet.id()))
                .limit(TableScreen.MOST_CARDS)
                .map(sheet -> {
                    QueryContext handout = context.asHandedTo(sheet.id());
                    return of(handout, handout.ask(new GetSheet(sheet.id().value())), false);
                })
                .toList();
    }

    static CasterPage of(QueryContext context, Sheet sheet, boolean all) {
        CasterId caster = sheet.id();
        SystemSheet system = SystemSheet.of(context.game());
        return new CasterPage(
                sheet,
                system.heldReady(context.seen(), sheet).orElse(null),
                context.ask(new ListKnownSpells(caster.value(), Paging.WIDEST))
                        .page()
                        .items(),
                system.spellTags(context.seen(), sheet),
                Recent.projects(context, caster, all),
                Downtime.attempts(context.seen(), caster),
                Holdings.of(context, caster.value(), all));
    }
}
