package org.ledgerdemain.domain.vancian;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.NEXT;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.number;
import static org.ledgerdemain.domain.Plays.playerOf;
import static org.ledgerdemain.domain.Plays.spendDownTo;
import static org.ledgerdemain.domain.vancian.VancianPlays.BOOK;
import static org.ledgerdemain.domain.vancian.VancianPlays.THING;
import static org.ledgerdemain.domain.vancian.VancianPlays.item;
import static org.ledgerdemain.domain.vancian.VancianPlays.pick;
import static org.ledgerdemain.domain.vancian.VancianPlays.terms;
import static org.ledgerdemain.domain.vancian.VancianPlays.use;
import static org.ledgerdemain.domain.vancian.VancianPlays.wizard;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.downtime.PauseProject;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.items.ItemEvent;
import org.ledgerdemain.domain.items.ItemEvent.ChargesCounted;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.research.Odds;
import org.ledgerdemain.domain.research.Quote;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchFailed;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchSucceeded;
import org.ledgerdemain.domain.research.WinningRolls;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.vancian.WorkEvent.CraftingSettled;

class RolledWorkTest {
    private static final ProjectId MAKING = new ProjectId("thing");

    private final Table table = Table.vancian().given(wizard(ILSA, 9), pick(ILSA, "fire-ball"));

    @Test
    @DisplayName("V8: research at order 2 takes 2,000 gp and 28 days; 85 succeeds and 86 fails")
    void researchAtOrderTakesGpAnd() {

        table.when(playerOf(ILSA), research("web", null)).thenAccepted();
        assertThat(terms(table, WORK)).containsExactly(2_000L, 28L);
        assertThat(table.game().system().winningRolls(table.project(WORK))).contains(new WinningRolls(100, 1, 85));
        table.given(days(28))
                .fork()
                .when(playerOf(ILSA), new RollAttempt(WORK, 85))
                .thenIncludes(
                        new ResearchSucceeded(WORK, ILSA, spell("web")),
                        new ItemEvent.SpellWritten(BOOK, spell("web")));
        table.rolling(sides -> sides - 14)
                .when(new RollAttempt(WORK, null))
                .thenIncludes(new ResearchFailed(WORK, ILSA, spell("web"), 0));
        assertThat(table.purse(ILSA)).isEqualTo(RICH - 2_000);
        assertThat(table.known(ILSA)).doesNotContainKey(spell("web"));
    }

    @Test
    @DisplayName("V8: only the GM sets a chance, and only a lower one")
    void onlyTheGmSetsAChance() {

        table.when(playerOf(ILSA), research("web", 40)).thenRefused(null, "not-allowed");
        table.when(research("web", 86)).thenRefused("V8", "chance-too-high");
        assertThat(table.fork().given(research("web", 85)).receipt(WORK).roll())
                .containsExactly(Term.of("V8", "base", 85));
        assertThat(table.given(research("web", 40)).receipt(WORK).roll())
                .containsExactly(Term.of("V8", "base", 85), Term.of("V8", "set-by-the-gm", -45));
    }

    @Test
    @DisplayName("V8: the spell must be new, on the list and within reach, but needs no blank")
    void theSpellMustBeNewOn() {

        table.when(research("fire-ball", null)).thenRefused("V8", "spell-already-known");
        table.when(research("bless", null)).thenRefused("V8", "not-on-lists");
        table.when(research("geas", null)).thenRefused("V8", "order-too-high");
        table.given(pick(ILSA, "teleport"), research("cloudkill", null))
                .when(new BeginResearch(NEXT, ILSA, spell("web"), null))
                .thenRefused("C5", "already-booked");
        table.given(new PauseProject(WORK))
                .when(new BeginResearch(NEXT, ILSA, spell("cloudkill"), null))
                .thenRefused("C5", "research-under-way");
    }

    @Test
    @DisplayName("V8: the planner gives the exact odds, and what success costs on average")
    void thePlannerGivesTheExactOdds() {

        Quote quote = table.plan(research("web", 80)).quotes().get(0);
        assertThat(quote.odds()).isEqualTo(new Odds(80, 20, 0));
        assertThat(List.of(
                        quote.expected().attempts(),
                        quote.expected().money(),
                        quote.expected().days()))
                .containsExactly(1.25, 2_500.0, 35.0);
        assertThat(table.given(spendDownTo(ILSA, 1_000))
                        .plan(craft(ItemKind.WAND, 20))
                        .quotes())
                .extracting(Quote::shortBy)
                .containsExactly(coins(29_000));
    }

