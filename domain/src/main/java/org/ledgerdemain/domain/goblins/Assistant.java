package org.ledgerdemain.domain.goblins;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.casters.Apprenticeship;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.downtime.BookedAssistant.FeePayment;

/**
 * G13: an assistant, as a command asks for one.
 *
 * @param fee paid if left out, or waived between master and apprentice
 */
public record Assistant(
        CasterId caster, AssistanceMode mode, @Nullable FeePayment fee) {
    FeePayment payment(Campaign campaign, CasterId researcher) {
        return requireNonNullElse(fee, usualPayment(campaign, researcher));
    }

    FeePayment usualPayment(Campaign campaign, CasterId researcher) {
        return Apprenticeship.binds(campaign, researcher, caster) ? FeePayment.WAIVED : FeePayment.PAID;
    }
}
