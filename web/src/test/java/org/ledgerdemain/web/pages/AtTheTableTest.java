package org.ledgerdemain.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.TestCampaign;

class AtTheTableTest {
    private final TestCampaign gm = TestCampaign.withIlsa();

    @Test
    void aCantripKeepsItsPlaceOnceTheCasterHasActed() {
        gm.play("""
                {type: 'LearnFreeSpell', caster: 'ilsa', spell: 'spark'}
                {type: 'BeginFight'}
                {type: 'CastSpell', caster: 'ilsa', spell: 'spark'}
                """);

        assertThat(gm.page("").select(".chip.greyed").eachText()).contains("Spark");
    }

    @Test
    void aPlayersCasterComesBeforeTheirFighter() {
        gm.play("{type: 'AddMember', member: 'borg', name: 'Borg'}");

        assertThat(gm.as("player", "borg", "ilsa").page("").select(".own .card").eachAttr("id"))
                .containsExactly("caster-ilsa", "caster-borg");
    }

    @Test
    void theDeadComeLastInAList() {
        gm.play("""
                {type: 'AddMember', member: 'borg', name: 'Borg'}
                {type: 'RecordDeath', caster: 'ilsa'}
                """);

        assertThat(gm.page("/do/Borrow").select("[name=debtor] optgroup").eachAttr("label"))
                .containsExactly("Members", "Dead or retired");
    }

    @Test
    void workThatMustWaitIsGivenNoLastDay() {
        gm.play("{type: 'BeginWork', caster: 'ilsa', title: 'Carousing', days: 3}");

        assertThat(gm.page("/planner?caster=ilsa&spell=kindle")
                        .select(".offer h2")
                        .text())
                .startsWith("1,000 sp, 5 days once it begins");
    }

    @Test
    void percentileDiceThatShow00AreAHundred() {
        TestCampaign vancian = TestCampaign.of(TestCampaign.VANCIAN);
        vancian.play("""
                {type: 'EnterCaster', sheet: {caster: 'mira', name: 'Mira', class: 'magic-user', level: 9, purse: 9000}, spells: ['web']}
                {type: 'BeginCrafting', item: 'scroll', caster: 'mira', kind: 'scroll', spell: 'web'}
                {type: 'AdvanceClock', days: 14}
                """);

        vancian.submit("/do/RollAttempt", "research=scroll&roll=00");

        assertThat(vancian.get("/entries/5").at("/summary").asText())
                .startsWith("Mira rolls 100 against 85% and fails in the crafting of Web");
    }
}
