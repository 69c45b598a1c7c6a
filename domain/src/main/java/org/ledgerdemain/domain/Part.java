package org.ledgerdemain.domain;

import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** The key to one piece of a {@link Campaign}'s state, such as its clock. */
public final class Part<S> {

    private final String name;
    private final S initial;
    private final BiFunction<S, Set<? extends Id>, S> dawn;
    private final boolean ofTheGame;

    public Part(String name, S initial) {
        this(name, initial, (state, unrested) -> state);
    }

    Part(String name, S initial, BiFunction<S, Set<? extends Id>, S> dawn) {
        this(name, initial, dawn, true);
    }

    private Part(String name, S initial, BiFunction<S, Set<? extends Id>, S> dawn, boolean ofTheGame) {
        this.name = name;
        this.initial = initial;
        this.dawn = dawn;
        this.ofTheGame = ofTheGame;
    }

    /** A part that tells which entries the state came from. Two campaigns that differ only there are equal. */
    @Internal
    public static <S> Part<S> ofTheRecord(String name, S initial) {
        return new Part<>(name, initial, (state, unrested) -> state, false);
    }

    boolean isOfTheGame() {
        return ofTheGame;
    }

    public S in(Campaign campaign) {
        Object state = campaign.get(this);
        // Only set() writes under this key, and it takes nothing but an S.
        return state == null ? initial : (S) state;
    }

    public Campaign set(Campaign campaign, S state) {
        return campaign.with(this, state);
    }

    public Campaign update(Campaign campaign, UnaryOperator<S> change) {
        return set(campaign, change.apply(in(campaign)));
    }

    Campaign atDawn(Campaign campaign, Set<? extends Id> unrested) {
        S state = in(campaign);
        S next = dawn.apply(state, unrested);
        return next == state ? campaign : set(campaign, next);
    }

    @Override
    public String toString() {
        return name;
    }
}
