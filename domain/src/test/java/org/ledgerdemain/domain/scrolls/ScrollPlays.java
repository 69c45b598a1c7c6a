package org.ledgerdemain.domain.scrolls;

import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.nameOf;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.caster;

import java.util.List;
import org.ledgerdemain.domain.Plays;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.rulebook.DefineSpell;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.SpellId;

/** Short ways to write the commands of study scrolls. */
public final class ScrollPlays {
    private ScrollPlays() {}

    public static AddCaster magicUser(CasterId id, int level) {
        return caster(id, "magic-user", level, 10, 10);
    }

    public static AddCaster cleric(CasterId id, int level, String church) {
        return new AddCaster(id, nameOf(id), "cleric", level, null, null, null, null, church, coins(Plays.RICH), null);
    }

    /** The id of the study scroll that a caster is given for an order (S2). */
    public static ScrollId giftOf(CasterId caster, int order) {
        return new ScrollId(caster.value() + "-study-" + order);
    }

    public static StudyScrolls study(CasterId caster) {
        return new StudyScrolls(caster);
    }

    public static PrepareSpell prepare(CasterId caster, String spell) {
        return new PrepareSpell(caster, new SpellId(spell), null);
    }

    public static CastSpell prepareAndCast(CasterId caster, String spell) {
        return CastSpell.now(caster, new SpellId(spell));
    }

    public static PlaceScroll castingScroll(ScrollId id, CasterId holder, String spell) {
        return new PlaceScroll(id, ScrollKind.CASTING, spells(spell), holder.asParty(), null, null, null);
    }

    public static PlaceScroll studyScroll(ScrollId id, CasterId holder, String church, String... written) {
        return new PlaceScroll(id, ScrollKind.STUDY, spells(written), holder.asParty(), null, church, null);
    }

    /** A spell that no gift scroll holds. */
    public static DefineSpell rareSpell(String id, int order, String casterClass) {
        return new DefineSpell(new SpellId(id), id, new Order(order), List.of(casterClass), false, null, null, null);
    }

    public static BeginResearch invest(ProjectId id, CasterId caster, String spell, long amount) {
        return new BeginResearch(id, caster, new SpellId(spell), coins(amount));
    }

    public static RollAttempt d100(ProjectId research, Integer roll) {
        return new RollAttempt(research, roll);
    }
}
