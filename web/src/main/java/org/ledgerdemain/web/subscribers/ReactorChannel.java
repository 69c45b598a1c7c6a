package org.ledgerdemain.web.subscribers;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.reactions.ReactionMode;
import org.ledgerdemain.application.reactions.ReactionService;
import org.ledgerdemain.application.reactions.Trigger;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.subscribers.EventFilter;
import org.ledgerdemain.domain.subscribers.Reactor;
import org.ledgerdemain.projections.delivery.channels.Channel;
import org.ledgerdemain.projections.delivery.channels.PluginCaller;
import org.ledgerdemain.projections.delivery.channels.Result;
import org.ledgerdemain.projections.delivery.channels.VisibleEntry;

/** Asks a reactor about each entry of one campaign, and hands its answer to the write side. */
public final class ReactorChannel implements Channel {
    private final Reactor reactor;
    private final ReactionService reactions;
    private final Supplier<ReactionMode> mode;
    private final PluginCaller<List<Instruction>> caller;

    public ReactorChannel(Reactor reactor, ReactionService reactions, Supplier<ReactionMode> mode, Duration patience) {
        this.reactor = reactor;
        this.reactions = reactions;
        this.mode = mode;
        this.caller = new PluginCaller<>(reactor.getClass(), patience);
    }

    @Override
    public List<Message> messagesOf(VisibleEntry visible, EventFilter filter) {
        return visible.notice(filter).events().isEmpty()
                ? List.of()
                : List.of(new Message(1, () -> ask(visible, filter)));
    }

    @Override
    public Result test(CampaignId campaign) {
        return Result.DELIVERED;
    }

    private Result ask(VisibleEntry visible, EventFilter filter) {
        var trigger =
                new Trigger(visible.campaign(), reactor.name(), visible.then().newest());
        if (reactions.isAnswered(trigger)) {
            return Result.DELIVERED;
        }
        if (reactions.mustWait(trigger, mode.get())) {
            return Result.failed(Limits.PROPOSALS + " of its proposals wait. It goes on when some are answered.");
        }
        Campaign today =
                reactions.ledger().streams().get(visible.campaign()).timeline().today();
        return caller.call(trigger.entry().hash(), () -> List.copyOf(reactor.react(visible.notice(filter), today)))
                .fold(
                        answer -> answer.isEmpty()
                                ? Result.DELIVERED
                                : send(
                                        trigger,
                                        visible.isOpen(filter)
                                                ? answer
                                                : answer.stream()
                                                        .map(Instruction::inSecret)
                                                        .toList()),
                        Result::failed);
    }

    /** What the rules refuse now is not kept for a later day on which they might not. */
    private Result send(Trigger trigger, List<Instruction> answer) {
        try {
            reactions.answer(trigger, answer, mode.get());
            return Result.DELIVERED;
        } catch (RefusedException refused) {
            String why = "The answer is not taken. " + refused.getMessage();
            return refused.refusal().type().kind() == RefusalType.Kind.UNAVAILABLE
                    ? Result.failed(why)
                    : new Result.Rejected(why, Duration.ZERO);
        } catch (InvalidField malformed) {
            return new Result.Rejected("The answer is not taken: " + malformed.getMessage(), Duration.ZERO);
        }
    }
}