    @Test
    @DisplayName("V9: a scroll of order 3 takes 1,500 gp and 21 days, and its maker can read it")
    void aScrollOfOrderTakesGp() {

        table.when(playerOf(ILSA), craft(ItemKind.SCROLL, null)).thenAccepted();
        assertThat(terms(table, MAKING)).containsExactly(1_500L, 21L);
        table.given(days(21))
                .fork()
                .when(new RollAttempt(MAKING, 86))
                .then(new DieRolled(ILSA, 100, 86, DiceSource.TYPED), new CraftingSettled(MAKING, ILSA, false));
        table.given(new RollAttempt(MAKING, 85), use(ILSA));
        assertThat(THING.inWords(table.campaign())).isEqualTo("Scroll of Fire Ball");
        assertThat(table.project(MAKING).status()).isEqualTo(ProjectStatus.SUCCEEDED);
    }

    @Test
    @DisplayName("V9: a wand with 20 charges of it takes 30,000 gp and 420 days")
    void aWandWithChargesOfIt() {

        assertThat(terms(table.given(craft(ItemKind.WAND, 20)), MAKING)).containsExactly(30_000L, 420L);
        assertThat(table.purse(ILSA)).isEqualTo(RICH - 30_000);
        table.when(BeginCrafting.of(new ItemId("more"), ILSA, ItemKind.ROD, spell("fire-ball"), null))
                .thenRefused("C5", "already-booked");
        table.given(days(420)).when(new RollAttempt(MAKING, 1)).thenIncludes(new ChargesCounted(THING, 20, true));
        assertThat(item(table, THING).spells()).isEqualTo(spells("fire-ball"));
    }

    @Test
    @DisplayName("V9: it takes level 9 and a spell that the maker can cast; scrolls have their own level")
    void itTakesLevelAndASpell() {

        table.when(BeginCrafting.of(THING, ILSA, ItemKind.WAND, spell("web"), null))
                .thenRefused("V9", "spell-not-known");
        table.given(new ChangeLevel(ILSA, 8)).when(craft(ItemKind.SCROLL, 2)).thenRefused("V9", "level-too-low");
        table.given(number("scroll-level", 3))
                .when(craft(ItemKind.POTION, null))
                .thenRefused("V9", "level-too-low");
        assertThat(Stream.of(2, 3).map(level -> BeginCrafting.isOpenTo(Rulebook.of(table.campaign()), level)))
                .containsExactly(false, true);
        table.fork()
                .given(new ChangeLevel(ILSA, 4))
                .when(craft(ItemKind.SCROLL, 2))
                .thenRefused("V9", "order-too-high");
        table.given(craft(ItemKind.SCROLL, 2), days(42), new RollAttempt(MAKING, 1));
        assertThat(item(table, THING).spells()).isEqualTo(spells("fire-ball", "fire-ball"));
    }

    @Test
    @DisplayName("V9: the GM may set another price and time")
    void theGmMaySetAnotherPrice() {

        var ring = new BeginCrafting(
                THING, ILSA, ItemKind.OTHER, spell("fire-ball"), 1_000, "Ember Ring", coins(900), 36_500, null);
        table.when(playerOf(ILSA), ring).thenRefused(null, "not-allowed");
        assertThat(terms(table.fork().given(ring), MAKING)).containsExactly(900L, 36_500L);
        assertThat(THING.inWords(table.fork()
                        .given(ring, days(36_500), new RollAttempt(MAKING, 1))
                        .campaign()))
                .isEqualTo("Ember Ring");
        table.given(number("crafting-days-per-order", 13))
                .when(craft(ItemKind.WAND, 1_000))
                .thenRefused(null, "limit-reached");
    }

    private static BeginResearch research(String id, @Nullable Integer chance) {
        return new BeginResearch(WORK, ILSA, spell(id), chance);
    }

    private static BeginCrafting craft(ItemKind kind, @Nullable Integer uses) {
        return BeginCrafting.of(THING, ILSA, kind, spell("fire-ball"), uses);
    }
}
