package org.ledgerdemain.domain.rulebook;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Part;

/** The story of a campaign's rulebook. */
public sealed interface RulebookEvent extends GameEvent {

    @Named("CampaignStarted")
    record CampaignStarted(String name, Rulebook rulebook) implements RulebookEvent {
        public static final Part<String> NAME = new Part<>("name", "");

        @Override
        public Campaign applyTo(Campaign campaign) {
            return NAME.set(rulebook.adoptIn(campaign), name);
        }
    }

    @Named("SpellDefined")
    record SpellDefined(Spell definition) implements RulebookEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Rulebook.of(campaign).with(RuleChanges.adding(definition)).adoptIn(campaign);
        }
    }

    @Named("RulesChanged")
    record RulesChanged(RuleChanges changes) implements RulebookEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Rulebook.of(campaign).with(changes).adoptIn(campaign);
        }
    }
}
