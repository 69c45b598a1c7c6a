package org.ledgerdemain.domain.play;

import java.util.HashMap;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.casters.AddFund;
import org.ledgerdemain.domain.casters.AddMember;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Contact;
import org.ledgerdemain.domain.casters.Fund;
import org.ledgerdemain.domain.casters.Member;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.casters.RenameCaster;
import org.ledgerdemain.domain.casters.ReviveCaster;
import org.ledgerdemain.domain.money.MixedCoins;
import org.ledgerdemain.domain.money.Share;
import org.ledgerdemain.domain.money.SplitTreasure;

/** Members, funds and treasure. */
final class PartyMoves {
    private static final int MOST_MEMBERS = 4;
    private static final int MOST_FUNDS = 2;
    private static final List<String> SHARES = List.of("1", "1", "1", "1/2", "2", "1 1/2", "1/3");

    static final List<Move> ALL = List.of(
            Move.of(
                            3,
                            scene -> new AddMember(
                                    contactOrNobody(scene),
                                    scene.name(),
                                    scene.chance().maybe(0.7, () -> scene.coins(500))))
                    .onlyIf(scene -> Member.ALL.all(scene.campaign()).size() < MOST_MEMBERS),
            Move.of(
                            2,
                            scene -> new AddFund(
                                    contactOrNobody(scene),
                                    "The chest of " + scene.name(),
                                    scene.chance().maybe(0.5, () -> scene.coins(2_000))))
                    .onlyIf(scene -> Fund.ALL.all(scene.campaign()).size() < MOST_FUNDS),
            Move.of(1, scene -> new RecordDeath(member(scene).id())),
            Move.of(3, scene -> new ReviveCaster(member(scene).id())),
            Move.of(1, scene -> new RenameCaster(scene.holderId(), scene.name())),
            Move.of(5, PartyMoves::split));

    private PartyMoves() {}

    private static @Nullable CasterId contactOrNobody(Scene scene) {
        return scene.chance()
                .maybe(
                        0.4,
                        () -> new CasterId(scene.chance()
                                .oneOf(Contact.ALL.all(scene.campaign()).stream())
                                .id()
                                .value()));
    }

    private static Member member(Scene scene) {
        return scene.chance().oneOf(Member.ALL.all(scene.campaign()).stream());
    }

    private static GameCommand split(Scene scene) {
        Chance chance = scene.chance();
        var shares = new HashMap<CasterId, Share>();
        chance.some(chance.between(1, 6), PurseHolder.all(scene.campaign()).filter(PurseHolder::isAlive))
                .forEach(taker -> shares.put(taker.id(), new Share(chance.oneOf(SHARES))));
        IntFunction<Long> count = most -> chance.maybe(0.6, () -> (long) chance.between(1, most));
        MixedCoins coins = chance.maybe(
                0.5,
                () -> new MixedCoins(
                        count.apply(20), count.apply(400), count.apply(50), count.apply(900), count.apply(3_000)));
        return new SplitTreasure(
                chance.maybe(0.8, () -> scene.coins(12_000)), coins, shares, chance.maybe(0.4, scene::holderId));
    }
}
