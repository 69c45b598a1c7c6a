package org.ledgerdemain.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.web.browser.Screen.expect;

import com.microsoft.playwright.Locator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Client;

class BadWifiIT {
    private static final AtomicInteger MADE = new AtomicInteger();

    private Client owner;
    private String campaign;
    private Screen phone;

    @BeforeEach
    void aMageWithACantrip() {
        owner = Chromium.jar().owner();
        campaign = "wifi-" + MADE.incrementAndGet();
        owner.startCampaign(campaign, "goblins-and-greatswords");
        owner.play(campaign, """
                {type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'mage', level: 1}
                {type: 'LearnFreeSpell', caster: 'ilsa', spell: 'spark'}
                """);
        phone = Chromium.signedIn(Chromium.PHONE, owner.issueKey(campaign, "player", "ilsa"));
    }

    @AfterEach
    void putDown() {
        Optional.ofNullable(phone).ifPresent(Screen::close);
    }

    @Test
    void aDoubleTapRecordsOnceAndALaterTapAgain() {
        phone.page().getByLabel("Cast Spark").dblclick(new Locator.DblclickOptions().setDelay(80));
        phone.recorded("Ilsa casts Spark.").pause();
        assertThat(casts()).isEqualTo(1);

        phone.tap("Cast Spark").recorded("5 Ilsa casts Spark.");
        assertThat(casts()).isEqualTo(2);
    }

    @Test
    void aReplyThatIsLostIsAskedForAgainAndRecordsOnce() {
        var sent = new AtomicInteger();
        phone.page().route("**/do/CastSpell", route -> {
            if (sent.incrementAndGet() == 1) {
                route.fetch();
                route.abort();
            } else {
                route.resume();
            }
        });

        int status = phone.page()
                .waitForResponse("**/do/CastSpell", () -> phone.tap("Cast Spark"))
                .status();

        assertThat(List.of(status, sent.get(), casts())).containsExactly(204, 2, 1);
    }

    @Test
    void aLostConnectionIsShownAndMendsItself() {
        Locator warning = phone.page().locator("#offline");
        phone.page().context().setOffline(true);
        phone.tap("Cast Spark");
        expect(warning).isVisible();
        owner.play(campaign, "{type: 'ReceiveMoney', caster: 'ilsa', amount: 70}");
        assertThat(casts()).isZero();

        phone.page().context().setOffline(false);

        phone.recorded("Ilsa casts Spark.").shows("70\u00a0sp");
        expect(warning).isHidden();
        assertThat(casts()).isEqualTo(1);
    }

    private int casts() {
        return owner.get(Client.path(campaign) + "/entries?type=CastSpell")
                .expect(200)
                .each("entry")
                .size();
    }
}
