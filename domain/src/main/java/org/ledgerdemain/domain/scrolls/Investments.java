package org.ledgerdemain.domain.scrolls;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.research.Attempts;
import org.ledgerdemain.domain.research.Odds;
import org.ledgerdemain.domain.research.Outlook;
import org.ledgerdemain.domain.research.Plan;
import org.ledgerdemain.domain.research.Quote;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** S14: the price, the time and the chance of research. The command and its quotes both ask here. */
final class Investments {
    static final int CERTAIN = 100;

    private static final RefusalType WRONG_CLASS =
            RefusalType.breach("not-of-class", "S14", "Not a spell of the class");
    private static final RefusalType OUT_OF_REACH =
            RefusalType.breach("order-too-high", "S14", "Beyond the caster's reach");
    private static final RefusalType NOT_WHOLE =
            RefusalType.breach("not-whole-investments", "S14", "Not whole investments");
    private static final RefusalType KNOWN =
            RefusalType.impossible("spell-already-known", "S14", "Spell already known");

    private Investments() {}

    static Work terms(Decision decision, CasterId caster, SpellId id, Coins invested) {
        Rulebook rules = decision.rules();
        Caster researcher = decision.find(Caster.ALL, caster);
        Spell spell = Spell.toLearn(decision, id);
        decision.require(
                !Knowledge.knows(decision.campaign(), caster, id),
                KNOWN,
                "{} already knows {}. If its scroll is gone, copy that instead.",
                caster,
                id);
        ScrollRules.requireOfClass(decision, researcher, spell, WRONG_CLASS);
        Slots.requireReach(decision, caster, spell, OUT_OF_REACH);
        Coins one = ScrollRules.investment(rules, spell.order());
        decision.require(
                invested.value() % one.value() == 0,
                NOT_WHOLE,
                "One investment in {} is {}. Invest that, or a multiple of it.",
                id,
                one);
        long bought = invested.value() / one.value() * rules.number(ScrollRules.CHANCE_PER_INVESTMENT);
        int earlier = Attempts.of(decision.campaign(), caster, id).bonus();
        List<Term> chance = Stream.of(
                        Term.of("S14", "investments", bought),
                        Term.of("S14", "earlier-investments", earlier),
                        Term.of("S14", "ceiling", Math.min(0, CERTAIN - bought - earlier)))
                .filter(term -> term.value() != 0)
                .toList();
        Receipt flat = Receipt.flat(
                "S14",
                invested.value(),
                rules.number(ScrollRules.RESEARCH_DAYS) * spell.order().value());
        return new Work(Research.KIND, id, new Receipt(flat.price(), flat.time(), chance), List.of());
    }

    /** The part of an attempt's chance that its own money bought, and which a failure leaves for the next. */
    static int bought(Receipt receipt) {
        return (int) Math.min(
                CERTAIN,
                receipt.roll().stream()
                        .filter(term -> term.what().equals("investments"))
                        .mapToLong(Term::value)
                        .sum());
    }

    /** A quote for one investment, for two, and so on until success is certain. */
    static Plan plan(Game game, Campaign campaign, BeginResearch command, boolean overriding) {
        Coins one = game.ask(
                campaign,
                true,
                decision -> ScrollRules.investment(
                        decision.rules(), Spell.named(decision, command.spell()).order()));
        var quotes = new ArrayList<Quote>();
        do {
            Coins invested = one.times(quotes.size() + 1L);
            Work work = game.ask(
                    campaign, overriding, decision -> terms(decision, command.caster(), command.spell(), invested));
            int chance = work.receipt().modifier();
            Outlook outlook = Outlook.of(
                    attempts(chance, bought(work.receipt())),
                    0,
                    invested,
                    work.receipt().hours());
            quotes.add(Quote.of(
                    game,
                    campaign,
                    new BeginResearch(null, command.caster(), command.spell(), invested),
                    new Quote.Pricing(null, invested, work, invested, new Odds(chance, CERTAIN - chance, 0), outlook)));
        } while (quotes.get(quotes.size() - 1).odds().failure() > 0);
        return new Plan(List.copyOf(quotes), List.of(), List.of());
    }

    /** The expected number of attempts, where each one invests as much again. */
    private static double attempts(int chance, int step) {
        return chance >= CERTAIN ? 1 : 1 + (1 - (double) chance / CERTAIN) * attempts(chance + step, step);
    }
}
