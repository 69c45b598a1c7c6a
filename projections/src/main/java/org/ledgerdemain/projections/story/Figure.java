package org.ledgerdemain.projections.story;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casting.EffectId;
import org.ledgerdemain.domain.clock.NoteId;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.QueuedId;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.systems.SystemExtensions;

/** Something on a sheet that has a history. In an address it is written like {@code purse:ilsa} or {@code spell:ilsa:fire-burst}. */
public sealed interface Figure {
    /** What a caster has one of. {@code CASTER} is the life of a caster or a contact, and {@code MEMORY} what is held ready. */
    enum Aspect {
        CASTER,
        PURSE,
        SLOTS,
        MEMORY
    }

    record OfParty(Aspect aspect, PartyId party) implements Figure {
        @Override
        public String value() {
            return Phrase.code(aspect) + ":" + party.value();
        }

        @Override
        public Optional<Id> owner() {
            return Optional.of(party);
        }

        @Override
        public Optional<Long> balanceIn(Campaign campaign) {
            return aspect == Aspect.PURSE
                    ? Optional.of(
                            Purse.of(campaign, new CasterId(party.value())).value())
                    : Optional.empty();
        }

        @Override
        public String title(SeenCampaign seen) {
            return seen.phrase(
                    switch (aspect) {
                        case CASTER -> "{}";
                        case PURSE -> "{}'s purse";
                        case SLOTS -> "{}'s slots";
                        case MEMORY -> "What {} holds ready";
                    },
                    party);
        }
    }

    /** One caster's dealings with one spell: attempts, a bar, learning it, casting it. */
    record OfSpell(CasterId caster, SpellId spell) implements Figure {
        @Override
        public String value() {
            return "spell:" + caster.value() + ":" + spell.value();
        }

        @Override
        public Optional<Id> owner() {
            return Optional.of(caster.asParty());
        }

        @Override
        public String title(SeenCampaign seen) {
            return seen.phrase("{} and {}", caster.asParty(), seen.sees(spell) ? spell : spell.value());
        }
    }

    /** A debt, a project, an effect, an item, or a thing of a magic system's own. */
    record OfThing(Id thing) implements Figure {
        @Override
        public String value() {
            return thing.kind() + ":" + thing.value();
        }

        @Override
        public Optional<Id> owner() {
            return Optional.of(thing);
        }

        @Override
        public Optional<Long> balanceIn(Campaign campaign) {
            return thing instanceof DebtId id
                    ? Optional.of(Debt.ALL
                            .find(campaign, id)
                            .map(debt -> debt.outstanding().value())
                            .orElse(0L))
                    : Optional.empty();
        }

        @Override
        public String title(SeenCampaign seen) {
            return thing instanceof DebtId
                    ? "A debt"
                    : seen.phrase("{}", thing instanceof Worded ? thing : thing.value());
        }
    }

    record OfSession(int number) implements Figure {
        @Override
        public String value() {
            return "session:" + number;
        }

        @Override
        public Optional<Id> owner() {
            return Optional.empty();
        }

        @Override
        public String title(SeenCampaign seen) {
            return "Game session " + number;
        }
    }

    String value();

    /** The thing that the figure belongs to. */
    Optional<Id> owner();

    String title(SeenCampaign seen);

    /** What a purse holds, or a debt comes to. */
    default Optional<Long> balanceIn(Campaign campaign) {
        return Optional.empty();
    }

    static Figure parse(String value) {
        var kinds = new LinkedHashMap<String, Function<String, Figure>>();
        Stream.of(Aspect.values())
                .forEach(aspect -> kinds.put(Phrase.code(aspect), id -> new OfParty(aspect, new PartyId(id))));
        kinds.put("debt", id -> of(new DebtId(id)));
        kinds.put("effect", id -> of(new EffectId(id)));
        kinds.put("item", id -> of(new ItemId(id)));
        kinds.put("note", id -> of(new NoteId(id)));
        kinds.put("queued-work", id -> of(new QueuedId(id)));
        kinds.put("project", id -> of(new ProjectId(id)));
        SystemExtensions.all(SystemSentences.class)
                .forEach(system -> system.things().forEach((kind, id) -> kinds.put(kind, id.andThen(Figure::of))));
        kinds.put("session", id -> new OfSession(id.matches("\\d{1,9}") ? Integer.parseInt(id) : 0));
        List<String> parts = List.of(value.split(":", -1));
        boolean wellFormed = parts.stream().allMatch(Ids::isWellFormed);
        if (wellFormed && parts.size() == 3 && parts.get(0).equals("spell")) {
            return spell(new CasterId(parts.get(1)), new SpellId(parts.get(2)));
        }
        return Optional.ofNullable(kinds.get(parts.get(0)))
                .filter(kind -> wellFormed && parts.size() == 2)
                .map(kind -> kind.apply(parts.get(1)))
                .orElseThrow(() -> new InvalidField(
                        "figure",
                        "must be one of " + String.join(", ", kinds.keySet())
                                + ", a colon and an id; or spell:CASTER:SPELL"));
    }

    static Figure caster(Id party) {
        return new OfParty(Aspect.CASTER, new PartyId(party.value()));
    }

    static Figure purse(CasterId caster) {
        return new OfParty(Aspect.PURSE, caster.asParty());
    }

    static Figure slots(CasterId caster) {
        return new OfParty(Aspect.SLOTS, caster.asParty());
    }

    static Figure memory(CasterId caster) {
        return new OfParty(Aspect.MEMORY, caster.asParty());
    }

    static Figure spell(CasterId caster, SpellId spell) {
        return new OfSpell(caster, spell);
    }

    /** The main figure of a caster, a contact or a thing. */
    static Figure of(Id thing) {
        return thing instanceof CasterId || thing instanceof PartyId ? caster(thing) : new OfThing(thing);
    }
}
