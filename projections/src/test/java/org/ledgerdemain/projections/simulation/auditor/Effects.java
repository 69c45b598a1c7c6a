package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** C17: what is running, and for how much longer. The events give the ids. */
final class Effects {
    private static final class Effect {
        final Castings.Casting casting;
        final long since;
        final boolean rolled;
        long roundsPassed;

        Effect(Castings.Casting casting, long since, boolean rolled) {
            this.casting = casting;
            this.since = since;
            this.rolled = rolled;
        }

        boolean isIn(Length.Unit unit) {
            return casting.length().unit() == unit;
        }

        /** In minutes, for one in turns. */
        long end() {
            return since + casting.length().count() * Hourglass.MINUTES_PER_TURN;
        }

        Length left(long now) {
            Length whole = casting.length();
            long passed = isIn(Length.Unit.TURNS) ? (now - since) / Hourglass.MINUTES_PER_TURN : roundsPassed;
            return new Length(whole.unit(), whole.count() - passed, whole.concentration());
        }
    }

    private final Hourglass clock;
    private final Castings castings;
    private final Map<String, Effect> running = new TreeMap<>();

    /** Those that the rules end with the command at hand. */
    private final List<String> ended = new ArrayList<>();

    private long followedUpTo;

    Effects(Hourglass clock, Castings castings) {
        this.clock = clock;
        this.castings = castings;
    }

    void follow(Deed deed) {
        if (clock.minutes() > followedUpTo) {
            followedUpTo = clock.minutes();
            checkTimesOfEnding(deed);
            end(effect -> effect.isIn(Length.Unit.ROUNDS)
                    || (effect.isIn(Length.Unit.TURNS) && effect.end() <= clock.minutes()));
        }
        switch (deed.type()) {
            case "NextRound" -> {
                running.values().forEach(effect -> effect.roundsPassed++);
                end(effect -> effect.isIn(Length.Unit.ROUNDS)
                        && effect.left(clock.minutes()).count() <= 0);
            }
            case "EndFight" -> end(effect -> effect.isIn(Length.Unit.ROUNDS));
            case "EndEffect" -> end(effect -> effect.equals(running.get(deed.text("effect"))));
            case "DisruptCasting", "BreakConcentration", "RecordDeath" -> endConcentration(deed.caster());
            default -> {}
        }
        String started =
                castings.follow(deed).map(casting -> start(deed, casting)).orElse("nothing");
        deed.expect("effect started", recordedStart(deed), started);
        deed.expect(
                "effects ended",
                deed.recorded("EffectEnded").stream()
                        .map(event -> event.path("effect").asText())
                        .sorted()
                        .toList(),
                ended.stream().sorted().toList());
        ended.clear();
    }

    void report(Map<String, String> figures) {
        running.forEach((id, effect) -> figures.put(
                "effect " + id,
                "%s of %s: %s"
                        .formatted(
                                effect.casting.spell().isEmpty() ? "no spell" : effect.casting.spell(),
                                effect.casting.caster().isEmpty() ? "nobody" : effect.casting.caster(),
                                effect.left(clock.minutes()).inWords())));
    }

    /** Returns its length in words. */
    private String start(Deed deed, Castings.Casting casting) {
        if (!casting.spell().isEmpty()) {
            endConcentration(casting.caster());
        }
        if (casting.length().unit() != Length.Unit.NOTHING) {
            running.put(
                    deed.first("EffectStarted").path("effect").asText(),
                    new Effect(
                            casting,
                            clock.minutes(),
                            !deed.recorded("DieRolled").isEmpty()));
        }
        return casting.length().inWords();
    }

    private void endConcentration(String caster) {
        end(effect -> effect.casting.length().concentration()
                && effect.casting.caster().equals(caster));
    }

    private void end(Predicate<Effect> over) {
        List<String> ids = running.keySet().stream()
                .filter(id -> over.test(running.get(id)))
                .toList();
        ids.forEach(running::remove);
        ended.addAll(ids);
    }

    /** An effect ends at its own minute, even inside a long move. That of a rolled one may be left out, as it tells the roll. */
    private void checkTimesOfEnding(Deed deed) {
        for (JsonNode event : deed.recorded("EffectEnded")) {
            String id = event.path("effect").asText();
            Effect effect = running.get(id);
            if (effect != null && effect.isIn(Length.Unit.TURNS) && (event.has("at") || !effect.rolled)) {
                JsonNode at = event.path("at");
                deed.expect(
                        "end of " + id,
                        Hourglass.inWords(
                                at.path("day").asLong(),
                                at.path("hour").asLong(),
                                at.path("minute").asLong()),
                        Hourglass.inWords(effect.end()));
            }
        }
    }

    private static String recordedStart(Deed deed) {
        JsonNode started = deed.first("EffectStarted");
        // Where there are dice, a second event has the length that they came to.
        JsonNode timed = started.has("dice") ? deed.first("EffectTimed") : started;
        boolean concentration = started.path("concentration").asBoolean();
        if (timed.has("rounds")) {
            return new Length(Length.Unit.ROUNDS, timed.get("rounds").asLong(), concentration).inWords();
        }
        if (timed.has("turns")) {
            return new Length(Length.Unit.TURNS, timed.get("turns").asLong(), concentration).inWords();
        }
        return new Length(started.isMissingNode() ? Length.Unit.NOTHING : Length.Unit.NO_END, 0, concentration)
                .inWords();
    }
}
