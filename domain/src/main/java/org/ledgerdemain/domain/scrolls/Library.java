package org.ledgerdemain.domain.scrolls;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollMade;

/** The study scrolls that a caster can use. */
final class Library {
    private Library() {}

    /** S3: those that the caster holds and can read. */
    static List<Scroll> inHand(Campaign campaign, Caster caster) {
        return Scroll.ALL.open(campaign).stream()
                .filter(scroll -> scroll.keeping().isHeldBy(caster.id()) && scroll.isReadableBy(caster))
                .toList();
    }

    /** S9: in downtime a caster also has the scrolls in their own hiding places. */
    static boolean hasAtHome(Campaign campaign, Caster caster, SpellId spell) {
        Optional<PartyId> keeper = Optional.of(caster.id().asParty());
        return Scroll.ALL.open(campaign).stream()
                .filter(scroll -> scroll.spells().contains(spell)
                        && scroll.keeping().keeper().equals(keeper))
                .filter(scroll ->
                        scroll.status() == ScrollStatus.KEPT || scroll.keeping().isHeldBy(caster.id()))
                .anyMatch(scroll -> scroll.isReadableBy(caster));
    }

    static Set<SpellId> spellsOn(List<Scroll> scrolls) {
        return scrolls.stream().flatMap(scroll -> scroll.spells().stream()).collect(toSet());
    }

    /** Gives the caster a new study scroll of their own, with an id as near to the stem as is free. */
    static void write(Decision decision, Caster caster, String stem, List<SpellId> spells, ScrollOrigin origin) {
        make(
                decision,
                caster,
                Ids.unused(decision.campaign(), stem, ScrollId::new),
                Writing.by(caster, ScrollKind.STUDY, spells),
                origin);
    }

    static void make(Decision decision, Caster caster, ScrollId id, Writing writing, ScrollOrigin origin) {
        boolean study = writing.kind() == ScrollKind.STUDY;
        if (study) {
            writing.spells().forEach(spell -> Knowledge.learn(decision, caster.id(), spell, origin.learning()));
        }
        decision.emit(
                new ScrollMade(id, writing, Custody.of(caster.id().asParty()), origin, study ? caster.id() : null));
    }

    /** A caster knows the spells of every study scroll that they have held and could read. */
    static void learnFrom(Decision decision, ScrollId id) {
        Campaign campaign = decision.campaign();
        Scroll scroll = Scroll.ALL.get(campaign, id);
        Optional.ofNullable(scroll.keeping().holder())
                .flatMap(holder -> holder.caster(campaign))
                .filter(holder -> scroll.isReadableBy(Caster.ALL.get(campaign, holder)))
                .ifPresent(holder -> scroll.spells()
                        .forEach(spell -> Knowledge.learn(decision, holder, spell, Learning.STUDY_SCROLL)));
    }
}
