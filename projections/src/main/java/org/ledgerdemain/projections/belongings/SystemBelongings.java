package org.ledgerdemain.projections.belongings;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.systems.SystemExtension;
import org.ledgerdemain.projections.systems.SystemExtensions;

/**
 * A magic system's list of things. It gets a page, a part of each sheet, and routes for the campaign and for one caster.
 *
 * @param <T> one thing, as the API gives it
 */
public interface SystemBelongings<T> extends SystemExtension {
    static Optional<SystemBelongings<?>> of(Game game) {
        return SystemExtensions.find(SystemBelongings.class, game.system().id())
                .map(found -> (SystemBelongings<?>) found);
    }

    static List<SystemBelongings<?>> all() {
        return SystemExtensions.all(SystemBelongings.class)
                .<SystemBelongings<?>>map(found -> found)
                .toList();
    }

    /**
     * What the list is.
     *
     * @param name the last part of its routes, such as {@code scrolls}
     * @param addedBy the command that brings a thing into the campaign
     */
    record Kind<T>(String name, String title, Class<T> type, Class<? extends Command> addedBy) {}

    Kind<T> kind();

    /** Of one caster or, with none, of the whole campaign. */
    Query<Page<T>> list(@Nullable String caster, Paging paging);

    Belonging describe(SeenCampaign seen, T thing);

    default Page<Belonging> described(QueryContext context, @Nullable String caster, Paging paging) {
        return context.ask(list(caster, paging)).map(thing -> describe(context.seen(), thing));
    }
}
