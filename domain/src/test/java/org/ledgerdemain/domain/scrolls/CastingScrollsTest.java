package org.ledgerdemain.domain.scrolls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.hours;
import static org.ledgerdemain.domain.Plays.spendDownTo;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.castingScroll;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.cleric;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.d100;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.giftOf;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepare;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepareAndCast;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.rareSpell;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.study;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.studyScroll;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.clock.Agenda;
import org.ledgerdemain.domain.clock.Agenda.Due;
import org.ledgerdemain.domain.clock.Agenda.DueKind;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.money.MoneyEvent.MoneySpent;
import org.ledgerdemain.domain.scrolls.CustodyCommand.HideScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.LendScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.StealScroll;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollMade;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollUsed;

class CastingScrollsTest {
    private static final ScrollId SPARE = scroll("spare");
    private static final ProjectId SCRIBING = new ProjectId("spare");

    private final Table table = Table.scrolls().given(magicUser(ILSA, 5), cleric(ODO, 2, "Sun"));

    @Test
    @DisplayName("S9: an order-3 scroll takes 300 gp and 21 days, and is there when the time is up")
    void scribing() {
        table.when(scribe(ILSA, "fly")).thenIncludes(new MoneySpent(ILSA, coins(300), SCRIBING));
        table.given(hours(21 * 24 - 1)).when(use(ILSA)).thenRefused("C11", "unknown-id");
        table.when(hours(1))
                .thenIncludes(new ScrollMade(
                        SPARE,
                        new Writing(ScrollKind.CASTING, "magic-user", spells("fly"), null),
                        new Custody(ILSA.asParty(), ILSA.asParty(), null),
                        ScrollOrigin.SCRIBED,
                        null));
        assertThat(table.project(SCRIBING).status()).isEqualTo(ProjectStatus.DONE);
    }

    @Test
    @DisplayName("S9: the spell is on a study scroll that the scribe keeps, in hand or in hiding")
    void source() {
        table.given(new LendScroll(giftOf(ILSA, 3), ODO.asParty()))
                .when(scribe(ILSA, "fly"))
                .thenRefused("S9", "not-on-study-scrolls");
        table.given(new StealScroll(giftOf(ILSA, 1), ODO.asParty()), new HideScroll(giftOf(ILSA, 1), "the crypt"));
        table.when(scribe(ILSA, "sleep")).thenRefused("S9", "not-on-study-scrolls");
        table.given(new HideScroll(giftOf(ILSA, 2), "the tower"))
                .when(scribe(ILSA, "knock"))
                .thenAccepted();
    }

    @Test
    @DisplayName("S9: a stolen scroll serves the thief who has read it")
    void stolenSource() {
        table.given(
                rareSpell("frost", 1, "magic-user"),
                studyScroll(scroll("loot"), ODO, null, "frost"),
                new StealScroll(scroll("loot"), ILSA.asParty()));
        table.when(scribe(ILSA, "frost")).thenRefused("S9", "not-on-study-scrolls");
        table.given(study(ILSA), new ReadScroll(ILSA, scroll("loot")))
                .when(scribe(ILSA, "frost"))
                .thenAccepted();
    }

    @Test
    @DisplayName("S9: the order must be castable, and the price at hand (C3)")
    void reachAndPrice() {
        table.given(new ChangeLevel(ILSA, 4), spendDownTo(ILSA, 150))
                .when(scribe(ILSA, "fly"))
                .thenRefused("S9", "order-too-high");
        assertThat(table.when(scribe(ILSA, "knock")).thenRefused("C3", "insufficient-funds"))
                .contains("Borrow 50 gp");
    }

    @Test
    @DisplayName("S9: clerics cannot scribe, but the GM can place a clerical scroll")
    void clerical() {
        table.when(scribe(ODO, "light-cleric")).thenRefused("S9", "clerics-cannot-scribe");
        table.given(castingScroll(SPARE, ODO, "raise-dead"))
                .when(new CastFromScroll(ODO, SPARE, true))
                .thenIncludes(new SpellCast(ODO, spell("raise-dead"), true));
    }

    @Test
    @DisplayName("C5: scribing is a booking, takes no roll, and holds its scroll's id from the start")
    void booking() {
        table.given(scribe(ILSA, "fly"));
        assertThat(table.when(new BeginScribing(null, ILSA, spell("sleep"))).thenRefused("C5", "already-booked"))
                .startsWith("Ilsa is booked for scribing Fly until day 22.");
        table.when(d100(SCRIBING, 1)).thenRefused("C5", "wrong-project-status");
        table.when(castingScroll(SPARE, ILSA, "fly")).thenRefused(null, "id-taken");
        assertThat(Agenda.of(table.campaign()))
                .containsExactly(new Due(new GameTime(22, 0), DueKind.WORK, SCRIBING, ILSA.asParty()));
    }

    @Test
    @DisplayName("S10: a casting scroll needs no study, slot, reach or read magic, and is used up")
    void usedUp() {
        table.given(castingScroll(SPARE, ILSA, "death-spell"));
        table.when(use(ILSA)).then(new ScrollUsed(SPARE, ILSA), new SpellCast(ILSA, spell("death-spell"), false));
        assertThat(table.when(use(ILSA)).thenRefused("S11", "scroll-gone")).startsWith("That scroll is used.");
        assertThat(table.known(ILSA)).doesNotContainKey(spell("death-spell"));
    }

    @Test
    @DisplayName("S10: it is used by its holder, who is of the spell's class")
    void whoUsesIt() {
        table.given(castingScroll(SPARE, ODO, "fly"));
        assertThat(table.when(use(ODO)).thenRefused("S10", "scroll-of-other-class"))
                .startsWith("Fly is no cleric spell.");
        table.when(use(ILSA)).thenRefused("S11", "scroll-not-held");
    }

    @Test
    @DisplayName("S10: using one leaves a held spell held")
    void keepsConcentration() {
        table.given(castingScroll(SPARE, ILSA, "fire-ball"), study(ILSA), prepare(ILSA, "sleep"), use(ILSA));
        assertThat(table.readiness(ILSA).held()).isEqualTo(spell("sleep"));
    }

    @Test
    @DisplayName("S8: casting scrolls neither count towards once a day nor are bound by it")
    void outsideOnceADay() {
        table.given(
                castingScroll(SPARE, ILSA, "sleep"),
                castingScroll(scroll("other"), ILSA, "sleep"),
                study(ILSA),
                use(ILSA),
                prepareAndCast(ILSA, "sleep"));
        table.when(new CastFromScroll(ILSA, scroll("other"), null)).thenAccepted();
    }

    private static BeginScribing scribe(CasterId caster, String spell) {
        return new BeginScribing(SPARE, caster, spell(spell));
    }

    private static CastFromScroll use(CasterId caster) {
        return new CastFromScroll(caster, SPARE, null);
    }
}
