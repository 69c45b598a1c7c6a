package org.ledgerdemain.domain.vancian;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.playerOf;
import static org.ledgerdemain.domain.Plays.retire;
import static org.ledgerdemain.domain.Plays.sleeplessNight;
import static org.ledgerdemain.domain.vancian.VancianPlays.castReversed;
import static org.ledgerdemain.domain.vancian.VancianPlays.copy;
import static org.ledgerdemain.domain.vancian.VancianPlays.inMind;
import static org.ledgerdemain.domain.vancian.VancianPlays.memorize;
import static org.ledgerdemain.domain.vancian.VancianPlays.morning;
import static org.ledgerdemain.domain.vancian.VancianPlays.pick;
import static org.ledgerdemain.domain.vancian.VancianPlays.priest;
import static org.ledgerdemain.domain.vancian.VancianPlays.wizard;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.clock.BeginMorning;
import org.ledgerdemain.domain.fights.DisruptCasting;
import org.ledgerdemain.domain.fights.RoundSpent;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.DefineSpell;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.scrolls.FightCommand.BeginFight;
import org.ledgerdemain.domain.scrolls.FightCommand.NextRound;
import org.ledgerdemain.domain.vancian.VancianEvent.CopiesMemorized;
import org.ledgerdemain.domain.vancian.VancianEvent.CopiesRestored;
import org.ledgerdemain.domain.vancian.VancianEvent.CopiesSlipped;
import org.ledgerdemain.domain.vancian.VancianEvent.CopyUsed;

class MemoryTest {
    private final Table table = Table.vancian().given(wizard(ILSA, 2), pick(ILSA, "sleep"), pick(ILSA, "light"));

    @Test
    @DisplayName("V4: Sleep that is memorized twice is cast twice, and no third time")
    void sleepThatIsMemorizedTwiceIs() {

        table.rolling(sides -> 1)
                .when(playerOf(ILSA), memorize(ILSA, "sleep", "sleep"))
                .then(new CopiesMemorized(ILSA, List.of(copy("sleep"), copy("sleep")), false));
        assertThat(table.slotsLeft(ILSA)).isEqualTo("2 0 0 0 0 0");
        table.when(cast(ILSA, "sleep"))
                .thenIncludes(new CopyUsed(ILSA, copy("sleep")), new SpellCast(ILSA, spell("sleep"), false));
        assertThat(table.slotsLeft(ILSA)).isEqualTo("1 0 0 0 0 0");
        assertThat(table.given(cast(ILSA, "sleep")).when(cast(ILSA, "sleep")).thenRefused("V4", "not-memorized"))
                .endsWith("after a night's rest.");
        assertThat(table.given(dawn()).when(cast(ILSA, "sleep")).thenRefused("V4", "not-memorized"))
                .endsWith("Memorize it first.");
    }

    @Test
    @DisplayName("V4: a disruption takes a copy, and a fight allows one spell a round")
    void aDisruptionTakesACopyAnd() {

        table.given(new MemorizeSpells(ILSA, spells("light", "light"), spells("light")), new BeginFight(null))
                .when(new DisruptCasting(ILSA, spell("light")))
                .thenIncludes(new CopyUsed(ILSA, copy("light")));
        table.when(castReversed(ILSA, "light")).thenRefused("S5", "round-spent");
        table.given(new NextRound()).when(castReversed(ILSA, "light")).thenIncludes(new RoundSpent(ILSA));
    }

    @Test
    @DisplayName("V2: three spells do not go into two slots, nor one into a slot of another order")
    void threeSpellsDoNotGoInto() {

        assertThat(table.when(memorize(ILSA, "sleep", "sleep", "light")).thenRefused("V2", "too-many-copies"))
                .endsWith("Leave out 1.");
        table.given(grant(ILSA, "web")).when(memorize(ILSA, "web")).thenRefused("V2", "too-many-copies");
    }

