package org.ledgerdemain.domain.scrolls;

import org.ledgerdemain.domain.GameCommand;

/** The commands of study, casting and downtime that only study scrolls has. */
public sealed interface ScrollCommand extends GameCommand
        permits StudyScrolls,
                PrepareSpell,
                BreakConcentration,
                CastFromScroll,
                ReadScroll,
                PlaceScroll,
                BeginScribing,
                BeginCopying,
                BeginDeciphering,
                BeginResearch,
                RollAttempt,
                EnterCaster {}
