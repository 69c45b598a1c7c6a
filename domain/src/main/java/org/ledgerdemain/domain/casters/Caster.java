package org.ledgerdemain.domain.casters;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Register;

/** A spell-caster. Purse, slots, spells and projects are kept by their own packages, under the caster's id. */
public record Caster(
        CasterId id, String name, Calling calling, int level, Scores scores, Life life, boolean adventuring)
        implements Person {
    public static final Register<CasterId, Caster> ALL = Register.of("caster");

    private static final RefusalType NO_CASTER = RefusalType.impossible("not-a-caster", "C14", "Not a caster");
    static final RefusalType OUT_OF_PLAY = RefusalType.breach("caster-out-of-play", "C8", "Dead or retired");

    /** The caster whom a command has act. */
    public static Caster acting(Decision decision, CasterId id) {
        if (PurseHolder.acting(decision, id) instanceof Caster caster) {
            return caster;
        }
        throw decision.refuse(NO_CASTER, "{} casts no spells, and has no level or scores here. Name a caster.", id);
    }

    /** Of average scores, for looking up what a level gives. */
    @Internal
    public static Caster typical(String casterClass, int level) {
        return new Caster(
                new CasterId("typical"),
                casterClass,
                new Calling(casterClass, List.of(casterClass), null, true),
                level,
                Scores.AVERAGE,
                Life.ALIVE,
                false);
    }

    public static Stream<Caster> living(Campaign campaign) {
        return ALL.all(campaign).stream().filter(Caster::isAlive);
    }

    /** C8: the casters whose players dispose of a thing. None if one is out of play, since an estate is the GM's. */
    public static Set<CasterId> disposing(Campaign campaign, Stream<CasterId> casters) {
        Set<CasterId> all = casters.collect(toSet());
        return all.stream()
                        .allMatch(id ->
                                PurseHolder.find(campaign, id).orElseThrow().isAlive())
                ? all
                : Set.of();
    }

    @Override
    public Kind kind() {
        return Kind.CASTER;
    }

    @Override
    public boolean isAlive() {
        return life == Life.ALIVE;
    }

    /** C23: false for an NPC who is known by slots alone. */
    public boolean hasLevel() {
        return level > 0;
    }

    public boolean is(String casterClass) {
        return calling.casterClass().equals(casterClass);
    }

    public List<String> lists() {
        return calling.lists();
    }

    @Override
    public boolean npc() {
        return calling.npc();
    }

    Caster named(String name) {
        return new Caster(id, name, calling, level, scores, life, adventuring);
    }

    Caster atLevel(int level) {
        return new Caster(id, name, calling, level, scores, life, adventuring);
    }

    Caster with(Scores scores) {
        return new Caster(id, name, calling, level, scores, life, adventuring);
    }

    Caster with(Life life) {
        return new Caster(id, name, calling, level, scores, life, adventuring);
    }

    Caster away(boolean adventuring) {
        return new Caster(id, name, calling, level, scores, life, adventuring);
    }
}