    @Test
    @DisplayName("V2: it is done once a day, after a rested dawn, and outside a fight")
    void itIsDoneOnceADay() {

        table.fork()
                .given(new BeginFight(null))
                .when(memorize(ILSA, "sleep"))
                .thenRefused("V2", "memorizing-in-a-fight");
        table.given(memorize(ILSA, "sleep")).when(memorize(ILSA, "light")).thenRefused("V2", "needs-rest");
        table.given(sleeplessNight(ILSA)).when(memorize(ILSA, "light")).thenRefused("V2", "needs-rest");
        table.given(dawn(), memorize(ILSA, "light"));
        assertThat(inMind(table, ILSA)).isEqualTo(spells("light"));
    }

    @Test
    @DisplayName("V2: dawn alone brings nothing back, and takes nothing away")
    void dawnAloneBringsNothingBackAnd() {

        table.given(memorize(ILSA, "light", "sleep"), cast(ILSA, "light"), dawn(), days(30));
        assertThat(inMind(table, ILSA)).isEqualTo(spells("sleep"));
    }

    @Test
    @DisplayName("V2: the morning restores the last set, which can be changed until the first cast")
    void theMorningRestoresTheLastSet() {

        table.given(memorize(ILSA, "light", "sleep"), cast(ILSA, "light"))
                .when(morning())
                .thenIncludes(new CopiesRestored(ILSA, List.of(copy("light"), copy("sleep"))));
        table.given(memorize(ILSA, "sleep"), memorize(ILSA, "light", "light"), cast(ILSA, "light"))
                .when(memorize(ILSA, "sleep"))
                .thenRefused("V2", "needs-rest");
        assertThat(inMind(table.fork().given(new BeginMorning(null, List.of(ILSA))), ILSA))
                .isEqualTo(spells("light"));
        assertThat(inMind(table.given(morning()), ILSA)).isEqualTo(spells("light", "light"));
    }

    @Test
    @DisplayName("V2: a morning leaves a caster who has never memorized free to do so, after a cast too")
    void aMorningLeavesACasterWho() {

        assertThat(table.when(morning()).thenAccepted().events()).noneMatch(CopiesRestored.class::isInstance);
        table.given(memorize(ILSA, "light"), dawn(), cast(ILSA, "light"), memorize(ILSA, "sleep"));
        assertThat(inMind(table, ILSA)).isEqualTo(spells("sleep"));
    }

    @Test
    @DisplayName("V2: an unrested dawn ends the chance of a caster who has never memorized, until a rested one")
    void anUnrestedDawnEndsTheFirstChanceToo() {
        table.given(sleeplessNight(ILSA)).when(memorize(ILSA, "light")).thenRefused("V2", "needs-rest");

        assertThat(inMind(table.given(dawn(), memorize(ILSA, "light")), ILSA)).isEqualTo(spells("light"));
    }

    @Test
    @DisplayName("V2: a drain takes the copies that no longer fit, and the set returns with the level")
    void aDrainTakesTheCopiesThat() {

        table.given(memorize(ILSA, "light", "sleep"))
                .when(new ChangeLevel(ILSA, 1))
                .thenIncludes(new CopiesSlipped(ILSA, List.of(copy("sleep"))));
        assertThat(Memory.of(table.campaign(), ILSA).held()).containsExactly(copy("light"));
        assertThat(inMind(table.given(morning()), ILSA)).isEqualTo(spells("light"));
        table.given(new ChangeLevel(ILSA, 2))
                .when(memorize(ILSA, "light", "light"))
                .thenRefused("V2", "too-many-copies");
        assertThat(inMind(table.given(morning()), ILSA)).isEqualTo(spells("light", "sleep"));
    }

    @Test
    @DisplayName("V2: of like copies the last named goes first, to a drain, a morning with fewer slots or a cast")
    void ofLikeCopiesTheLastNamedGoesFirst() {
        table.given(new ChangeLevel(ILSA, 7), dawn(), memorize(ILSA, "light", "sleep", "light"));

        assertThat(inMind(table.given(new ChangeLevel(ILSA, 2)), ILSA)).isEqualTo(spells("light", "sleep"));
        assertThat(inMind(table.given(morning()), ILSA)).isEqualTo(spells("light", "sleep"));
        table.when(new ChangeLevel(ILSA, 1)).thenIncludes(new CopiesSlipped(ILSA, List.of(copy("sleep"))));
        table.given(new ChangeLevel(ILSA, 7), morning(), cast(ILSA, "light"));
        assertThat(inMind(table, ILSA)).isEqualTo(spells("light", "sleep"));
    }

