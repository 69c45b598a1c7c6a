package org.ledgerdemain.domain.scrolls;

import java.util.List;
import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.scrolls.StudyEvent.ScrollsStudied;

/** S3: an hour over the scrolls in the morning. One caster's study does not move the clock. */
@Named("StudyScrolls")
public record StudyScrolls(CasterId caster) implements ScrollCommand {
    private static final RefusalType AGAIN = RefusalType.breach("already-studied", "S3", "Already studied today");
    private static final RefusalType TOO_LATE = RefusalType.breach("too-late-to-study", "S3", "The morning is over");
    private static final RefusalType IN_A_FIGHT = RefusalType.breach("study-in-a-fight", "S3", "No study in a fight");
    private static final RefusalType NO_SCROLLS =
            RefusalType.breach("nothing-to-study", "S3", "No study scroll at hand");

    @Override
    public void decide(Decision decision) {
        Campaign campaign = decision.campaign();
        List<Scroll> scrolls = Library.inHand(campaign, Caster.acting(decision, caster));
        int lastHour = decision.rules().number(ScrollRules.LAST_STUDY_HOUR);
        int hour = GameTime.now(campaign).hour();
        decision.require(
                !StudyDay.of(campaign, caster).studied(),
                AGAIN,
                "{} has studied today. The next study is at dawn.",
                caster);
        decision.require(
                hour <= lastHour,
                TOO_LATE,
                "It is hour {}, and study falls in hours 0 to {}. Wait for dawn.",
                hour,
                lastHour);
        decision.require(!Fight.of(campaign).isOn(), IN_A_FIGHT, "Nobody studies in a fight. End it first.");
        decision.require(
                !scrolls.isEmpty(),
                NO_SCROLLS,
                "{} holds no study scroll that they can read. Recover, borrow or replace one.",
                caster);
        decision.emit(
                new ScrollsStudied(caster, scrolls.stream().map(Scroll::id).toList()));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
