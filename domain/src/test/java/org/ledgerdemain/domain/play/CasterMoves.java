package org.ledgerdemain.domain.play;

import java.util.List;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.casters.AddContact;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casters.ChangeScores;
import org.ledgerdemain.domain.casters.ComeBack;
import org.ledgerdemain.domain.casters.Contact;
import org.ledgerdemain.domain.casters.GoAdventuring;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.casters.ReleaseApprentice;
import org.ledgerdemain.domain.casters.RenameCaster;
import org.ledgerdemain.domain.casters.RetireCaster;
import org.ledgerdemain.domain.casters.ReviveCaster;
import org.ledgerdemain.domain.casters.TakeApprentice;
import org.ledgerdemain.domain.casting.GrantSpell;

/** The lives of casters, and their contacts. */
final class CasterMoves {
    private static final int SMALLEST_PARTY = 5;
    private static final int MOST_CONTACTS = 4;
    private static final int HIGHEST_LEVEL = 14;

    static final List<Move> ALL = List.of(
            Move.of(2, scene -> new AddContact(null, "The guild of " + scene.name()))
                    .onlyIf(scene -> Contact.ALL.all(scene.campaign()).size() < MOST_CONTACTS),
            Move.of(1, scene -> new RenameCaster(scene.casterId(), scene.name())),
            Move.of(4, CasterMoves::changeLevel),
            Move.of(
                    2,
                    scene -> new ChangeScores(
                            scene.casterId(),
                            scene.score(),
                            scene.chance().maybe(0.5, scene::score),
                            scene.chance().maybe(0.5, scene::score))),
            Move.of(1, scene -> new RecordDeath(scene.casterId())).onlyIf(scene -> scene.living() > SMALLEST_PARTY),
            Move.of(1, scene -> new RetireCaster(scene.casterId())).onlyIf(scene -> scene.living() > SMALLEST_PARTY),
            Move.of(2, CasterMoves::revive).onlyIf(Scene::hasRoomInParty),
            Move.of(2, scene -> new GoAdventuring(scene.chance().maybe(0.6, () -> scene.casters(3)))),
            Move.of(8, scene -> new ComeBack(scene.chance().maybe(0.2, () -> scene.casters(1)))),
            Move.of(2, scene -> new TakeApprentice(scene.casterId(), scene.casterId())),
            Move.of(2, scene -> new ReleaseApprentice(scene.casterId())),
            Move.of(2, CasterMoves::grantSpell));

    private CasterMoves() {}

    private static GameCommand changeLevel(Scene scene) {
        Caster caster = scene.caster();
        int change = scene.chance().happens(0.25) ? -scene.chance().between(1, 5) : 1;
        return new ChangeLevel(caster.id(), Math.max(1, Math.min(HIGHEST_LEVEL, caster.level() + change)));
    }

    private static GameCommand revive(Scene scene) {
        return new ReviveCaster(scene.chance()
                .oneOf(Caster.ALL.all(scene.campaign()).stream().filter(caster -> !caster.isAlive()))
                .id());
    }

    private static GameCommand grantSpell(Scene scene) {
        Caster caster = scene.caster();
        return new GrantSpell(
                caster.id(), scene.chance().oneOf(scene.learnable(caster)).spell());
    }
}
