package org.ledgerdemain.domain.rulebook;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;

/** The id of a spell in the rulebook. */
@Scalar
public record SpellId(String value) implements Id, Worded {

    public SpellId {
        Ids.check(value);
    }

    @Override
    public boolean existsIn(Campaign campaign) {
        return Rulebook.findSpell(campaign, this).isPresent();
    }

    @Override
    public String inWords(Campaign campaign) {
        return Rulebook.findSpell(campaign, this).map(Spell::name).orElse(value);
    }
}
