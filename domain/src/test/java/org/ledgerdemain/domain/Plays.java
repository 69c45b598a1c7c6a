package org.ledgerdemain.domain;

import static org.ledgerdemain.domain.Names.CHEST;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.nameOf;
import static org.ledgerdemain.domain.Names.spells;

import java.util.List;
import java.util.Map;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.AddContact;
import org.ledgerdemain.domain.casters.AddFund;
import org.ledgerdemain.domain.casters.AddMember;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.ComeBack;
import org.ledgerdemain.domain.casters.GoAdventuring;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.GrantSpell;
import org.ledgerdemain.domain.clock.AdvanceClock;
import org.ledgerdemain.domain.clock.BeginDay;
import org.ledgerdemain.domain.clock.PassTurns;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ResumeProject;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.money.Borrow;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.DefineSpell;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.SpellDuration;
import org.ledgerdemain.domain.rulebook.SpellId;

/** Short ways to write the commands that every magic system has. */
public final class Plays {
    /** What a caster made here has in their purse: enough for any test that is not about money. */
    public static final long RICH = 100_000;

    private Plays() {}

    public static AddCaster caster(CasterId id, String casterClass, int level, int intelligence, int wisdom) {
        return new AddCaster(
                id, nameOf(id), casterClass, level, intelligence, wisdom, null, null, null, coins(RICH), null);
    }

    public static AddCaster npc(CasterId id, String casterClass, int level) {
        return new AddCaster(id, nameOf(id), casterClass, level, null, null, null, null, null, null, true);
    }

    public static AddMember member(CasterId id, long purse) {
        return new AddMember(id, nameOf(id), coins(purse));
    }

    public static AddFund chest(long purse) {
        return new AddFund(CHEST, "The chest", coins(purse));
    }

    public static PassTurns turns(int turns) {
        return new PassTurns(turns, null);
    }

    /** A first-order spell of this duration, whose name is its id. */
    public static DefineSpell lasting(String id, String list, String duration) {
        return new DefineSpell(
                new SpellId(id),
                id,
                new Order(1),
                List.of(list),
                null,
                null,
                null,
                null,
                null,
                new SpellDuration(duration),
                null);
    }

    public static Author playerOf(CasterId... casters) {
        return new Author("key-" + casters[0].value(), "A player", Role.PLAYER, List.of(casters));
    }

    public static AddContact guild() {
        return new AddContact(GUILD, "The Guild");
    }

    public static AdvanceClock days(int days) {
        return new AdvanceClock(days, null, null);
    }

    public static AdvanceClock hours(int hours) {
        return new AdvanceClock(null, hours, null);
    }

    public static BeginDay dawn() {
        return new BeginDay(null);
    }

    public static BeginDay sleeplessNight(CasterId caster) {
        return new BeginDay(List.of(caster));
    }

    public static GoAdventuring setOut(CasterId... casters) {
        return new GoAdventuring(List.of(casters));
    }

    public static ComeBack comeBack(CasterId... casters) {
        return new ComeBack(List.of(casters));
    }

    /** Leaves a caster who was made here with so much. */
    public static SpendMoney spendDownTo(CasterId caster, long left) {
        return new SpendMoney(caster, coins(RICH - left));
    }

    public static Borrow borrow(CasterId debtor, PartyId creditor, long amount) {
        return new Borrow(LOAN, debtor.asParty(), creditor, coins(amount), null, null);
    }

    public static GrantSpell grant(CasterId caster, String spell) {
        return new GrantSpell(caster, new SpellId(spell));
    }

    public static CastSpell cast(CasterId caster, String spell) {
        return new CastSpell(caster, new SpellId(spell), null, null);
    }

    public static ResumeProject resume(ProjectId project, CasterId... without) {
        return new ResumeProject(project, without.length == 0 ? null : List.of(without));
    }

    public static ChangeRules option(String key, boolean on) {
        return new ChangeRules(new RuleChanges(null, null, Map.of(key, on), null, null, null, null, null));
    }

    public static ChangeRules number(String key, int value) {
        return new ChangeRules(new RuleChanges(null, null, null, Map.of(key, value), null, null, null, null));
    }

    public static ChangeRules rows(String table, Map<Integer, List<Integer>> rows) {
        return new ChangeRules(new RuleChanges(null, null, null, null, Map.of(table, rows), null, null, null));
    }

    public static ChangeRules retire(String spell) {
        return new ChangeRules(new RuleChanges(null, null, null, null, null, null, null, spells(spell)));
    }
}
