package org.ledgerdemain.projections.journal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ledgerdemain.application.json.Mentions;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.secrecy.Audience;
import org.ledgerdemain.projections.secrecy.Guard;
import org.ledgerdemain.projections.story.Telling;

/**
 * The words for one step.
 *
 * @param guard of its command and note, which show only when all of the step does
 * @param events one for each of the step's events
 */
public record ToldStep(Guard guard, List<Told> events) {
    /** The words for one event, and the ids of the casters and spells that it concerns. */
    public record Told(String words, boolean aside, Guard guard, List<String> casters, List<String> spells) {}

    static List<ToldStep> of(Game game, List<Beat> beats) {
        return of(beats, beats.stream().map(beat -> Telling.of(game, beat)).toList());
    }

    static List<ToldStep> of(List<Beat> beats, List<List<Telling>> tellings) {
        return IntStream.range(0, beats.size())
                .filter(i -> beats.get(i).step() != null)
                .mapToObj(i -> of(beats.get(i), tellings.get(i)))
                .toList();
    }

    private static ToldStep of(Beat beat, List<Telling> tellings) {
        Instruction instruction = requireNonNull(beat.step()).command();
        List<Told> events =
                tellings.stream().map(telling -> told(telling, beat.after())).toList();
        Set<String> named =
                events.stream().flatMap(told -> told.casters().stream()).collect(toSet());
        // An NPC whom only the command names, and no event, would otherwise slip out.
        List<CasterId> unnamed =
                Guard.casters(Mentions.all(instruction.command()), beat.before(), beat.after()).stream()
                        .filter(caster -> !named.contains(caster.value()))
                        .toList();
        return new ToldStep(
                events.stream()
                        .map(Told::guard)
                        .reduce(
                                Guard.of(beat.entry(), instruction).and(Guard.ofNpcsAmong(unnamed, beat.after())),
                                Guard::and),
                events);
    }

    private static Told told(Telling telling, Campaign after) {
        List<Id> mentioned = Mentions.all(telling.event()).toList();
        Stream<Id> subjects = Lists.only(ProjectId.class, mentioned)
                .flatMap(id -> Project.ALL.find(after, id).stream())
                .map(project -> project.work().subject());
        return new Told(
                telling.sentence().words(),
                telling.sentence().aside(),
                telling.guard(),
                Guard.casters(mentioned.stream(), telling.before(), after).stream()
                        .map(CasterId::value)
                        .toList(),
                Stream.concat(mentioned.stream(), subjects)
                        .filter(SpellId.class::isInstance)
                        .map(Id::value)
                        .distinct()
                        .toList());
    }

    List<Told> seenBy(Audience audience) {
        return events.stream().filter(told -> audience.passes(told.guard())).toList();
    }

    /** Empty if the audience sees nothing of the steps. */
    static String summary(List<ToldStep> steps, Audience audience) {
        List<Told> seen =
                steps.stream().flatMap(step -> step.seenBy(audience).stream()).toList();
        boolean onlyAsides = seen.stream().allMatch(Told::aside);
        return seen.stream()
                .filter(told -> onlyAsides || !told.aside())
                .map(Told::words)
                .collect(joining(" "));
    }
}
