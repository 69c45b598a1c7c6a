package org.ledgerdemain.web.api;

import io.micronaut.context.BeanContext;
import io.micronaut.context.ExecutionHandleLocator;
import io.micronaut.context.annotation.Executable;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.inject.BeanDefinition;
import io.micronaut.inject.ExecutableMethod;
import io.micronaut.web.router.DefaultRouteBuilder;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.belongings.SystemBelongings;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.requests.Pager;

/** Two routes for each magic system's list of things. They are built at the start, since no annotation here may name a system. */
@Singleton
@RequiresRole(AccessLevel.VIEWER)
public record BelongingRoutes(ReadModels views) {
    /** The list that one of these routes gives. */
    public static SystemBelongings<?> listAt(String path) {
        return SystemBelongings.all().stream()
                .filter(list -> path.matches(".*/" + list.kind().name() + "/?"))
                .findFirst()
                .orElseThrow();
    }

    @Executable
    Pager.Listing<?> ofCampaign(Viewpoint viewpoint, Pager pager) {
        return list(viewpoint, pager, null);
    }

    @Executable
    Pager.Listing<?> ofCaster(Viewpoint viewpoint, Pager pager, @PathVariable String id) {
        return list(viewpoint, pager, id);
    }

    private Pager.Listing<?> list(Viewpoint viewpoint, Pager pager, @Nullable String caster) {
        return pager.list(
                views.ask(viewpoint, listAt(pager.query().request().getPath()).list(caster, pager.paging())));
    }

    @Singleton
    static final class Builder extends DefaultRouteBuilder {
        Builder(ExecutionHandleLocator handles, BeanContext beans) {
            super(handles);
            BeanDefinition<BelongingRoutes> routes = beans.getBeanDefinition(BelongingRoutes.class);
            for (SystemBelongings<?> list : SystemBelongings.all()) {
                add(
                        Api.CAMPAIGN + "/" + list.kind().name(),
                        routes,
                        routes.getRequiredMethod("ofCampaign", Viewpoint.class, Pager.class));
                add(
                        Api.CAMPAIGN + "/casters/{id}/" + list.kind().name(),
                        routes,
                        routes.getRequiredMethod("ofCaster", Viewpoint.class, Pager.class, String.class));
            }
        }

        private void add(String path, BeanDefinition<?> routes, ExecutableMethod<?, ?> method) {
            GET(path, routes, method);
            HEAD(path, routes, method);
        }
    }
}
