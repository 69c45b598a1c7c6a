package org.ledgerdemain.projections.recap;

import static org.ledgerdemain.projections.recap.Recap.Topic.LEARNED;
import static org.ledgerdemain.projections.recap.Recap.Topic.LOST;
import static org.ledgerdemain.projections.recap.Recap.Topic.WON;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterEvent.CasterAdded;
import org.ledgerdemain.domain.casters.CasterEvent.CasterDied;
import org.ledgerdemain.domain.casters.CasterEvent.CasterRetired;
import org.ledgerdemain.domain.casters.CasterEvent.CasterRevived;
import org.ledgerdemain.domain.casters.CasterEvent.LevelChanged;
import org.ledgerdemain.domain.casters.CasterEvent.MemberAdded;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.custody.Handover;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectTimeUp;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemEvent.ItemMoved;
import org.ledgerdemain.domain.items.ItemEvent.ItemPlaced;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyReceived;
import org.ledgerdemain.domain.money.MoneyEvent.MoneySpent;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyTransferred;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchFailed;
import org.ledgerdemain.domain.secrecy.Visibility;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.story.Narrator;

/** Which events a recap tells of, and in which words. */
public final class DeedWords {
    private DeedWords() {}

    /** What a newcomer brings along was not won. */
    static void note(Game game, Beat beat, Deeds deeds) {
        Step step = beat.step();
        if (step == null) {
            return;
        }
        Audience audience = deeds.end().audience();
        var before = new SeenCampaign(audience, beat.before());
        boolean arrival = new Narrator(game, step, beat.before(), beat.after()).isAnArrival();
        List<Visibility> visibilities = beat.secrecy().ofEvents();
        for (int i = 0; i < visibilities.size(); i++) {
            Event event = step.events().get(i);
            // An item is named without its spells, which may be secret.
            if (audience.passes(event instanceof ItemPlaced ? beat.secrecy().ofSubjects(event) : visibilities.get(i))) {
                ofPeople(event, before, deeds);
                if (!arrival) {
                    ofMoney(event, deeds);
                    ofLearning(event, deeds);
                    ofItems(event, before, deeds);
                    SystemRecap.of(game).note(event, before, deeds);
                }
            }
        }
    }

    /** For a thing that may be on loan, which is then its owner's loss too. */
    public static void ofAHandover(Handover how, Id thing, Keeping before, @Nullable PartyId taker, Deeds deeds) {
        PartyId keeper = before.keeper().orElse(null);
        PartyId owner = before.owner();
        if (owner != null
                && keeper != null
                && !owner.equals(keeper)
                && deeds.end().sees(owner)
                && deeds.end().sees(thing)
                && Set.of(Handover.LOST, Handover.DESTROYED, Handover.STOLEN).contains(how)) {
            String words = how == Handover.STOLEN ? "{} that {} had lent, to a thief" : "{} that {} had lent";
            deeds.add(LOST, keeper, "lost", deeds.end().phrase(words, thing, owner));
        } else {
            ofAHandover(how, thing, keeper, taker, deeds);
        }
    }

    /** For any thing that changes hands. The keeper is who had it. */
    public static void ofAHandover(
            Handover how, Id thing, @Nullable PartyId keeper, @Nullable PartyId taker, Deeds deeds) {
        switch (how) {
            case LOST, DESTROYED -> deeds.add(LOST, keeper, "lost", thing);
            case USED -> deeds.add(LOST, keeper, "used up", thing);
            case RECOVERED -> deeds.add(WON, taker, "recovered", thing);
            case STOLEN -> deeds.add(LOST, keeper, "lost", deeds.end().phrase("{} to a thief", thing));
            case GIVEN -> {
                if (keeper == null || !deeds.isOfTheParty(keeper)) {
                    deeds.add(WON, taker, "came by", thing);
                } else if (taker != null && !deeds.isOfTheParty(taker)) {
                    deeds.add(LOST, keeper, "gave away", thing);
                }
            }
            case LENT, HIDDEN -> {}
        }
    }

    private static void ofPeople(Event event, SeenCampaign before, Deeds deeds) {
        if (event instanceof CasterAdded it) {
            deeds.add(WON, it.caster(), "joined the party");
        } else if (event instanceof MemberAdded it) {
            deeds.add(WON, it.member(), "joined the party");
        } else if (event instanceof CasterDied it) {
            deeds.note(
                    deeds.isOfTheParty(it.caster()) ? LOST : WON,
                    it.caster(),
                    deeds.isOfTheParty(it.caster()) ? "died" : "was slain");
        } else if (event instanceof CasterRetired it) {
            deeds.add(LOST, it.caster(), "retired");
        } else if (event instanceof CasterRevived it) {
            deeds.add(WON, it.caster(), "returned to play");
        } else if (event instanceof LevelChanged it) {
            boolean drained = Caster.ALL
                    .find(before.campaign(), it.caster())
                    .filter(was -> was.level() > it.level())
                    .isPresent();
            deeds.restate(drained ? LOST : WON, it.caster(), drained ? "sank to level" : "reached level", it.level());
        }
    }

    private static void ofMoney(Event event, Deeds deeds) {
        if (event instanceof MoneyReceived it) {
            deeds.addSum(WON, it.caster(), "gained", it.amount());
        } else if (event instanceof MoneySpent it) {
            deeds.addSum(LOST, it.caster(), "spent", it.amount());
        } else if (event instanceof MoneyTransferred it) {
            if (!deeds.isOfTheParty(it.to())) {
                deeds.addSum(
                        LOST, new CasterId(it.from().value()), it.debt() == null ? "spent" : "paid out", it.amount());
            } else if (!deeds.isOfTheParty(it.from()) && it.debt() == null) {
                deeds.addSum(WON, new CasterId(it.to().value()), "gained", it.amount());
            }
        }
    }

    private static void ofLearning(Event event, Deeds deeds) {
        Campaign end = deeds.end().campaign();
        if (event instanceof SpellLearned it) {
            deeds.add(LEARNED, it.caster(), "learned", it.spell());
        } else if (event instanceof ResearchFailed it) {
            Project failed = Project.ALL.get(end, it.project());
            deeds.add(LOST, failed.caster(), "failed to learn", Research.spellOf(failed));
        } else if (event instanceof ProjectTimeUp it) {
            Project done = Project.ALL.get(end, it.project());
            if (done.work().title() != null) {
                deeds.add(WON, done.caster(), "finished", it.project());
            }
        }
    }

    private static void ofItems(Event event, SeenCampaign before, Deeds deeds) {
        if (event instanceof ItemPlaced it && it.design().writer() == null) {
            deeds.add(WON, it.holder(), "came by", it.item());
        } else if (event instanceof ItemMoved it) {
            Item.ALL
                    .find(before.campaign(), it.item())
                    .ifPresent(item -> ofAHandover(
                            it.how(), it.item(), before.keeping(it.item(), item.keeping()), it.party(), deeds));
        }
    }
}
