package org.ledgerdemain.projections.audit;

import org.ledgerdemain.projections.Played;

/** Ilsa at work on Fire Burst, and the roll that was mistyped. */
abstract class ResearchUnderWay {
    static final String IT_WAS_14 =
            "CorrectEntry entry: 8, reason: It was a 14, replacement: {type: RollAttempt, research: r1, roll: 14}";
    static final String ANSWERED = IT_WAS_14 + ", conflicts: {'11': strike, '13': strike}";

    /** Entry 6 begins the source's example: 2,000 sp, 11 days, and a roll at −3. */
    final Played played = Played.goblins().given("""
            AddCaster caster: ilsa, name: Ilsa, class: mage, level: 5, intelligence: 15, purse: 10000
            AddCaster caster: bram, name: Bram, class: mage, level: 2
            LearnFreeSpell caster: ilsa, spell: shape-flame
            OpenSession
            BeginResearch research: r1, caster: ilsa, spell: fire-burst, similarTo: [shape-flame]""");

    void retryAfterAFour() {
        played.given("""
                AdvanceClock days: 11
                RollAttempt research: r1, roll: 4
                CloseSession
                OpenSession
                BeginResearch research: r2, caster: ilsa, spell: fire-burst, similarTo: [shape-flame], assistants: [{caster: bram, mode: full-time}]
                AdvanceClock days: 11
                RollAttempt research: r2, roll: 5""");
    }
}
