package org.ledgerdemain.domain.vancian;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BORS;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.member;
import static org.ledgerdemain.domain.Plays.option;
import static org.ledgerdemain.domain.Plays.playerOf;
import static org.ledgerdemain.domain.Plays.turns;
import static org.ledgerdemain.domain.vancian.VancianPlays.THING;
import static org.ledgerdemain.domain.vancian.VancianPlays.find;
import static org.ledgerdemain.domain.vancian.VancianPlays.item;
import static org.ledgerdemain.domain.vancian.VancianPlays.memorize;
import static org.ledgerdemain.domain.vancian.VancianPlays.pick;
import static org.ledgerdemain.domain.vancian.VancianPlays.priest;
import static org.ledgerdemain.domain.vancian.VancianPlays.terms;
import static org.ledgerdemain.domain.vancian.VancianPlays.use;
import static org.ledgerdemain.domain.vancian.VancianPlays.wizard;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Effect;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.custody.Fate;
import org.ledgerdemain.domain.custody.Handover;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemCustodyCommand.GiveItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.LendItem;
import org.ledgerdemain.domain.items.ItemEvent.ItemMoved;
import org.ledgerdemain.domain.items.ItemEvent.ItemUsed;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.vancian.VancianEvent.WritingRead;

class WritingsTest {
    private final Table table = Table.vancian()
            .given(
                    wizard(ILSA, 3),
                    pick(ILSA, "read-magic"),
                    pick(ILSA, "shield"),
                    memorize(ILSA, "read-magic", "shield"),
                    priest(ODO, 1),
                    member(BORS, 0));

    @Test
    @DisplayName("V7: an arcane scroll needs Read Magic, once for each reader")
    void anArcaneScrollNeedsReadMagic() {

        table.given(find(ILSA, ItemKind.SCROLL, "knock", "knock"), cast(ILSA, "shield"))
                .when(use(ILSA))
                .thenRefused("V7", "needs-read-magic");
        table.when(cast(ILSA, "read-magic")).thenIncludes(new WritingRead(ILSA, THING));
        table.given(days(9), use(ILSA), wizard(BRAM, 1), new GiveItem(THING, BRAM.asParty()))
                .when(use(BRAM))
                .thenRefused("V7", "needs-read-magic");
        table.given(new GiveItem(THING, ILSA.asParty()), use(ILSA));
    }

    @Test
    @DisplayName("V7: what is handed over while the spell runs is read, and no later")
    void whatIsHandedOverWhileThe() {

        table.given(cast(ILSA, "read-magic"))
                .fork()
                .when(find(ILSA, ItemKind.SCROLL, "knock"))
                .thenIncludes(new WritingRead(ILSA, THING));
        table.given(find(BORS, ItemKind.BOOK, "knock"))
                .fork()
                .when(new LendItem(THING, ILSA.asParty()))
                .thenIncludes(new WritingRead(ILSA, THING));
        table.given(turns(1), new LendItem(THING, ILSA.asParty()));
        assertThat(Writings.unread(table.campaign(), table.sheet(ILSA)))
                .extracting(Item::id)
                .containsExactly(THING);
    }

    @Test
    @DisplayName("V7: copying is off at first, and then takes 500 gp and a day for each order")
    void copyingIsOffAtFirstAnd() {

        table.given(find(ILSA, ItemKind.BOOK, "knock", "fly"))
                .when(copying("knock"))
                .thenRefused("V7", "copying-not-allowed");
        table.given(option("copying", true)).when(copying("knock")).thenRefused("V7", "needs-read-magic");
        assertThat(sources()).isEmpty();
        table.given(cast(ILSA, "read-magic")).when(copying("web")).thenRefused("V7", "spell-not-written");
        assertThat(sources()).containsExactly(THING);
        table.when(playerOf(ILSA), copying("knock")).thenAccepted();
        assertThat(terms(table, WORK)).containsExactly(1_000L, 2L);
        table.when(days(2)).thenIncludes(new SpellLearned(ILSA, spell("knock"), Learning.COPYING));
        assertThat(item(table, THING).spells()).isEqualTo(spells("knock", "fly"));
        assertThat(table.purse(ILSA)).isEqualTo(RICH - 1_000);
        table.given(option("copying", false));
        assertThat(sources()).isEmpty();
    }

    @Test
    @DisplayName("V7: a copied spell vanishes from a scroll, and nothing is copied from a wand")
    void aCopiedSpellVanishesFromA() {

        table.given(option("copying", true), cast(ILSA, "read-magic"));
        table.fork()
                .given(find(ILSA, ItemKind.WAND, "knock"))
                .when(copying("knock"))
                .thenRefused("V7", "spell-not-written");
        table.fork()
                .given(find(ILSA, ItemKind.SCROLL, "knock"))
                .when(copying("knock"))
                .thenIncludes(new ItemMoved(THING, Handover.USED, null, null));
        table.given(find(ILSA, ItemKind.SCROLL, "knock", "fly"), copying("knock"));
        assertThat(item(table, THING).spells()).isEqualTo(spells("fly"));
        assertThat(item(table, THING).keeping().fate()).isEqualTo(Fate.KEPT);
    }

    @ParameterizedTest
    @CsvSource({
        "SCROLL, odo, cure-serious-wounds,",
        "SCROLL, ilsa, bless, item-of-another-kind",
        "SCROLL, odo, knock, item-of-another-kind",
        "SCROLL, bors, bless, item-needs-a-caster",
        "SCROLL, bors,,",
        "WAND, ilsa, fire-ball,",
        "WAND, odo, fire-ball, item-of-another-kind",
        "WAND, odo,,",
        "WAND, bors, fire-ball, item-needs-a-caster",
        "STAFF, odo, fire-ball,",
        "STAFF, bors, bless, item-needs-a-caster",
        "ROD, bors, knock,",
        "POTION, bors, knock,",
        "OTHER, bors, bless,"
    })
    @DisplayName("V10: who can use what, whatever their level")
    void users(ItemKind kind, String user, @Nullable String id, @Nullable String refusal) {
        var who = new CasterId(user);
        Table.Result result =
                table.given(id == null ? find(who, kind) : find(who, kind, id)).when(use(who));
        if (refusal == null) {
            assertThat(result.thenAccepted().events()).anyMatch(ItemUsed.class::isInstance);
        } else {
            result.thenRefused("V10", refusal);
        }
    }

    @Test
    @DisplayName("V10: an item casts at the lowest level of a class that has its spell")
    void anItemCastsAtTheLowest() {

        table.given(find(ILSA, ItemKind.WAND, "levitate"), use(ILSA), turns(8));
        assertThat(Effect.ALL.open(table.campaign())).hasSize(1);
        assertThat(Effect.ALL.open(table.given(turns(1)).campaign())).isEmpty();
    }

    private static BeginCopying copying(String id) {
        return new BeginCopying(WORK, ILSA, THING, spell(id));
    }

    private List<ItemId> sources() {
        return Writings.toCopyFrom(table.campaign(), table.sheet(ILSA)).stream()
                .map(Item::id)
                .toList();
    }
}
