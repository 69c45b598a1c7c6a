package org.ledgerdemain.domain.vancian;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectKind;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** V5 to V7: the projects that end with spells in the caster's book, and take no roll. */
final class BookWork {
    static final ProjectKind MENTORING = new ProjectKind("study", false, "of");
    static final ProjectKind COPYING = new ProjectKind("copying", false);
    static final ProjectKind REWRITING = new ProjectKind("rewriting", false);
    static final Register<ProjectId, List<SpellId>> TO_REWRITE = Register.of("rewriting");

    private static final Map<ProjectKind, Learning> TEACHING =
            Map.of(MENTORING, Learning.MENTOR, COPYING, Learning.COPYING);
    private static final RefusalType UNDER_WAY =
            RefusalType.impossible("already-being-learned", "V5", "Already being learned");

    private BookWork() {}

    /** The spells that the caster's open projects will teach. */
    static Stream<SpellId> underWay(Campaign campaign, CasterId caster) {
        return Project.ALL.open(campaign).stream()
                .filter(project -> project.caster().equals(caster)
                        && TEACHING.containsKey(project.work().kind()))
                .map(Research::spellOf);
    }

    /** The spell that the caster would set out to learn. */
    static Spell toLearn(Decision decision, CasterId caster, SpellId id) {
        Caster learner = Caster.acting(decision, caster);
        decision.require(
                underWay(decision.campaign(), caster).noneMatch(id::equals),
                UNDER_WAY,
                "{} has begun to learn {}. Finish that work, or abandon it.",
                caster,
                id);
        Spell spell = BookRoom.requireRoom(decision, learner, id);
        Bookings.requireFree(decision, caster);
        return spell;
    }

    static void finish(Decision decision, ProjectId id) {
        Project project = Project.ALL.get(decision.campaign(), id);
        Learning how = TEACHING.get(project.work().kind());
        if (how != null) {
            Knowledge.learn(decision, project.caster(), Research.spellOf(project), how);
        }
        TO_REWRITE
                .find(decision.campaign(), id)
                .ifPresent(spells -> spells.forEach(spell -> OwnBook.write(decision, project.caster(), spell)));
    }
}
