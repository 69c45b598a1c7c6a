package org.ledgerdemain.projections.delivery;

import java.util.function.Function;
import java.util.function.Supplier;
import org.ledgerdemain.application.reactions.ReactionMode;
import org.ledgerdemain.domain.subscribers.Reactor;
import org.ledgerdemain.projections.delivery.channels.Channel;

/**
 * A reactor, with the channel that takes its answers to the write side.
 *
 * @param channel for one campaign, given the way to ask for the mode there
 */
public record InstalledReactor(Reactor reactor, Function<Supplier<ReactionMode>, Channel> channel) {}
