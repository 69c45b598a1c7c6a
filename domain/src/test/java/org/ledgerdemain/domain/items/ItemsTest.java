package org.ledgerdemain.domain.items;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.ledgerdemain.domain.Faults.assertFault;
import static org.ledgerdemain.domain.Names.BORS;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.member;
import static org.ledgerdemain.domain.Plays.playerOf;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.items.ItemPlays.THING;
import static org.ledgerdemain.domain.items.ItemPlays.item;
import static org.ledgerdemain.domain.items.ItemPlays.use;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.castingScroll;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.Effect;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.custody.Handover;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.items.ItemCustodyCommand.GiveItem;
import org.ledgerdemain.domain.items.ItemEvent.ChargesCounted;
import org.ledgerdemain.domain.items.ItemEvent.ItemMoved;
import org.ledgerdemain.domain.items.ItemEvent.ItemUsed;
import org.ledgerdemain.domain.rulebook.DefineSpell;
import org.ledgerdemain.domain.rulebook.SpellDuration;
import org.ledgerdemain.domain.scrolls.CastFromScroll;
import org.ledgerdemain.domain.scrolls.FightCommand.BeginFight;

class ItemsTest {
    private final Table table = Table.goblins().given(mage(ILSA, 1, 10), member(BORS, 0));

    @Test
    @DisplayName("C19: a use takes a charge and no slot, and with none left it is refused")
    void charges() {
        table.given(item(ItemKind.WAND, BORS, 2, "kindle"))
                .when(playerOf(BORS), use(BORS))
                .then(new ItemUsed(THING, BORS, spell("kindle"), 1), new SpellCast(BORS, spell("kindle"), false));
        assertThat(table.given(use(BORS)).when(use(BORS)).thenRefused("C19", "too-few-charges"))
                .doesNotContainPattern("\\d");
        table.whenOverridden(use(BORS)).thenAccepted();
        assertThat(thing().charges()).isZero();
    }

    @Test
    @DisplayName("C19: a spell takes what the item says, and an item with no count never runs out")
    void costs() {
        var costs = List.of(new ChargeCost(spell("fire-burst"), 3), new ChargeCost(spell("spark"), 0));
        Function<Integer, PlaceItem> staff = charges -> new PlaceItem(
                THING,
                "Staff",
                ItemKind.STAFF,
                ILSA.asParty(),
                charges,
                null,
                spells("spark", "kindle", "fire-burst"),
                null,
                null,
                null,
                null,
                costs);
        table.fork().given(staff.apply(null), use(ILSA, "fire-burst"), use(ILSA, "fire-burst"));
        table.given(staff.apply(5), use(ILSA, "fire-burst"))
                .when(use(ILSA, "fire-burst"))
                .thenRefused("C19", "too-few-charges");
        table.given(use(ILSA, "kindle"), use(ILSA, "kindle"), use(ILSA, "spark"));
        assertThat(thing().charges()).isZero();
        table.when(use(ILSA)).thenRefused(null, "invalid-field");
        table.when(use(ILSA, "rust")).thenRefused("C19", "spell-not-in-item");
    }

    @Test
    @DisplayName("C19: a potion is used up, and what it does runs on")
    void potion() {
        table.given(
                new PlaceItem(
                        THING,
                        "Speed",
                        ItemKind.POTION,
                        BORS.asParty(),
                        null,
                        null,
                        null,
                        "Quick.",
                        new SpellDuration("3 turns + 1 per level"),
                        null,
                        null,
                        null),
                use(BORS));
        assertThat(Effect.ALL.open(table.campaign()))
                .extracting(it -> it.id().withItsCaster(table.campaign()), Effect::ends)
                .containsExactly(tuple("Bors's Speed", new GameTime(1, 0, 40)));
        table.when(use(BORS)).thenRefused("C19", "item-gone");
    }

    @Test
    @DisplayName("C19: only the spell that is cast vanishes from a scroll, and the last one takes the scroll")
    void spellBySpell() {
        table.given(item(ItemKind.SCROLL, ILSA, null, "kindle", "fire-burst", "kindle"), use(ILSA, "kindle"));
        assertThat(thing().spells()).isEqualTo(spells("fire-burst", "kindle"));
        table.given(use(ILSA, "fire-burst"))
                .when(use(ILSA))
                .thenIncludes(new ItemMoved(THING, Handover.USED, null, null));
        assertThat(table.slotsLeft(ILSA)).isEqualTo("1 0 0 0 0 0");
        assertFault("spells", () -> item(ItemKind.SCROLL, ILSA, null, "a", "b", "c", "d", "e", "f", "g", "h"));
        assertFault("charges", () -> item(ItemKind.SCROLL, ILSA, 2, "kindle"));
    }