    @Test
    @DisplayName("V3: an arcane caster memorizes from the book, and chooses the reverse then")
    void anArcaneCasterMemorizesFromThe() {

        table.when(memorize(ILSA, "shield")).thenRefused("V3", "spell-not-known");
        table.when(new MemorizeSpells(ILSA, spells("sleep"), spells("sleep"))).thenRefused("S8", "not-reversible");
        table.fork()
                .given(memorize(ILSA, "light"))
                .when(castReversed(ILSA, "light"))
                .thenRefused("V3", "memorized-the-other-way");
        table.given(MemorizeSpells.of(ILSA, List.of(new Copy(spell("light"), true))));
        table.fork().when(cast(ILSA, "light")).thenIncludes(new SpellCast(ILSA, spell("light"), true));
        assertThat(table.when(new CastSpell(ILSA, spell("light"), null, false))
                        .thenRefused("V3", "memorized-the-other-way"))
                .contains("only Light in reverse");
        table.when(castReversed(ILSA, "light")).thenIncludes(new SpellCast(ILSA, spell("light"), true));
    }

    @Test
    @DisplayName("V3: a divine caster takes any common spell of the list, and reverses it when casting")
    void aDivineCasterTakesAnyCommon() {

        table.given(priest(ODO, 2))
                .when(new MemorizeSpells(ODO, spells("cure-light-wounds"), spells("cure-light-wounds")))
                .thenRefused("V3", "reversed-when-cast");
        table.when(memorize(ODO, "sleep")).thenRefused("V3", "spell-not-known");
        table.given(memorize(ODO, "cure-light-wounds"))
                .when(castReversed(ODO, "cure-light-wounds"))
                .thenIncludes(new CopyUsed(ODO, copy("cure-light-wounds")));
        assertThat(table.known(ODO)).hasSize(8);
        assertThat(table.given(new ChangeLevel(ODO, 4)).known(ODO)).hasSize(16);
    }

    @Test
    @DisplayName("V3: new spells reach a divine caster only if they are common and in play")
    void newSpellsReachADivineCaster() {

        var rare = new Spell(spell("rare"), "Rare", order(1), List.of("cleric"), null, null, false, null, null);
        var plain = new Spell(spell("plain"), "Plain", order(1), List.of("cleric"), null, null, null, null, null);
        var hymn = new DefineSpell(
                spell("hymn"), "Hymn", order(1), List.of("cleric"), true, null, null, null, null, null, null);
        table.given(
                retire("detect-magic-cleric"),
                priest(ODO, 2),
                new ChangeRules(RuleChanges.adding(rare)),
                new ChangeRules(RuleChanges.adding(plain)));
        assertThat(table.known(ODO))
                .containsKey(spell("plain"))
                .doesNotContainKeys(spell("rare"), spell("detect-magic-cleric"));
        table.when(hymn).thenIncludes(new SpellLearned(ODO, spell("hymn"), Learning.PRAYER));
    }

    @Test
    @DisplayName("V2: a drain refunds no slot, and the morning keeps what is still in mind")
    void drainAfterACast() {
        table.given(memorize(ILSA, "light", "sleep"), cast(ILSA, "light"));
        assertThat(inMind(table.fork().given(new ChangeLevel(ILSA, 1)), ILSA)).isEmpty();
        assertThat(inMind(table.fork().given(sleeplessNight(ILSA), new ChangeLevel(ILSA, 1)), ILSA))
                .isEmpty();
        assertThat(inMind(table.given(dawn(), new ChangeLevel(ILSA, 1), morning()), ILSA))
                .isEqualTo(spells("sleep"));
    }
}
