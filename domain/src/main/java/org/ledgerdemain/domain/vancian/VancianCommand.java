package org.ledgerdemain.domain.vancian;

import org.ledgerdemain.domain.GameCommand;

/** The commands that only Vancian magic has. */
public sealed interface VancianCommand extends GameCommand
        permits LearnFreeSpell,
                MemorizeSpells,
                LearnFromMentor,
                BeginCopying,
                BeginRewriting,
                BeginResearch,
                BeginCrafting,
                RollAttempt,
                EnterCaster {}
