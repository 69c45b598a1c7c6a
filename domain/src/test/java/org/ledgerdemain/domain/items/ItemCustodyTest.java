package org.ledgerdemain.domain.items;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BORS;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Plays.member;
import static org.ledgerdemain.domain.Plays.npc;
import static org.ledgerdemain.domain.Plays.playerOf;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.items.ItemPlays.THING;
import static org.ledgerdemain.domain.items.ItemPlays.item;
import static org.ledgerdemain.domain.items.ItemPlays.use;

import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.custody.Fate;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.domain.items.ItemCustodyCommand.DestroyItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.GiveItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.HideItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.LendItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.LoseItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.RecoverItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.StealItem;

class ItemCustodyTest {
    private final Table table =
            Table.goblins().given(mage(ILSA, 1, 10), member(BORS, 0), item(ItemKind.WAND, ILSA, 5, "kindle"));

    @Test
    @DisplayName("C19: its owner gives it away, and a borrower only hands it on")
    void given() {
        table.when(playerOf(BORS), new GiveItem(THING, BORS.asParty())).thenRefused(null, "not-allowed");
        table.when(playerOf(ILSA), new LendItem(THING, BORS.asParty())).thenAccepted();
        assertThat(keeping()).isEqualTo(new Keeping(ILSA.asParty(), BORS.asParty(), null, Fate.KEPT));
        table.when(use(ILSA)).thenRefused("C19", "item-not-held");
        table.when(playerOf(BORS), new GiveItem(THING, BORS.asParty())).thenRefused(null, "not-allowed");
        table.when(playerOf(BORS), new RecoverItem(THING, null)).thenAccepted();
        table.when(playerOf(ILSA), new GiveItem(THING, BORS.asParty())).thenAccepted();
        assertThat(keeping()).isEqualTo(Keeping.of(BORS.asParty(), null));
        table.when(new GiveItem(THING, BORS.asParty())).thenRefused("C11", "already-so");
    }

    @Test
    @DisplayName("C19: a hidden item is fetched by its owner, and a stolen one is not")
    void hidden() {
        table.when(playerOf(ILSA), new HideItem(THING, "The well")).thenAccepted();
        assertThat(keeping()).isEqualTo(new Keeping(ILSA.asParty(), null, "The well", Fate.KEPT));
        table.fork().when(playerOf(ILSA), new RecoverItem(THING, null)).thenAccepted();
        table.given(new StealItem(THING, BORS.asParty()))
                .when(playerOf(ILSA), new RecoverItem(THING, null))
                .thenRefused(null, "not-allowed");
        table.when(playerOf(BORS), new RecoverItem(THING, BORS.asParty())).thenRefused(null, "not-allowed");
    }

    @Test
    @DisplayName("C19: a lost item is recovered before it changes hands, and a destroyed one never")
    void lost() {
        table.given(new LoseItem(THING))
                .when(new GiveItem(THING, BORS.asParty()))
                .thenRefused("C19", "item-out-of-reach");
        table.given(new RecoverItem(THING, BORS.asParty()));
        assertThat(keeping()).isEqualTo(new Keeping(ILSA.asParty(), BORS.asParty(), null, Fate.KEPT));
        table.given(new DestroyItem(THING));
        Stream.of(new RecoverItem(THING, null), new DestroyItem(THING), new SetCharges(THING, 1, null))
                .forEach(command -> table.when(command).thenRefused("C19", "item-gone"));
    }

    @Test
    @DisplayName("C19: a dead NPC's things leave the lists until the GM hands them on, but not what they stole")
    void deadNpc() {
        table.given(npc(ODO, "mage", 1), new RecordDeath(ILSA));
        assertThat(keeping().isADeadNpcs(table.campaign())).isFalse();
        table.given(new StealItem(THING, ODO.asParty()), new RecordDeath(ODO));
        assertThat(keeping().isADeadNpcs(table.campaign())).isFalse();
        assertThat(table.given(new GiveItem(THING, ODO.asParty())).campaign())
                .matches(campaign -> keeping().isADeadNpcs(campaign));
        table.given(new GiveItem(THING, BORS.asParty()));
        assertThat(keeping().isADeadNpcs(table.campaign())).isFalse();
    }

    private Keeping keeping() {
        return Item.ALL.get(table.campaign(), THING).keeping();
    }
}
