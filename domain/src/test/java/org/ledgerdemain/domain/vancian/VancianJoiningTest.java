package org.ledgerdemain.domain.vancian;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.orders;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.npc;
import static org.ledgerdemain.domain.vancian.VancianPlays.BOOK;
import static org.ledgerdemain.domain.vancian.VancianPlays.copy;
import static org.ledgerdemain.domain.vancian.VancianPlays.item;
import static org.ledgerdemain.domain.vancian.VancianPlays.memorize;
import static org.ledgerdemain.domain.vancian.VancianPlays.wizard;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.joining.JoiningCommand.OpeningDebt;
import org.ledgerdemain.domain.joining.JoiningCommand.SpentSlots;

class VancianJoiningTest {
    private final Table table = Table.vancian();

    @Test
    @DisplayName("C12: a Vancian caster joins with a book, copies in mind and debts, and picks the rest")
    void aVancianCasterJoinsWithA() {

        var owed = new OpeningDebt(LOAN, GUILD, coins(50), null, null, null);
        table.given(
                guild(),
                new EnterCaster(
                        wizard(ILSA, 3),
                        spells("web"),
                        spells("light", "light"),
                        spells("light"),
                        null,
                        List.of(owed),
                        null));
        assertThat(item(table, BOOK).spells()).isEqualTo(spells("web", "light"));
        assertThat(Memory.of(table.campaign(), ILSA).left())
                .containsExactly(new Copy(spell("light"), true), copy("light"));
        assertThat(table.readiness(ILSA).freePicks()).isEqualTo(orders(1));
        assertThat(table.debt(LOAN).outstanding()).isEqualTo(coins(50));
        table.when(memorize(ILSA, "web")).thenRefused("V2", "needs-rest");
    }

    @Test
    @DisplayName("C12: spent slots are for an NPC, and spells must be on the list")
    void spentSlotsAreForAnNpc() {

        List<SpentSlots> one = List.of(new SpentSlots(order(1), 1));
        table.when(new EnterCaster(wizard(ILSA, 3), null, null, null, one, null, null))
                .thenRefused(null, "invalid-field");
        table.when(new EnterCaster(wizard(ILSA, 3), spells("bless"), null, null, null, null, null))
                .thenRefused("V1", "not-on-lists");
        assertThat(table.given(new EnterCaster(npc(BRAM, "elf", 3), null, null, null, one, null, null))
                        .slotsLeft(BRAM))
                .isEqualTo("1 1 0 0 0 0");
    }

    @ParameterizedTest
    @CsvSource({"web, , , research, 25", "web, , true, study, 4", "sleep, WAND, , crafting, 11"})
    @DisplayName("C12: Vancian work that is under way goes on, and is paid for already")
    void work(String id, @Nullable ItemKind item, @Nullable Boolean mentor, String kind, int daysLeft) {
        table.given(new EnterCaster(
                wizard(ILSA, 9),
                spells("sleep"),
                null,
                null,
                null,
                null,
                new EnterCaster.OpeningWork(WORK, spell(id), item, 2, mentor, 3)));
        assertThat(table.project(WORK).work().kind().name()).isEqualTo(kind);
        assertThat(table.project(WORK).endsAt()).isEqualTo(GameTime.dawnOf(1 + daysLeft));
        assertThat(table.purse(ILSA)).isEqualTo(RICH);
    }
}
