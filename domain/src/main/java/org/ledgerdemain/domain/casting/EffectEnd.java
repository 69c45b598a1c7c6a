package org.ledgerdemain.domain.casting;

/** C17: why an effect is over. */
public enum EffectEnd {
    RAN_OUT,
    /** Its caster or the GM ended it. */
    CHOICE,
    CONCENTRATION_LOST,
    /** It was the oldest, and a cast would have passed the limit on running effects. */
    DISPLACED
}
