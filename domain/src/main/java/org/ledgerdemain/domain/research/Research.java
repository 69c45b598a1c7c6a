package org.ledgerdemain.domain.research;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.downtime.DowntimeCommand;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectPaused;
import org.ledgerdemain.domain.downtime.PauseCause;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectKind;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.rulebook.SpellId;

/** The steps of research that do not depend on the magic system. */
public final class Research {

    public static final ProjectKind KIND = new ProjectKind("research", true);

    private static final RefusalType UNDER_WAY =
            RefusalType.impossible("research-under-way", "C5", "Already being researched");
    private static final RefusalType TOO_EARLY =
            RefusalType.breach("research-not-finished", "C5", "The time is not up");

    private Research() {}

    public static SpellId spellOf(Project research) {
        return (SpellId) research.work().subject();
    }

    /** One attempt at a spell is settled before the next begins, since each changes the odds of the next. */
    public static void requireNoOpenAttempt(Decision decision, CasterId caster, SpellId spell) {
        for (Project project : Project.ALL.open(decision.campaign())) {
            boolean same = project.caster().equals(caster)
                    && project.work().kind().equals(KIND)
                    && spellOf(project).equals(spell);
            decision.require(
                    !same,
                    UNDER_WAY,
                    "{} has an attempt at {} that is {}. Finish it or abandon it first.",
                    caster,
                    spell,
                    project.status());
        }
    }

    /** Whether the command's d100 is at or under the project's chance. */
    public static boolean succeeds(Decision decision, Project project, RollingCommand command) {
        return DieRolled.by(decision, project.caster(), command)
                <= project.work().receipt().modifier();
    }

    /** The research, or other work with a roll, that a command rolls for. */
    public static Project toRoll(Decision decision, ProjectId id) {
        Project research = decision.find(Project.ALL, id);
        decision.require(
                research.work().kind().needsRoll(),
                DowntimeCommand.WRONG_STATUS,
                "The {} takes no roll. It ends when its time is up.",
                id);
        decision.require(
                research.status().isOpen(),
                DowntimeCommand.WRONG_STATUS,
                "The {} is over ({}). Begin a new attempt, or correct the old roll.",
                id,
                research.status());
        Caster.acting(decision, research.caster());
        Hours left = research.progress().leftAt(GameTime.now(decision.campaign()));
        decision.require(
                research.status() == ProjectStatus.AWAITING_ROLL,
                TOO_EARLY,
                "The {} is {} and needs {} more. {}",
                id,
                research.status(),
                left,
                research.status() == ProjectStatus.PAUSED
                        ? "Resume it, and let the time pass."
                        : "Let the time pass first.");
        if (research.status() != ProjectStatus.AWAITING_ROLL) {
            // Overridden: the work stops now, and not at the hour that was planned.
            decision.emit(new ProjectPaused(id, PauseCause.CHOICE));
        }
        return research;
    }
}
