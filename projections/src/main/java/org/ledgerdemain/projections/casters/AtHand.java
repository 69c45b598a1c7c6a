package org.ledgerdemain.projections.casters;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.scrolls.CastFromScroll;
import org.ledgerdemain.domain.scrolls.PrepareSpell;
import org.ledgerdemain.domain.scrolls.Scroll;
import org.ledgerdemain.domain.scrolls.ScrollId;
import org.ledgerdemain.domain.scrolls.StudyScrolls;
import org.ledgerdemain.projections.Reading;

/**
 * What a caster could do this very moment. Each answer is the verdict of the command that would do it.
 *
 * @param scrolls the casting scrolls that they could use
 * @param whyNotStudy under study scrolls, what stops a study now
 */
public record AtHand(
        List<SpellAtHand> spells,
        List<ScrollId> scrolls,
        @Nullable Refusal whyNotStudy) {
    /** A known spell. In a fight one may be preparable, and not yet castable. */
    public record SpellAtHand(
            Spell spell,
            boolean castable,
            boolean preparable,
            @Nullable Refusal whyNot) {}

    public static AtHand of(Reading reading, CasterId caster) {
        Campaign campaign = reading.campaign();
        Function<GameCommand, Optional<Refusal>> objection =
                command -> reading.game().decide(campaign, command).objection();
        boolean prepares = reading.game().commands().containsValue(PrepareSpell.class);
        List<SpellAtHand> spells = reading
                .seen()
                .known(Knowledge.of(campaign, caster).spells().keySet())
                .stream()
                .map(id -> Rulebook.spell(campaign, id))
                .sorted(Comparator.comparing(Spell::order).thenComparing(spell -> Phrase.searchable(spell.name())))
                .map(spell -> {
                    Optional<Refusal> whyNot = objection.apply(CastSpell.now(caster, spell.spell()));
                    return new SpellAtHand(
                            spell,
                            whyNot.isEmpty(),
                            prepares
                                    && objection
                                            .apply(new PrepareSpell(caster, spell.spell(), null))
                                            .isEmpty(),
                            whyNot.orElse(null));
                })
                .toList();
        return new AtHand(
                spells,
                Scroll.ALL.open(campaign).stream()
                        .map(Scroll::id)
                        .filter(reading::sees)
                        .filter(scroll -> objection
                                .apply(new CastFromScroll(caster, scroll, null))
                                .isEmpty())
                        .toList(),
                prepares ? objection.apply(new StudyScrolls(caster)).orElse(null) : null);
    }
}
