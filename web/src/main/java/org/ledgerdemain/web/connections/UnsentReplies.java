package org.ledgerdemain.web.connections;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The bytes that wait for their readers, on all connections. A reply is held whole until it is sent, so past a limit the
 * connections that have waited longest are closed, and the buffers stay free for those who do read.
 */
final class UnsentReplies {
    private final long limit;

    /** In the order in which they began to wait. */
    private final Map<Channel, Long> waiting = new LinkedHashMap<>();

    private long total;

    UnsentReplies(long limit) {
        this.limit = limit;
    }

    /** A reply never closes its own connection, so one of any size can be sent. */
    void add(Channel channel, long bytes) {
        countAndChoose(channel, bytes)
                .forEach(slow -> slow.close().addListener(ChannelFutureListener.FIRE_EXCEPTION_ON_FAILURE));
    }

    synchronized void remove(Channel channel, long bytes) {
        if (waiting.containsKey(channel)) {
            long removed = Math.min(bytes, waiting.get(channel));
            total -= removed;
            waiting.computeIfPresent(channel, (same, held) -> held == removed ? null : held - removed);
        }
    }

    private synchronized List<Channel> countAndChoose(Channel channel, long bytes) {
        waiting.merge(channel, bytes, Long::sum);
        total += bytes;
        var slowest = new ArrayList<Channel>();
        for (var rest = waiting.entrySet().iterator(); total > limit && rest.hasNext(); ) {
            Map.Entry<Channel, Long> oldest = rest.next();
            if (!oldest.getKey().equals(channel)) {
                slowest.add(oldest.getKey());
                total -= oldest.getValue();
                rest.remove();
            }
        }
        return slowest;
    }
}
