package org.ledgerdemain.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.web.browser.Screen.expect;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What an open page keeps when it is drawn anew. */
@Tag("slow")
class RedrawIT {
    private static final String PARTS = """
            page => [...(page ? new DOMParser().parseFromString(page, 'text/html') : document).querySelectorAll('#main, #main *')]
                .filter(it => it.name !== 'once')
                .map(it => [it.nodeName, ...it.getAttributeNames().filter(name => name !== 'class').sort().map(it.getAttribute, it),
                    [...it.classList].filter(name => name !== 'guarded'), it.textContent.length].join(' '))""";

    private final Party party = Party.gathered();

    @Test
    void thePageStaysWhereItWasScrolledTo() {
        party.play("{type: 'AddMember', member: 'borg', name: 'Borg'}");
        party.play("{type: 'AddFund', name: 'The chest'}");
        try (Screen phone = Chromium.signedIn(Chromium.PHONE, party.key("player", "ilsa", "borg"))) {
            phone.page().setViewportSize(Chromium.PHONE, 500);
            phone.page().evaluate("scrollTo(0, 200)");

            party.play("{type: 'ReceiveMoney', caster: 'bran', amount: 1}");

            phone.recorded("Bran receives 1 sp.");
            assertThat(phone.page().evaluate("Math.round(scrollY)")).isEqualTo(200);
        }
    }

    @Test
    void whatIsTypedAndChosenStaysWhileTheListsAroundItChange() {
        try (Screen phone = Chromium.signedIn(Chromium.PHONE, party.key("player", "ilsa"))) {
            party.play("{type: 'AddContact', contact: 'guild', name: 'The Guild'}");
            phone.recorded("The Guild").type("Amount", "12").choose("Pay whom", "The Guild");

            party.play("{type: 'AddMember', name: 'Borg'}");

            phone.recorded("Borg");
            expect(phone.control("Amount")).hasValue("12");
            expect(phone.control("Pay whom")).hasValue("guild");
        }
    }

    @Test
    void afterEachEntryItIsThePageThatTheLedgerWouldSend() {
        try (Screen gm = Chromium.signedIn(Chromium.PHONE, party.key("gm"))) {
            """
            {type: 'CastSpell', caster: 'ilsa', spell: 'slumber'}
            {type: 'AddCaster', name: 'Hag', class: 'mage', level: 3, npc: true}
            {type: 'BeginFight'}
            {type: 'EndFight'}
            {type: 'RecordNote', text: 'Rent', dueDay: 1}
            {type: 'RecordDeath', caster: 'bran'}
            {type: 'Undo'}
            {type: 'BeginMorning'}
            """.lines().forEach(command -> {
                party.play(command);
                expect(gm.page().locator("#latest .no"))
                        .hasText(party.get("").at("/entry").asText());

                Object sent = gm.page().evaluate("fetch(location.href).then(reply => reply.text())");
                assertThat(gm.page().evaluate(PARTS, null))
                        .as(command)
                        .isEqualTo(gm.page().evaluate(PARTS, sent));
            });
        }
    }
}
