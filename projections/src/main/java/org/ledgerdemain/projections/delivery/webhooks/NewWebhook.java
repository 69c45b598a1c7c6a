package org.ledgerdemain.projections.delivery.webhooks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.subscribers.EventFilter;
import org.ledgerdemain.domain.subscribers.From;

/**
 * A request for a webhook.
 *
 * @param types the names of the events to send; all, if there are none
 * @param role whose view to send; a player's by default
 * @param from now, by default
 * @param name what the GM's list calls it
 * @param proposals whether it is told of each proposal that waits, in place of the entries
 */
public record NewWebhook(
        String url,
        @Nullable List<String> types,
        @Nullable Role role,
        @Nullable From from,
        @Nullable String name,
        @Nullable Boolean proposals) {
    public NewWebhook {
        Check.size("types", types, 0, Limits.LIST_ITEMS);
        Check.label("name", name);
    }

    /** A type may be given as the journal names it, or as a CloudEvent does. */
    public EventFilter filter(Game game) {
        List<String> names = Lists.orNone(types).stream()
                .map(type -> type.startsWith(CloudEvent.PREFIX) ? type.substring(CloudEvent.PREFIX.length()) : type)
                .distinct()
                .sorted()
                .toList();
        for (String type : names) {
            if (!game.events().containsKey(type)) {
                throw new InvalidField(
                        "types",
                        "has \"" + BadInput.clip(type) + "\", which is no event here. The events are: "
                                + String.join(", ", game.events().keySet()));
            }
        }
        return new EventFilter(names);
    }
}
