package org.ledgerdemain.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.web.browser.Screen.expect;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Taps that wait for a connection while play goes on. */
@Tag("slow")
class LateTapsIT {
    private final Party party = Party.gathered();
    private FaultyProxy proxy;
    private Screen phone;

    @BeforeEach
    void aGmAtTheTable() throws IOException {
        proxy = new FaultyProxy();
        phone = Chromium.behind(proxy, Chromium.PHONE, party.key("gm"));
    }

    @AfterEach
    void putDown() throws IOException {
        if (phone != null) {
            phone.close();
            proxy.close();
        }
    }

    @Test
    void eachSumIsKeptAndListedWithItsAmount() throws IOException {
        proxy.cut();

        phone.money("Ilsa", "11", "oil", "Spend").pause();
        phone.money("Ilsa", "22", "rope", "Spend");

        expect(phone.page().locator("#waiting li"))
                .containsText(new String[] {"Ilsa: Spend 11 sp", "Ilsa: Spend 22 sp"});
        proxy.mend();
        phone.recorded("Ilsa spends 22 sp.");
        assertThat(party.get("/casters/ilsa").at("/purse").asInt()).isEqualTo(9_000 - 11 - 22);
    }

    @Test
    void aTapWhoseRoundHasPassedIsPutToItsPlayer() throws IOException {
        phone.tap("Begin a fight").recorded("fight");
        proxy.cut();
        phone.tap(phone.card("Ilsa"), "Cast Spark");
        party.play("{type: 'NextRound'}");

        proxy.mend();

        Locator question = phone.page().locator(".refusal");
        expect(question).containsText("This was meant for round 1, and it is now round 2.");
        assertThat(party.played()).containsExactly("BeginFight", "NextRound");
        phone.tap(question, "Record it anyway").recorded("Ilsa casts Spark");
    }

    @Test
    void aTapAfterOnesOwnNextRoundIsMeantForThatRound() throws IOException {
        phone.tap("Begin a fight").recorded("fight");
        proxy.cut();
        phone.tap("Next round").tap(phone.card("Ilsa"), "Cast Spark");

        proxy.mend();

        phone.recorded("Ilsa casts Spark");
        assertThat(party.played()).containsExactly("BeginFight", "NextRound", "spark");
    }
}
