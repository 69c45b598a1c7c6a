package org.ledgerdemain.domain.casting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BORS;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.CHEST;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.chest;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.lasting;
import static org.ledgerdemain.domain.Plays.member;
import static org.ledgerdemain.domain.Plays.npc;
import static org.ledgerdemain.domain.Plays.playerOf;
import static org.ledgerdemain.domain.Plays.turns;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepareAndCast;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.rareSpell;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.casting.EffectCommand.EndEffect;
import org.ledgerdemain.domain.casting.EffectCommand.StartEffect;
import org.ledgerdemain.domain.casting.EffectCommand.TargetEffect;
import org.ledgerdemain.domain.casting.EffectEvent.EffectEnded;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.clock.Turns;
import org.ledgerdemain.domain.fights.DisruptCasting;
import org.ledgerdemain.domain.history.CorrectEntry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.rulebook.DefineSpell;
import org.ledgerdemain.domain.rulebook.SpellDuration;
import org.ledgerdemain.domain.scrolls.BreakConcentration;
import org.ledgerdemain.domain.scrolls.FightCommand.BeginFight;
import org.ledgerdemain.domain.scrolls.FightCommand.EndFight;
import org.ledgerdemain.domain.scrolls.FightCommand.NextRound;
import org.ledgerdemain.domain.scrolls.StudyEvent.Distraction;

class EffectsTest {
    private final Table table = Table.goblins().given(npc(ODO, "mage", 3));

    @Test
    @DisplayName("C17: 6 turns + 1 per level, cast at level 3, has 1 turn left after 8 and ends with the next")
    void byLevel() {
        table.given(
                lasting("glow", "mind", "6 turns + 1 per level"), cast(ODO, "glow"), new ChangeLevel(ODO, 9), turns(8));
        Effect glow = only();
        assertThat(table.now().turnsUntil(glow.ends())).isEqualTo(new Turns(1));
        table.when(turns(1)).thenIncludes(new EffectEnded(glow.id(), EffectEnd.RAN_OUT, new GameTime(1, 1, 30)));
        assertThat(running()).isEmpty();
    }

    @Test
    @DisplayName("C17: each ends at its own minute inside a long move, the sooner first")
    void insideAMove() {
        table.given(turns(1), torch("long", 24), torch("short", 6), torch("endless", null));
        table.when(days(3))
                .then(
                        new ClockAdvanced(Hours.ofDays(3)),
                        new EffectEnded(id("short"), EffectEnd.RAN_OUT, new GameTime(1, 1, 10)),
                        new EffectEnded(id("long"), EffectEnd.RAN_OUT, new GameTime(1, 4, 10)),
                        new DawnCame(List.of()));
        assertThat(only().id()).isEqualTo(id("endless"));
    }

    @Test
    @DisplayName(
            "C17: an instant spell, a permanent one and one with no duration start nothing, unless the cast gives its turns")
    void nothing() {
        table.given(
                lasting("flash", "mind", "instant"),
                lasting("mark", "mind", "permanent"),
                rareSpell("plain", 0, "mind"),
                cast(ODO, "flash"),
                cast(ODO, "mark"),
                cast(ODO, "plain"));
        assertThat(running()).isEmpty();
        table.given(new CastSpell(ODO, spell("plain"), null, null, "the door", 4, null, null));
        assertThat(only()).extracting(Effect::target, Effect::ends).containsExactly("the door", new GameTime(1, 0, 40));
    }

    @Test
    @DisplayName("C17: a reverse lasts as its own duration says, or else as the spell does")
    void reverse() {
        table.given(
                new DefineSpell(
                        spell("dim"),
                        "Dim",
                        order(0),
                        List.of("mind"),
                        null,
                        null,
                        null,
                        true,
                        null,
                        new SpellDuration("2 turns"),
                        new SpellDuration("5 turns")),
                new DefineSpell(
                        spell("hush"),
                        "Hush",
                        order(0),
                        List.of("mind"),
                        null,
                        null,
                        null,
                        true,
                        null,
                        new SpellDuration("3 turns"),
                        null),
                cast(ODO, "dim"),
                new CastSpell(ODO, spell("dim"), null, true),
                new CastSpell(ODO, spell("hush"), null, true));
        assertThat(running().stream()
                        .map(it -> it.id().withItsCaster(table.campaign()) + " "
                                + it.start().turns().value()))
                .containsExactly("Odo's Dim 2", "Odo's Dim in reverse 5", "Odo's Hush in reverse 3");
    }

