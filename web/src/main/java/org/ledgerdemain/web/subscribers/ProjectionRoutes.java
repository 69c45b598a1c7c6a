package org.ledgerdemain.web.subscribers;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.custom.CustomProjections;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.RequestContext;

@Controller(Api.CAMPAIGN + "/projections")
@RequiresRole(AccessLevel.VIEWER)
record ProjectionRoutes(CustomProjections projections, ReadModels views) {
    @Get
    @Operation(summary = "The plugins' own projections that this key may read")
    Pager.Listing<CustomProjections.ProjectionView> projections(RequestContext request, Pager pager) {
        return pager.list(projections.readableBy(request.author()));
    }

    @Get("/{name}")
    @Operation(summary = "What a plugin's projection makes of the corrected timeline")
    CustomProjections.ProjectionResult projection(Viewpoint viewpoint, @PathVariable String name) {
        return projections.read(views.snapshot(viewpoint), name);
    }
}
