package org.ledgerdemain.projections.delivery;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.subscribers.EventFilter;
import org.ledgerdemain.domain.subscribers.Notice;
import org.ledgerdemain.domain.subscribers.Subscriber;
import org.ledgerdemain.projections.delivery.channels.Channel;
import org.ledgerdemain.projections.delivery.channels.PluginCaller;
import org.ledgerdemain.projections.delivery.channels.Result;
import org.ledgerdemain.projections.delivery.channels.VisibleEntry;

/** Calls a Java subscriber. */
final class JavaChannel implements Channel {
    private final Subscriber subscriber;
    private final PluginCaller<Result> caller;

    JavaChannel(Subscriber subscriber, Duration patience) {
        this.subscriber = subscriber;
        this.caller = new PluginCaller<>(subscriber.getClass(), patience);
    }

    @Override
    public List<Message> messagesOf(VisibleEntry visible, EventFilter filter) {
        Notice notice = visible.notice(filter);
        return notice.events().isEmpty() ? List.of() : List.of(new Message(1, () -> send(notice)));
    }

    @Override
    public Result test(CampaignId campaign) {
        return caller.callAside(() -> {
                    subscriber.onTest(campaign.value());
                    return Result.DELIVERED;
                })
                .fold(Function.identity(), Result::failed);
    }

    private Result send(Notice notice) {
        return caller.call(notice.entry(), () -> {
                    subscriber.onEntry(notice);
                    return Result.DELIVERED;
                })
                .fold(Function.identity(), Result::failed);
    }
}
