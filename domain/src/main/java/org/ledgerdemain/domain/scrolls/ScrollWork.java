package org.ledgerdemain.domain.scrolls;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectKind;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollMastered;

/** What scribing, copying and deciphering share: the price is paid at the start, and the result comes with no roll. */
final class ScrollWork {
    static final ProjectKind SCRIBING = new ProjectKind("scribing", false);
    static final ProjectKind COPYING = new ProjectKind("copying", false);
    static final ProjectKind DECIPHERING = new ProjectKind("deciphering", false);

    private ScrollWork() {}

    static void begin(Decision decision, ScrollWorkEvent begun) {
        decision.emit(begun);
        Purse.payFor(decision, begun.caster(), begun.receipt().cost(), begun.project());
    }

    static void deliver(Decision decision, ProjectId id) {
        Campaign campaign = decision.campaign();
        Project project = Project.ALL.get(campaign, id);
        ProjectKind kind = project.work().kind();
        if (!List.of(SCRIBING, COPYING, DECIPHERING).contains(kind)) {
            return;
        }
        Caster caster = Caster.ALL.get(campaign, project.caster());
        Id subject = project.work().subject();
        if (kind.equals(SCRIBING)) {
            Library.make(
                    decision,
                    caster,
                    new ScrollId(id.value()),
                    Writing.by(caster, ScrollKind.CASTING, List.of((SpellId) subject)),
                    ScrollOrigin.SCRIBED);
        } else if (kind.equals(COPYING)) {
            List<SpellId> spells = remembered(campaign, caster.id(), Scroll.ALL.get(campaign, (ScrollId) subject));
            Library.make(
                    decision,
                    caster,
                    new ScrollId(id.value()),
                    Writing.by(caster, ScrollKind.STUDY, spells),
                    ScrollOrigin.COPIED);
        } else {
            decision.emit(new ScrollMastered((ScrollId) subject, caster.id()));
        }
    }

    /** What a caster can write out again: the spells of the scroll, as it was new, that they have ever read. */
    static List<SpellId> remembered(Campaign campaign, CasterId caster, Scroll original) {
        return original.writing().spells().stream()
                .filter(spell -> Knowledge.knows(campaign, caster, spell))
                .toList();
    }
}
