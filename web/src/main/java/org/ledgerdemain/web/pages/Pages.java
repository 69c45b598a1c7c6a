package org.ledgerdemain.web.pages;

import gg.jte.generated.precompiled.StaticTemplates;
import gg.jte.generated.precompiled.Templates;
import gg.jte.models.runtime.JteModel;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.BiFunction;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.proposals.Proposal;
import org.ledgerdemain.application.proposals.ProposalService;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.web.requests.RequestContext;

/** Shows a page from one snapshot of the campaign, so that all its parts agree. */
@Singleton
public record Pages(ReadModels views, ProposalService proposals, Ledger ledger) {
    public static final Templates TEMPLATES = new StaticTemplates();
    public static final String HTML = "text/html;charset=utf-8";

    /** At the moment that the URL names. */
    public String show(RequestContext request, BiFunction<QueryContext, Frame, JteModel> page) {
        return read(request, request.viewpoint(), page).render();
    }

    public String showToday(RequestContext request, BiFunction<QueryContext, Frame, JteModel> page) {
        return read(request, request.today(), page).render();
    }

    public <T> T read(RequestContext request, Viewpoint viewpoint, BiFunction<QueryContext, Frame, T> page) {
        List<Proposal> pending = proposals.pendingFor(request.campaign(), request.author());
        boolean archived = ledger.campaigns().get(request.campaign()).archived();
        QueryContext context = views.snapshot(viewpoint);
        return page.apply(context, Frame.of(context, request, ledger.json(), pending, archived));
    }
}
