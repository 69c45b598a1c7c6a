package org.ledgerdemain.projections.secrecy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.projections.Played.refusalOf;

import java.util.function.Consumer;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.projections.Played;

/** A game session with secret entries and a hidden NPC. */
abstract class PlantedSecrets {
    /** What only the secret entries 5, 11 and 12 and the NPC's entries hold. */
    static final String[] PLANTED = {
        "cutpurse",
        "Morgath",
        "morgath",
        "grimoire",
        "Grimoire",
        "lich-work",
        "lich-debt",
        "cabal",
        "Cabal",
        "7,777",
        ":7777"
    };

    final Played played = Played.goblins().given("""
            AddCaster caster: ilsa, name: Ilsa, class: mage, level: 5, intelligence: 15, purse: 5000
            AddContact contact: guild, name: The Guild
            OpenSession
            SpendMoney caster: ilsa, amount: 300, secret: true, note: A cutpurse
            AddCaster caster: morgath, name: Morgath, class: mage, level: 9, npc: true, purse: 7777
            Borrow debt: lich-debt, debtor: morgath, creditor: guild, amount: 40, dueDay: 2
            RecordBook book: grimoire, name: Grimoire, holder: morgath, spells: [rust]
            BeginResearch research: lich-work, caster: morgath, spell: rust
            AdvanceClock days: 6
            AddContact contact: cabal, name: The Cabal, secret: true
            Borrow debt: cabal-debt, debtor: guild, creditor: cabal, amount: 60, dueDay: 7, secret: true
            RollAttempt research: lich-work, roll: 15
            CorrectEntry entry: 13, reason: Morgath rolled worse, replacement: {type: RollAttempt, research: lich-work, roll: 2}
            CastSpell caster: morgath, spell: slumber
            Undo
            AdvanceClock days: 2, unrested: [morgath]
            SpendMoney caster: ilsa, amount: 20
            CloseSession""");

    static void assertAlike(String hidden, Consumer<String> request) {
        Refusal ofNothing = refusalOf(() -> request.accept("nothing-at-all"));

        assertThat(refusalOf(() -> request.accept(hidden)))
                .isEqualTo(new Refusal(ofNothing.type(), ofNothing.detail().replace("nothing-at-all", hidden)));
    }
}
