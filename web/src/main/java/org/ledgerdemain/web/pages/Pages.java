package org.ledgerdemain.web.pages;

import gg.jte.generated.precompiled.StaticTemplates;
import gg.jte.generated.precompiled.Templates;
import gg.jte.models.runtime.JteModel;
import jakarta.inject.Singleton;
import java.util.function.BiFunction;
import org.ledgerdemain.application.campaigns.CampaignList;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.proposals.Proposals;
import org.ledgerdemain.web.requests.Visit;

/** Shows a page from one reading of the campaign, so that all its parts agree. */
@Singleton
public final class Pages {
    public static final Templates TEMPLATES = new StaticTemplates();
    public static final String HTML = "text/html;charset=utf-8";

    private final ReadModels views;

    private final Proposals proposals;
    private final CampaignList campaigns;

    Pages(ReadModels views, Proposals proposals, Ledger ledger) {
        this.proposals = proposals;
        this.campaigns = ledger.campaigns();
        this.views = views;
    }

    /** At the moment that the URL names. */
    public String show(Visit visit, BiFunction<Reading, Frame, JteModel> page) {
        return show(visit, visit.viewpoint(), page);
    }

    public String showToday(Visit visit, BiFunction<Reading, Frame, JteModel> page) {
        return show(visit, visit.today(), page);
    }

    private String show(Visit visit, Viewpoint viewpoint, BiFunction<Reading, Frame, JteModel> page) {
        return read(
                visit, viewpoint, (reading, frame) -> page.apply(reading, frame).render());
    }

    public <T> T read(Visit visit, Viewpoint viewpoint, BiFunction<Reading, Frame, T> page) {
        int waiting = visit.author().isGm()
                ? proposals.seenBy(visit.campaign(), visit.author()).size()
                : 0;
        boolean archived = campaigns.get(visit.campaign()).archived();
        return views.<T>ask(viewpoint, reading -> page.apply(reading, Frame.of(reading, visit, waiting, archived)));
    }
}
