package org.ledgerdemain.domain.downtime;

import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterEvent.PresenceChanged;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.ClockStopped;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProgressCarriedOver;

/** The commands that steer a project of any kind. */
public sealed interface DowntimeCommand extends GameCommand permits PauseProject, ResumeProject, AbandonProject {

    RefusalType WRONG_STATUS = RefusalType.impossible("wrong-project-status", "C5", "Not at this stage of the project");

    ProjectId project();

    @Override
    default Set<CasterId> playedBy(Campaign campaign) {
        return Caster.disposing(campaign, project().concerns(campaign));
    }

    static void enterIn(Catalog catalog) {
        catalog.addCommands(DowntimeCommand.class);
        catalog.addEvents(DowntimeEvent.class);
        catalog.addCommands(BeginWork.class);
        catalog.addEvents(WorkBegun.class);
        catalog.addCommands(QueueCommand.class);
        catalog.addEvents(QueueEvent.class);
        catalog.whenSettled(Queues::beginWhatCan);
        catalog.after(ClockAdvanced.class, (moved, decision) -> Bookings.finishWhatIsDue(decision));
        catalog.after(ClockStopped.class, (stopped, decision) -> Bookings.finishWhatIsDue(decision));
        catalog.after(ProgressCarriedOver.class, (carried, decision) -> Bookings.finishWhatIsDue(decision));
        catalog.after(
                PresenceChanged.class, (changed, decision) -> Bookings.followPresence(decision, changed.caster()));
    }
}