    @Test
    @DisplayName("C19: a scroll's reader needs the spell's list or, under study scrolls, its class")
    void reader() {
        table.given(item(ItemKind.SCROLL, ILSA, null, "mend-wounds"))
                .when(use(ILSA))
                .thenRefused("C19", "not-on-lists");
        table.given(new GiveItem(THING, BORS.asParty())).when(use(BORS)).thenRefused("C19", "cannot-read-scroll");
        Table.scrolls()
                .given(magicUser(ILSA, 1), item(ItemKind.SCROLL, ILSA, null, "bless", "sleep"), use(ILSA, "sleep"))
                .when(use(ILSA))
                .thenRefused("S10", "scroll-of-other-class");
    }

    @Test
    @DisplayName("G12: a scroll counts as a book for as long as it holds the spell")
    void aBook() {
        table.given(item(ItemKind.SCROLL, ILSA, null, "rust", "kindle"));
        assertThat(table.fork()
                        .given(attempt(ILSA, "rust").begin())
                        .receipt(WORK)
                        .roll())
                .contains(new Term("G12", "scroll", 2, "thing"));
        assertThat(table.given(use(ILSA, "rust"), attempt(ILSA, "rust").begin())
                        .receipt(WORK)
                        .roll())
                .noneMatch(term -> term.rule().equals("G12"));
    }

    @Test
    @DisplayName("C17: an item casts at its own level, by default the lowest that can cast the spell")
    void level() {
        // Hold Person lasts 6 turns + 1 per level, and a magic-user reaches it at level 5.
        Table scrolls = Table.scrolls()
                .given(
                        magicUser(ILSA, 11),
                        item(ItemKind.WAND, ILSA, null, "hold-person"),
                        use(ILSA),
                        castingScroll(scroll("spare"), ILSA, "hold-person"),
                        new CastFromScroll(ILSA, scroll("spare"), null),
                        new PlaceItem(
                                new ItemId("rod"),
                                "Rod",
                                ItemKind.ROD,
                                ILSA.asParty(),
                                null,
                                null,
                                spells("hold-person"),
                                null,
                                null,
                                8,
                                null,
                                null),
                        UseItem.of(ILSA, new ItemId("rod"), null));
        assertThat(Effect.ALL.open(scrolls.campaign()))
                .extracting(it -> it.start().turns().value())
                .containsExactly(11, 11, 14);
    }

    @Test
    @DisplayName(
            "C17: under Goblins & Greatswords that level is a mage's, or a cleric's where a cleric may have the spell sooner")
    void whoseTable() {
        // A mage reaches order 4 at level 7, and a cleric at level 6.
        for (String list : List.of("mind", "divine")) {
            table.given(
                    new DefineSpell(
                            spell(list),
                            list,
                            order(4),
                            List.of(list),
                            null,
                            null,
                            null,
                            null,
                            null,
                            new SpellDuration("1 turn per level"),
                            null),
                    item(ItemKind.WAND, BORS, null, list).withId(list),
                    UseItem.of(BORS, new ItemId(list), null));
        }
        assertThat(Effect.ALL.open(table.campaign()))
                .extracting(it -> it.start().turns().value())
                .containsExactly(7, 6);
    }

    @Test
    @DisplayName("C19: using an item is the deed of a round")
    void aRound() {
        table.given(item(ItemKind.WAND, BORS, null, "kindle"), new BeginFight(null), use(BORS))
                .when(use(BORS))
                .thenRefused("S5", "round-spent");
    }

    @Test
    @DisplayName("C19: the GM counts the charges anew, or lets the players know them")
    void counted() {
        table.given(item(ItemKind.WAND, BORS, 3, "kindle"), use(BORS));
        assertThat(thing().asPlayersKnowIt().charges()).isNull();
        table.when(new SetCharges(THING, null, true)).then(new ChargesCounted(THING, 2, true));
        assertThat(thing().asPlayersKnowIt().charges()).isEqualTo(2);
        table.when(new SetCharges(THING, 2, true)).thenRefused("C11", "already-so");
        table.when(new SetCharges(THING, 9, null)).then(new ChargesCounted(THING, 9, false));
        table.given(
                item(ItemKind.POTION, BORS, null).withId("potion"),
                item(ItemKind.ROD, BORS, null).withId("rod"));
        table.when(new SetCharges(new ItemId("potion"), 2, null)).thenRefused("C19", "item-has-no-charges");
        table.when(new SetCharges(new ItemId("rod"), null, true)).thenRefused("C19", "item-has-no-charges");
    }

    @Test
    @DisplayName("C19: a player's preview does not tell that an item is empty")
    void byTrying() {
        table.given(item(ItemKind.WAND, BORS, 0, "kindle"));
        Function<Author, Outcome> preview =
                author -> Clerk.preview(table.game(), table.timeline(), author, Instruction.of(use(BORS)));
        assertThat(preview.apply(playerOf(BORS))).isInstanceOf(Outcome.Accepted.class);
        assertThat(preview.apply(Table.GM)).isInstanceOf(Outcome.Refused.class);
        table.when(playerOf(BORS), use(BORS)).thenRefused("C19", "too-few-charges");
        table.given(new SetCharges(THING, null, true));
        assertThat(preview.apply(playerOf(BORS))).isInstanceOf(Outcome.Refused.class);
    }

    private Item thing() {
        return Item.ALL.get(table.campaign(), THING);
    }
}
