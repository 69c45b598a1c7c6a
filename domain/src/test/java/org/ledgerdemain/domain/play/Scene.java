package org.ledgerdemain.domain.play;

import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.caster;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.AddCasters;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Contact;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Readiness;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.joining.JoiningCommand.OpeningDebt;
import org.ledgerdemain.domain.joining.JoiningCommand.SpentSlots;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Interest;
import org.ledgerdemain.domain.research.Attempts;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * A campaign as a random player sees it: each method picks something that a command could name.
 *
 * @param entries how many entries the campaign has
 */
record Scene(Game game, Campaign campaign, int entries, Chance chance) {
    private static final int LARGEST_PARTY = 9;
    private static final int ENTRIES_PER_NEWCOMER = 400;
    private static final int MOST_CASTERS_EVER = 120;
    private static final List<String> NAMES = List.of(
            "Ilsa", "Brother Odo", "Zoë", "Merrick", "Þóra", "Wen", "Старый Лис", "Tam o' the Fen", "月影", "Quill");

    String name() {
        return chance.oneOf(NAMES);
    }

    long living() {
        return Caster.living(campaign).count();
    }

    boolean hasRoomInParty() {
        return living() < LARGEST_PARTY;
    }

    boolean welcomesNewcomer() {
        return hasRoomInParty()
                && Caster.ALL.all(campaign).size() < Math.min(MOST_CASTERS_EVER, 16 + entries / ENTRIES_PER_NEWCOMER);
    }

    Caster caster() {
        return chance.happens(0.02) ? chance.oneOf(Caster.ALL.all(campaign).stream()) : caster(any -> true);
    }

    Caster caster(Predicate<Caster> condition) {
        return chance.oneOf(Caster.living(campaign).filter(condition));
    }

    CasterId casterId() {
        return caster().id();
    }

    /** A living caster or member. */
    CasterId personId() {
        return chance.oneOf(Person.all(campaign).filter(Person::isAlive)).id();
    }

    /** The same, or a fund. */
    CasterId holderId() {
        return chance.oneOf(PurseHolder.all(campaign).filter(PurseHolder::isAlive))
                .id();
    }

    List<CasterId> casters(int most) {
        return chance.some(chance.between(1, most), Caster.living(campaign).map(Caster::id));
    }

    @Nullable
    List<CasterId> unrested() {
        return chance.maybe(0.1, () -> casters(2));
    }

    PartyId party() {
        return chance.happens(0.3)
                ? chance.oneOf(Contact.ALL.all(campaign).stream()).id()
                : holderId().asParty();
    }

    Coins coins(int most) {
        return new Coins(chance.between(1, most));
    }

    Order order() {
        return new Order(chance.between(
                game.system().shape().lowestOrder().value(),
                game.system().shape().highestOrder().value()));
    }

    int score() {
        return chance.between(1, 6) + chance.between(1, 6) + chance.between(3, 6);
    }

    Stream<Spell> spells() {
        return Rulebook.of(campaign).spells().stream();
    }

    Stream<Spell> spellsOn(List<String> lists) {
        return spells().filter(spell -> !Collections.disjoint(spell.lists(), lists));
    }

    Stream<SpellId> known(Caster caster) {
        return Knowledge.of(campaign, caster.id()).spells().keySet().stream();
    }

    /** The spells of the caster's lists and within their reach that they do not know. */
    Stream<Spell> learnable(Caster caster) {
        Slots slots = Slots.of(campaign, caster.id());
        return spellsOn(caster.lists())
                .filter(spell ->
                        slots.reaches(spell.order()) && !Knowledge.knows(campaign, caster.id(), spell.spell()));
    }

    /** Often a spell that the caster has failed at before. */
    Spell toResearch(Caster caster) {
        List<Spell> open = learnable(caster).toList();
        List<Spell> tried = open.stream()
                .filter(spell ->
                        Attempts.of(campaign, caster.id(), spell.spell()).failures() > 0)
                .toList();
        return chance.oneOf(!tried.isEmpty() && chance.happens(0.5) ? tried : open);
    }

    Project project(Predicate<Project> condition) {
        return chance.oneOf(Project.ALL.open(campaign).stream().filter(condition));
    }

    /** Now and then one whose time is not up. */
    ProjectId toRoll() {
        boolean hasty = chance.happens(0.05);
        return project(it -> hasty || it.status() == ProjectStatus.AWAITING_ROLL)
                .id();
    }

    Readiness readiness(Caster caster) {
        return game.system().readiness(campaign, caster);
    }

    @Nullable
    Boolean reversed() {
        return chance.maybe(0.15, () -> true);
    }

    AddCaster sheet(String casterClass, @Nullable List<String> lists, @Nullable String church) {
        int level = chance.between(1, 9);
        if (chance.happens(0.08)) {
            return new AddCaster(
                    null,
                    null,
                    casterClass,
                    0,
                    null,
                    null,
                    null,
                    lists,
                    church,
                    null,
                    true,
                    List.of(chance.between(1, 4), chance.between(0, 2)));
        }
        return chance.happens(0.25)
                ? new AddCaster(null, null, casterClass, level, null, null, null, lists, church, null, true)
                : new AddCaster(
                        null,
                        name(),
                        casterClass,
                        level,
                        score(),
                        score(),
                        score(),
                        lists,
                        church,
                        coins(20_000),
                        null);
    }

    AddCasters roster(Supplier<AddCaster> sheet) {
        return new AddCasters(Stream.of("a", "b")
                .map(row -> sheet.get().withId("row-" + entries + row))
                .toList());
    }

    @Nullable
    List<SpentSlots> openingSlots() {
        return chance.maybe(0.3, () -> List.of(new SpentSlots(Order.FIRST, 1)));
    }

    @Nullable
    List<OpeningDebt> openingDebts() {
        return chance.maybe(
                0.3, () -> List.of(new OpeningDebt(null, party(), coins(900), chance.happens(0.3), null, interest())));
    }

    @Nullable
    Interest interest() {
        return chance.maybe(0.5, () -> new Interest(chance.between(0, 10), chance.between(1, 30)));
    }
}
