package org.ledgerdemain.domain.scrolls;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.joining.JoiningCommand;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * C12: a half-done project of a caster who joins.
 *
 * @param spell what is researched or scribed
 * @param investment the money that went into the research
 * @param scroll what is copied or deciphered
 */
public record OpeningProject(
        @Nullable ProjectId project,
        Craft kind,
        @Nullable SpellId spell,
        @Nullable Coins investment,
        @Nullable ScrollId scroll,
        int daysDone) {
    /** The kinds of project under study scrolls. */
    public enum Craft {
        RESEARCH,
        SCRIBING,
        COPYING,
        DECIPHERING
    }

    public OpeningProject {
        Check.range("daysDone", daysDone, 0, Limits.CLOCK_STEP_DAYS);
        Check.amount("investment", investment);
        boolean onSpell = kind == Craft.RESEARCH || kind == Craft.SCRIBING;
        if (onSpell ? spell == null : scroll == null) {
            throw new InvalidField(onSpell ? "spell" : "scroll", "is missing");
        }
    }

    void enter(Decision decision, CasterId caster) {
        ProjectId id = JoiningCommand.projectId(decision, caster, project);
        var made = new ScrollId(id.value());
        decision.emit(
                switch (kind) {
                    case RESEARCH -> new BeginResearch(id, caster, requireNonNull(spell), investment).arrange(decision);
                    case SCRIBING -> new BeginScribing(made, caster, requireNonNull(spell)).arrange(decision);
                    case COPYING -> new BeginCopying(made, caster, requireNonNull(scroll)).arrange(decision);
                    case DECIPHERING -> new BeginDeciphering(id, caster, requireNonNull(scroll)).arrange(decision);
                });
        JoiningCommand.carryOver(decision, id, daysDone);
    }
}
