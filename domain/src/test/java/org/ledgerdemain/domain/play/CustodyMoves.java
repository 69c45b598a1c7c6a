package org.ledgerdemain.domain.play;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.scrolls.CustodyCommand;
import org.ledgerdemain.domain.scrolls.PlaceScroll;
import org.ledgerdemain.domain.scrolls.Protection;
import org.ledgerdemain.domain.scrolls.Scroll;
import org.ledgerdemain.domain.scrolls.ScrollEvent.Mishap;
import org.ledgerdemain.domain.scrolls.ScrollId;
import org.ledgerdemain.domain.scrolls.ScrollKind;
import org.ledgerdemain.domain.scrolls.ScrollRules;

/** Scrolls as things: found, handed round, lost and spoiled. */
final class CustodyMoves {
    static final List<String> CHURCHES = List.of("The Lantern", "The Old Oak");

    private static final int PLENTY_OF_SCROLLS = 50;

    static final List<Move> ALL = List.of(
            Move.of(5, CustodyMoves::place).onlyIf(scene -> !hasPlenty(scene)),
            Move.of(2, scene -> new CustodyCommand.GiveScroll(scroll(scene).id(), scene.party())),
            Move.of(2, scene -> new CustodyCommand.LendScroll(scroll(scene).id(), scene.party())),
            Move.of(
                    1,
                    scene -> new CustodyCommand.StealScroll(
                            scroll(scene).id(), scene.chance().maybe(0.5, scene::party))),
            Move.of(1, scene -> new CustodyCommand.HideScroll(scroll(scene).id(), "Under the hearth")),
            Move.of(1, scene -> new CustodyCommand.LoseScroll(scroll(scene).id())),
            Move.of(
                    6,
                    scene -> new CustodyCommand.RecoverScroll(
                            scroll(scene).id(), scene.chance().maybe(0.1, scene::party))),
            Move.of(
                    1,
                    scene -> new CustodyCommand.ProtectScroll(
                            scroll(scene).id(), scene.chance().oneOf(Protection.class))),
            Move.of(2, CustodyMoves::damage),
            Move.of(1, CustodyMoves::destroy),
            Move.of(20, CustodyMoves::destroy).onlyIf(CustodyMoves::hasPlenty));

    private CustodyMoves() {}

    /** Has a caster do something with a scroll that they hold. */
    static GameCommand byHolder(Scene scene, ScrollKind kind, BiFunction<CasterId, ScrollId, GameCommand> command) {
        Caster caster = scene.caster();
        return command.apply(
                caster.id(), scene.chance().oneOf(heldBy(scene, caster, kind)).id());
    }

    /** The same, with a study scroll that they cannot read. */
    static GameCommand byPuzzledHolder(Scene scene, BiFunction<CasterId, ScrollId, GameCommand> command) {
        Caster caster = scene.caster();
        Stream<Scroll> foreign = heldBy(scene, caster, ScrollKind.STUDY).filter(scroll -> !scroll.isReadableBy(caster));
        return command.apply(caster.id(), scene.chance().oneOf(foreign).id());
    }

    private static Stream<Scroll> heldBy(Scene scene, Caster caster, ScrollKind kind) {
        PartyId holder = caster.id().asParty();
        return Scroll.ALL.open(scene.campaign()).stream()
                .filter(scroll -> scroll.writing().kind() == kind
                        && holder.equals(scroll.custody().holder()));
    }

    private static GameCommand place(Scene scene) {
        Chance chance = scene.chance();
        Caster finder = scene.caster();
        ScrollKind kind = chance.oneOf(ScrollKind.class);
        boolean hidden = chance.happens(0.15);
        return new PlaceScroll(
                null,
                kind,
                chance.some(
                        kind == ScrollKind.STUDY ? 3 : 1,
                        scene.spellsOn(finder.lists()).map(Spell::spell)),
                hidden ? null : finder.id().asParty(),
                hidden ? "In the crypt" : null,
                finder.is(ScrollRules.CLERIC) ? chance.oneOf(CHURCHES) : null,
                chance.maybe(0.3, () -> chance.oneOf(Protection.class)));
    }

    private static GameCommand damage(Scene scene) {
        Scroll scroll = scroll(scene);
        return new CustodyCommand.DamageScroll(
                scroll.id(), scene.chance().oneOf(Mishap.class), scene.chance().some(1, scroll.spells().stream()));
    }

    private static GameCommand destroy(Scene scene) {
        return new CustodyCommand.DamageScroll(scroll(scene).id(), Mishap.FIRE, null);
    }

    private static boolean hasPlenty(Scene scene) {
        return Scroll.ALL.open(scene.campaign()).size() >= PLENTY_OF_SCROLLS;
    }

    private static Scroll scroll(Scene scene) {
        return scene.chance().oneOf(Scroll.ALL.open(scene.campaign()));
    }
}
