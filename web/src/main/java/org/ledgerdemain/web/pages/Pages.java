package org.ledgerdemain.web.pages;

import gg.jte.generated.precompiled.StaticTemplates;
import gg.jte.generated.precompiled.Templates;
import gg.jte.models.runtime.JteModel;
import jakarta.inject.Singleton;
import java.util.function.BiFunction;
import org.ledgerdemain.projections.Lookout;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.web.requests.Visit;

/** Shows a page from one reading of the campaign, so that all its parts agree. */
@Singleton
public final class Pages {
    public static final Templates TEMPLATES = new StaticTemplates();
    public static final String HTML = "text/html;charset=utf-8";

    private final ReadModels views;

    Pages(ReadModels views) {
        this.views = views;
    }

    /** At the moment that the URL names. */
    public String show(Visit visit, BiFunction<Reading, Frame, JteModel> page) {
        return show(visit, visit.lookout(), page);
    }

    public String showToday(Visit visit, BiFunction<Reading, Frame, JteModel> page) {
        return show(visit, visit.today(), page);
    }

    private String show(Visit visit, Lookout lookout, BiFunction<Reading, Frame, JteModel> page) {
        return views.<String>ask(
                lookout,
                reading -> page.apply(reading, Frame.of(reading, visit)).render());
    }
}
