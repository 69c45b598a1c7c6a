package org.ledgerdemain.domain.goblins;

import org.ledgerdemain.domain.GameCommand;

/** The commands that only Goblins &amp; Greatswords has. */
public sealed interface GoblinCommand extends GameCommand
        permits LearnFreeSpell,
                MemorizeSpells,
                BeginResearch,
                RollAttempt,
                RecordBook,
                GiveBook,
                LoseBook,
                EnterCaster {}
