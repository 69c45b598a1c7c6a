package org.ledgerdemain.domain.research;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.rulebook.SpellId;

/** Everything that a caster could do about researching one spell. */
public record Plan(List<Quote> quotes, List<Candidate> assistants, List<Detour> detours) {

    /** A caster who could assist in one mode, with the fee at the pace that was asked about. */
    public record Candidate(
            CasterId caster,
            AssistanceMode mode,
            int bonus,
            Coins fee,
            boolean free,
            @Nullable String whyNot) {}

    /**
     * Learning a cheaper spell of the same family first.
     *
     * @param expected both spells together; its chance of ending barred is that of the spell that is wanted
     * @param better whether it takes less money, for each time that it leads to the spell, than the direct road
     */
    public record Detour(SpellId first, Outlook expected, boolean better) {}
}