    @Test
    @DisplayName("C17: one in rounds ends after so many, with the fight, or with the next move of the clock")
    void rounds() {
        table.given(lasting("blur", "mind", "2 rounds"), new BeginFight(null), cast(ODO, "blur"), new NextRound());
        Effect blur = only();
        assertThat(blur.roundsLeft()).isEqualTo(1);
        table.when(new NextRound()).thenIncludes(new EffectEnded(blur.id(), EffectEnd.RAN_OUT, null));
        table.given(cast(ODO, "blur"), torch("torch", 6), new EndFight());
        assertThat(only().id()).isEqualTo(id("torch"));
        table.given(new EndEffect(id("torch")), dawn(), cast(ODO, "blur"), turns(1));
        assertThat(running()).isEmpty();
    }

    @Test
    @DisplayName("C17: concentration ends when its caster casts again, is disrupted or dies, and with nobody else")
    void concentration() {
        table.given(
                lasting("hold", "mind", "concentration"),
                lasting("flash", "mind", "instant"),
                npc(BRAM, "mage", 3),
                cast(ODO, "hold"),
                cast(BRAM, "flash"),
                days(9));
        for (Command breaking :
                List.of(cast(ODO, "flash"), new DisruptCasting(ODO, spell("flash")), new RecordDeath(ODO))) {
            table.fork().when(breaking).thenIncludes(new EffectEnded(only().id(), EffectEnd.CONCENTRATION_LOST, null));
        }
        EffectId first = only().id();
        table.given(cast(ODO, "hold"));
        assertThat(only().id()).isNotEqualTo(first);
    }

    @Test
    @DisplayName("C17: under study scrolls, broken concentration ends it too")
    void broken() {
        Table scrolls = Table.scrolls().given(npc(ODO, "magic-user", 3), prepareAndCast(ODO, "phantasmal-forces"));
        scrolls.when(new BreakConcentration(ODO, Distraction.MELEE))
                .then(new EffectEnded(id("effect-3"), EffectEnd.CONCENTRATION_LOST, null));
        scrolls.when(new BreakConcentration(ODO, Distraction.MELEE)).thenRefused("S7", "nothing-held");
    }

    @Test
    @DisplayName("C17: its caster or the GM aims it and ends it, and a player lights their own torch")
    void whose() {
        table.given(member(BORS, 0));
        table.when(playerOf(BORS), new StartEffect(id("torch"), "Torch", 6, BORS, null))
                .thenAccepted();
        table.when(playerOf(BORS), torch("nobodys", 6)).thenRefused(null, "not-allowed");
        table.when(playerOf(ODO), new EndEffect(id("torch"))).thenRefused(null, "not-allowed");
        table.when(playerOf(ODO), new TargetEffect(id("torch"), "the stair")).thenRefused(null, "not-allowed");
        table.when(playerOf(BORS), new TargetEffect(id("torch"), "the stair")).thenAccepted();
        assertThat(only().target()).isEqualTo("the stair");
        table.when(playerOf(BORS), new EndEffect(id("torch")))
                .then(new EffectEnded(id("torch"), EffectEnd.CHOICE, null));
        table.when(new EndEffect(id("torch"))).thenRefused("C11", "already-so");
        table.given(chest(0))
                .when(new StartEffect(null, "Torch", 6, CHEST, null))
                .thenRefused("C14", "only-a-fund");
    }

    @Test
    @DisplayName("C17: an effect keeps its id when an earlier cast is struck, and when its own cast is corrected")
    void keepsItsId() {
        table.given(
                lasting("glow", "mind", "2 hours"),
                cast(ODO, "glow"),
                cast(ODO, "glow"),
                new TargetEffect(id("effect-5"), "the door"),
                new CorrectEntry(4, "Never cast", null, null),
                new CorrectEntry(5, "Another spell", List.of(Instruction.of(cast(ODO, "borrowed-face"))), null));
        assertThat(only())
                .extracting(Effect::id, Effect::target, it -> it.start().spell())
                .containsExactly(id("effect-5"), "the door", spell("borrowed-face"));
    }

    @Test
    void atTheLimitATorchIsRefusedAndACastDisplacesTheOldest() {
        IntStream.range(0, Limits.RUNNING_EFFECTS).forEach(n -> table.given(torch("torch-" + n, null)));
        table.when(torch("more", null)).thenRefused(null, "limit-reached");
        table.when(cast(ODO, "slumber")).thenIncludes(new EffectEnded(id("torch-0"), EffectEnd.DISPLACED, null));
        assertThat(running()).hasSize(Limits.RUNNING_EFFECTS);
    }

    private static StartEffect torch(String id, Integer turns) {
        return new StartEffect(id(id), "Torch", turns, null, null);
    }

    private static EffectId id(String id) {
        return new EffectId(id);
    }

    private List<Effect> running() {
        return Effect.ALL.open(table.campaign());
    }

    private Effect only() {
        assertThat(running()).hasSize(1);
        return running().get(0);
    }
}
