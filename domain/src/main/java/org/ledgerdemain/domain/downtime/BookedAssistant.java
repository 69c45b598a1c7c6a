package org.ledgerdemain.domain.downtime;

import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.money.Coins;

/**
 * A caster who helps with another's project (G13).
 *
 * @param bonus what the help is worth, whether or not it ends up counted
 */
public record BookedAssistant(CasterId caster, AssistanceMode mode, int bonus, Coins fee, FeePayment payment) {

    /** C5: only full-time help books the assistant. */
    public enum AssistanceMode {
        FULL_TIME,
        CONSULTING
    }

    /** How the fee is settled. */
    public enum FeePayment {
        PAID,
        OWED,
        WAIVED
    }

    /** The fee, unless it is waived. */
    public Coins charge() {
        return payment == FeePayment.WAIVED ? Coins.NONE : fee;
    }
}
