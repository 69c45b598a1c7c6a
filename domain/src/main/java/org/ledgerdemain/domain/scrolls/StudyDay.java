package org.ledgerdemain.domain.scrolls;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.StudyEvent.SpellPrepared;

/**
 * One caster's day. Study lapses at every dawn; what was cast or lost is forgotten only after a night's rest (C1).
 *
 * @param open S3: the spells that this morning's study opened
 * @param cast S8: the spells that were cast
 * @param broken S7: the spells that were lost
 * @param held S6: the prepared spell, which outlasts the day
 */
record StudyDay(
        boolean studied,
        Set<SpellId> open,
        List<SpellId> cast,
        List<SpellId> broken,
        @Nullable SpellPrepared held) {
    private static final StudyDay BLANK = new StudyDay(false, Set.of(), List.of(), List.of(), null);

    static final Register<CasterId, StudyDay> ALL = Register.daily(
            "study",
            BLANK,
            (day, rested) -> new StudyDay(
                    false, Set.of(), rested ? List.of() : day.cast, rested ? List.of() : day.broken, day.held));

    static StudyDay of(Campaign campaign, CasterId caster) {
        return ALL.get(campaign, caster);
    }

    Optional<SpellId> heldSpell() {
        return Optional.ofNullable(held).map(SpellPrepared::spell);
    }

    StudyDay opening(Set<SpellId> spells) {
        return new StudyDay(true, spells, cast, broken, held);
    }

    StudyDay holding(SpellPrepared prepared) {
        return new StudyDay(studied, open, cast, broken, prepared);
    }

    StudyDay releasing(SpellId spell) {
        return new StudyDay(studied, open, Lists.plus(cast, spell), broken, null);
    }

    StudyDay losing(SpellId spell) {
        return new StudyDay(studied, open, cast, Lists.plus(broken, spell), null);
    }
}
