package org.ledgerdemain.projections.casters;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.casters.Apprenticeship;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Readiness;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.rows.Shelf;

/** The stored part of a caster's sheet. */
public record SheetRow(
        Caster caster,

        Coins purse,
        Slots slots,
        Readiness readiness,
        @Nullable CasterId master) {
    public static Shelf<SheetRow> shelf(Game game) {
        return Shelf.ofState("sheets", SheetRow.class, campaign -> all(game, campaign));
    }

    public static Stream<Row<SheetRow>> all(Game game, Campaign campaign) {
        return Caster.ALL.all(campaign).stream()
                .map(caster -> new Row<>(Caster.ALL.placeOf(campaign, caster.id()), of(game, campaign, caster)));
    }

    static SheetRow of(Game game, Campaign campaign, Caster caster) {
        return new SheetRow(
                caster,
                Purse.of(campaign, caster.id()),
                Slots.of(campaign, caster.id()),
                game.system().readiness(campaign, caster),
                Apprenticeship.masterOf(campaign, caster.id()).orElse(null));
    }
}
