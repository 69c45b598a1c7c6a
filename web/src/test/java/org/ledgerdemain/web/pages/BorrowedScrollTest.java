package org.ledgerdemain.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.TestCampaign;

/** Ilsa has found a study scroll, and lent it to Maro. */
class BorrowedScrollTest {
    private final TestCampaign gm = TestCampaign.of(TestCampaign.SCROLLS);

    @BeforeEach
    void aLoan() {
        gm.play("""
                {type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'magic-user', level: 5}
                {type: 'AddCaster', caster: 'maro', name: 'Maro', class: 'magic-user', level: 5}
                {type: 'BeginMorning'}
                {type: 'OpenSession'}
                {type: 'PlaceScroll', scroll: 'find', kind: 'study', spells: ['fly'], holder: 'ilsa'}
                {type: 'LendScroll', scroll: 'find', to: 'maro'}
                """);
    }

    @Test
    void theBorrowerIsOfferedToReadItAndToGiveItBack() {
        TestCampaign maro = gm.as("player", "maro");

        assertThat(maro.get("/casters/maro/actions").text()).contains("\"type\":\"ReadScroll\"");
        assertThat(maro.page("/casters/maro")
                        .select("a[href*=scroll=find], a[href*=original=find]")
                        .eachText())
                .contains("Give back", "Learn to read it")
                .doesNotContain("Give", "Recover", "Copy");
    }

    @Test
    void theRecapOfItsLossNamesItsOwner() {
        gm.play("""
                {type: 'LoseScroll', scroll: 'find'}
                {type: 'CloseSession'}
                """);

        assertThat(gm.page("/sessions").text())
                .containsPattern("Maro lost a [^.]*study scroll[^.]* that Ilsa had lent\\.");
    }

    @Test
    void theRecapOfItsTheftNamesItsOwnerAndSaysThatItWasStolen() {
        gm.play("""
                {type: 'StealScroll', scroll: 'find'}
                {type: 'CloseSession'}
                """);

        assertThat(gm.page("/sessions").text())
                .containsPattern("Maro lost a [^.]*study scroll[^.]* that Ilsa had lent, to a thief\\.");
    }
}
