package org.ledgerdemain.domain.play;

import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.BeginCopying;
import org.ledgerdemain.domain.scrolls.BeginDeciphering;
import org.ledgerdemain.domain.scrolls.BeginResearch;
import org.ledgerdemain.domain.scrolls.BeginScribing;
import org.ledgerdemain.domain.scrolls.BreakConcentration;
import org.ledgerdemain.domain.scrolls.CastFromScroll;
import org.ledgerdemain.domain.scrolls.EnterCaster;
import org.ledgerdemain.domain.scrolls.OpeningProject;
import org.ledgerdemain.domain.scrolls.PrepareSpell;
import org.ledgerdemain.domain.scrolls.Protection;
import org.ledgerdemain.domain.scrolls.ReadScroll;
import org.ledgerdemain.domain.scrolls.RollAttempt;
import org.ledgerdemain.domain.scrolls.ScrollKind;
import org.ledgerdemain.domain.scrolls.ScrollRules;
import org.ledgerdemain.domain.scrolls.StudyEvent.Distraction;
import org.ledgerdemain.domain.scrolls.StudyScrolls;

/** What only a table of study scrolls does: study, casting and downtime. */
final class ScrollMoves {
    static final List<Move> ALL = Stream.concat(
                    CustodyMoves.ALL.stream(),
                    Stream.of(
                            Move.of(4, ScrollMoves::sheet).onlyIf(Scene::welcomesNewcomer),
                            Move.of(3, scene -> scene.roster(() -> sheet(scene)))
                                    .onlyIf(Scene::welcomesNewcomer),
                            Move.of(8, ScrollMoves::enter).onlyIf(Scene::welcomesNewcomer),
                            Move.of(14, scene -> new StudyScrolls(scene.casterId())),
                            Move.of(20, ScrollMoves::prepare),
                            Move.of(20, ScrollMoves::castAtOnce),
                            Move.of(18, ScrollMoves::release),
                            Move.of(
                                    5,
                                    scene -> new BreakConcentration(
                                            scene.casterId(), scene.chance().oneOf(Distraction.class))),
                            Move.of(10, ScrollMoves::research),
                            Move.of(
                                    20,
                                    scene -> new RollAttempt(
                                            scene.toRoll(), scene.chance().between(1, 100))),
                            Move.of(3, ScrollMoves::scribe),
                            Move.of(
                                    2,
                                    scene -> CustodyMoves.byHolder(
                                            scene,
                                            ScrollKind.STUDY,
                                            (caster, scroll) -> new BeginCopying(null, caster, scroll))),
                            Move.of(
                                    4,
                                    scene -> CustodyMoves.byPuzzledHolder(
                                            scene, (caster, scroll) -> new BeginDeciphering(null, caster, scroll))),
                            Move.of(6, scene -> CustodyMoves.byPuzzledHolder(scene, ReadScroll::new)),
                            Move.of(
                                    5,
                                    scene -> CustodyMoves.byHolder(
                                            scene,
                                            ScrollKind.CASTING,
                                            (caster, scroll) -> new CastFromScroll(caster, scroll, scene.reversed())))))
            .toList();

    private ScrollMoves() {}

    static BeginResearch research(Scene scene) {
        Caster caster = scene.caster();
        Spell spell = scene.toResearch(caster);
        long one = (long) Rulebook.of(scene.campaign()).numbers().get("first-order-investment")
                << (spell.order().value() - 1);
        return new BeginResearch(
                null, caster.id(), spell.spell(), new Coins(one * scene.chance().between(1, 4)));
    }

    private static AddCaster sheet(Scene scene) {
        return scene.chance().happens(0.6)
                ? scene.sheet(ScrollRules.MAGIC_USER, null, null)
                : scene.sheet(ScrollRules.CLERIC, null, scene.chance().oneOf(CustodyMoves.CHURCHES));
    }

    private static GameCommand enter(Scene scene) {
        Chance chance = scene.chance();
        AddCaster sheet = sheet(scene);
        List<SpellId> spells = chance.some(
                3,
                scene.spellsOn(List.of(sheet.casterClass()))
                        .filter(spell -> spell.order().equals(Order.FIRST))
                        .map(Spell::spell));
        var scroll = new EnterCaster.OpeningScroll(
                null, ScrollKind.STUDY, spells.subList(0, 2), null, null, chance.oneOf(Protection.class), null);
        var scribing = new OpeningProject(
                null, OpeningProject.Craft.SCRIBING, spells.get(0), null, null, chance.between(0, 8));
        return new EnterCaster(
                sheet,
                chance.happens(0.5),
                List.of(scroll),
                chance.happens(0.5),
                chance.maybe(0.3, () -> spells.subList(0, 1)),
                chance.maybe(0.3, () -> spells.get(1)),
                scene.openingSlots(),
                chance.maybe(
                        0.7, () -> List.of(new EnterCaster.PastInvestments(spells.get(2), 1, chance.between(1, 3)))),
                scene.openingDebts(),
                sheet.casterClass().equals(ScrollRules.MAGIC_USER) ? scribing : null);
    }

    private static GameCommand prepare(Scene scene) {
        Caster caster = scene.caster();
        return new PrepareSpell(caster.id(), scene.chance().oneOf(scene.known(caster)), scene.reversed());
    }

    private static GameCommand castAtOnce(Scene scene) {
        Caster caster = scene.caster();
        return new CastSpell(caster.id(), scene.chance().oneOf(scene.known(caster)), true, scene.reversed());
    }

    private static GameCommand release(Scene scene) {
        Caster caster = scene.caster(it -> scene.readiness(it).held() != null);
        return new CastSpell(caster.id(), scene.readiness(caster).held(), null, null);
    }

    private static GameCommand scribe(Scene scene) {
        Caster caster = scene.caster();
        return new BeginScribing(null, caster.id(), scene.chance().oneOf(scene.known(caster)));
    }
}
