package org.ledgerdemain.domain.rulebook;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Label;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Part;
import org.ledgerdemain.domain.casters.CasterId;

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
    record SpellDefined(Spell definition, @Nullable CasterId inventor) implements RulebookEvent {
        public SpellDefined(Spell definition) {
            this(definition, null);
        }

        @Override
        public Campaign applyTo(Campaign campaign) {
            Campaign defined =
                    Rulebook.of(campaign).with(RuleChanges.adding(definition)).adoptIn(campaign);
            return inventor == null ? defined : Inventions.INVENTORS.put(defined, definition.spell(), inventor);
        }
    }

    @Named("RulesChanged")
    record RulesChanged(RuleChanges changes) implements RulebookEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Rulebook.of(campaign).with(changes).adoptIn(campaign);
        }

        @Internal
        @Override
        public List<Label> replacedLabels(Campaign before) {
            return RulebookWords.replacedBy(changes, before);
        }
    }
}
