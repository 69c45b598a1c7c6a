package org.ledgerdemain.domain.scrolls;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * What was written on a scroll when it was new.
 *
 * @param church whose scripture a clerical study scroll is in
 */
public record Writing(
        ScrollKind kind,
        String casterClass,
        List<SpellId> spells,
        @Nullable String church) implements Worded {
    private static final int SPELLS_NAMED = 2;

    static Writing by(Caster scribe, ScrollKind kind, List<SpellId> spells) {
        return new Writing(
                kind,
                scribe.calling().casterClass(),
                spells,
                kind == ScrollKind.STUDY && scribe.is(ScrollRules.CLERIC)
                        ? scribe.calling().church()
                        : null);
    }

    static Order highestOrder(Campaign campaign, List<SpellId> spells) {
        return spells.stream()
                .map(spell -> Rulebook.spell(campaign, spell).order())
                .max(Comparator.naturalOrder())
                .orElse(Order.FIRST);
    }

    List<SpellId> spellsInTitle() {
        return spells.size() <= SPELLS_NAMED ? spells : List.of();
    }

    @Override
    public String inWords(Campaign campaign) {
        return !spellsInTitle().isEmpty()
                ? Phrase.of(campaign, "a {} scroll of {}", kind, spells)
                : Phrase.of(campaign, "a level-{} {} {} scroll", highestOrder(campaign, spells), casterClass, kind);
    }
}
