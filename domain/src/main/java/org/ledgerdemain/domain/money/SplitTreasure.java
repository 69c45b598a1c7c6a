package org.ledgerdemain.domain.money;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PurseHolder;

/**
 * C15: shares out a treasure.
 *
 * @param amount in the campaign's coin, with gems and goods at their worth
 * @param coins mixed coins, which are counted at the rulebook's rates
 * @param shares by the id of each caster, member or fund who takes one
 * @param remainder who gets what is left; the taker whose id sorts first, if left out
 */
@Named("SplitTreasure")
@Proposable
public record SplitTreasure(
        @Nullable Coins amount,
        @Nullable MixedCoins coins,
        Map<CasterId, Share> shares,
        @Nullable CasterId remainder) implements MoneyCommand {
    private static final RefusalType NO_RATE =
            RefusalType.impossible("coin-has-no-rate", "C15", "The coin has no rate");
    private static final RefusalType TOO_LITTLE =
            RefusalType.impossible("treasure-too-small", "C15", "Less than one coin");
    private static final Comparator<CasterId> BY_ID = Comparator.comparing(CasterId::value);

    public SplitTreasure {
        Check.range("amount", amount == null ? null : amount.value(), 0, Limits.AMOUNT);
        if ((amount == null || amount.isZero()) && (coins == null || coins.isEmpty())) {
            throw new InvalidField("amount", "or coins must be given");
        }
        Check.size("shares", shares.keySet(), 1, Limits.PARTIES);
        // No JSON promises the order of an object's keys.
        var sorted = new TreeMap<CasterId, Share>(BY_ID);
        sorted.putAll(shares);
        shares = Collections.unmodifiableMap(new LinkedHashMap<>(sorted));
    }

    @Override
    public void decide(Decision decision) {
        Stream.concat(shares.keySet().stream(), Stream.ofNullable(remainder))
                .forEach(id -> PurseHolder.acting(decision, id));
        long copper = coins == null ? 0 : coins.inCopper(decision.rules());
        long rate = copper == 0 ? 1 : rate(decision);
        Coins total = requireNonNullElse(amount, Coins.NONE).plus(new Coins(copper / rate));
        decision.require(
                !total.isZero(),
                TOO_LITTLE,
                "These coins come to less than {}. Keep them for the next treasure.",
                new Coins(1));
        decision.require(
                total.value() <= Limits.AMOUNT,
                Refusal.LIMIT_REACHED,
                "A treasure is worth up to {}. Split it in parts.",
                new Coins(Limits.AMOUNT));

        Share.Fraction all =
                shares.values().stream().map(Share::size).reduce(Share.Fraction.ZERO, Share.Fraction::plus);
        var takings = new LinkedHashMap<CasterId, Coins>();
        shares.forEach((taker, share) -> takings.put(taker, share.of(total, all)));
        Coins left = takings.values().stream().reduce(total, Coins::minus);
        CasterId last = requireNonNullElse(remainder, Collections.min(shares.keySet(), BY_ID));
        takings.merge(last, left, Coins::plus);

        decision.emit(new TreasureSplit(total, copper == 0 ? null : coins, copper % rate, shares, left, remainder));
        takings.forEach((taker, taking) -> {
            if (!taking.isZero()) {
                decision.emit(new MoneyEvent.MoneyReceived(taker, taking));
            }
        });
    }

    private static int rate(Decision decision) {
        return MixedCoins.rateOfTheCoin(decision.rules())
                .orElseThrow(() -> decision.refuse(
                        NO_RATE,
                        "This campaign counts in {}, and only pp, gp, ep, sp and cp have a rate. Give the treasure's worth as an amount.",
                        decision.rules().coin()));
    }
}
