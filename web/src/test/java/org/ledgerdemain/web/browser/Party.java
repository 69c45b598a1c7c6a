package org.ledgerdemain.web.browser;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;

/** A fresh campaign with two mages of level 5. Each has three cantrips, and Slumber memorized. */
record Party(Client owner, String campaign) {
    static final List<String> CANTRIPS = List.of("Spark", "Yawn", "Nudge");
    private static final AtomicInteger MADE = new AtomicInteger();

    static Party gathered() {
        var party = new Party(Chromium.jar().owner(), "party-" + MADE.incrementAndGet());
        party.owner.startCampaign(party.campaign, "goblins-and-greatswords");
        for (String name : List.of("Ilsa", "Bran")) {
            party.play("""
                    {type: 'EnterCaster', sheet: {name: '%s', class: 'mage', level: 5, purse: 9000}, \
                    spells: ['spark', 'yawn', 'nudge', 'slumber'], memorized: ['slumber']}
                    """.formatted(name));
        }
        return party;
    }

    void play(String commands) {
        owner.play(campaign, commands);
    }

    String key(String role, String... casters) {
        return owner.issueKey(campaign, role, casters);
    }

    Reply get(String route) {
        return owner.get(Client.path(campaign) + route).expect(200);
    }

    /** What was played once the party had gathered, oldest first: the spell of a cast, or else the type of the command. */
    List<String> played(String filter) {
        return get("/entries?limit=500" + filter)
                .at("/items")
                .valueStream()
                .filter(entry -> entry.path("entry").asInt() > 3)
                .sorted(Comparator.comparing(entry -> entry.path("entry").asInt()))
                .map(entry -> entry.at("/command/spell")
                        .asText(entry.at("/command/type").asText()))
                .toList();
    }

    List<String> played() {
        return played("");
    }
}
