package org.ledgerdemain.projections.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellId;

/** What changed for one caster between two points. {@code words} says the same for people, and is empty if nothing did. */
public record Difference(
        CasterId caster,
        String name,
        int level,
        long purse,
        List<Integer> slots,
        List<SpellId> spellsGained,
        List<SpellId> spellsLost,
        long owes,
        long owed,
        List<String> words) {
    private static final int SPELLS_NAMED = 6;

    static Difference of(Game game, CasterId caster, Campaign from, Campaign to, Standing before, Standing after) {
        Campaign named = Caster.ALL.has(to, caster) ? to : from;
        String coin = " " + Rulebook.of(named).coin();
        List<Integer> slots = IntStream.range(0, Order.HIGHEST)
                .mapToObj(i -> after.slots().get(i) - before.slots().get(i))
                .toList();
        List<SpellId> gained = Lists.minus(after.spells(), Set.copyOf(before.spells()));
        List<SpellId> lost = Lists.minus(before.spells(), Set.copyOf(after.spells()));
        var words = new ArrayList<String>();
        change(words, "level ", after.level() - before.level(), "");
        if (after.life() != before.life()) {
            words.add("now " + Phrase.code(after.life()));
        }
        change(words, "purse ", after.purse() - before.purse(), coin);
        Order.slotted()
                .forEach(order -> change(
                        words,
                        game.system().orderWord() + "-" + order.value() + " slots ",
                        slots.get(order.value() - 1),
                        ""));
        spells(words, to, "learned", gained);
        spells(words, from, "no longer has", lost);
        change(words, "owes ", after.owes() - before.owes(), coin);
        change(words, "is owed ", after.owed() - before.owed(), coin);
        return new Difference(
                caster,
                caster.inWords(named),
                after.level() - before.level(),
                after.purse() - before.purse(),
                slots,
                gained,
                lost,
                after.owes() - before.owes(),
                after.owed() - before.owed(),
                List.copyOf(words));
    }

    private static void change(List<String> words, String label, long change, String unit) {
        if (change != 0) {
            words.add(label + Phrase.signed(change) + unit);
        }
    }

    private static void spells(List<String> words, Campaign campaign, String verb, List<SpellId> spells) {
        if (!spells.isEmpty()) {
            words.add(Phrase.of(
                    campaign,
                    "{} {}",
                    verb,
                    spells.size() > SPELLS_NAMED ? Phrase.count(spells.size(), "spell") : spells));
        }
    }
}
