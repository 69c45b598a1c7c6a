package org.ledgerdemain.web.pages.audit;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.calendar.Dates;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.audit.Audits.CompareSince;
import org.ledgerdemain.projections.audit.Comparison;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.web.forms.FormData;
import org.ledgerdemain.web.problems.Problem;
import org.ledgerdemain.web.requests.QueryString;

/**
 * Any two points of a campaign side by side.
 *
 * @param refused why a point cannot be found
 */
public record LookBackPage(
        Point from,
        Point to,
        @Nullable Comparison comparison,
        @Nullable Problem refused) {
    /**
     * A point as it is typed.
     *
     * @param kind day, session or entry
     * @param value a number or a date; blank for the start of the campaign, or for today
     */
    public record Point(String name, String kind, String value, History history) {
        static Point of(String name, QueryString query) {
            String kind = requireNonNullElse(query.text(name + "Kind"), "day");
            return new Point(
                    name,
                    kind.matches("session|entry") ? kind : "day",
                    requireNonNullElse(query.text(name), "").strip(),
                    query.history(name + "History"));
        }

        /** What a page's address needs to show this point. */
        public String asQuery() {
            return FormData.of(kind, value.isEmpty() ? null : value, "history", Phrase.code(history))
                    .encoded();
        }

        Moment moment(QueryContext context, Moment ifBlank) {
            if (value.isEmpty()) {
                return ifBlank;
            }
            if (kind.equals("day")) {
                return new Moment.EndOfDay(Dates.dayOf(context.campaign(), value));
            }
            if (!value.matches("\\d{1,9}")) {
                throw new InvalidField(kind, "must be a number");
            }
            return kind.equals("entry")
                    ? new Moment.AfterEntry(Integer.parseInt(value))
                    : new Moment.EndOfSession(Integer.parseInt(value));
        }
    }

    static LookBackPage of(QueryContext today, QueryString query) {
        Point from = Point.of("from", query);
        Point to = Point.of("to", query);
        try {
            QueryContext later = today.at(to.moment(today, Moment.NOW), to.history());
            return new LookBackPage(
                    from,
                    to,
                    later.ask(new CompareSince(from.moment(today, new Moment.AfterEntry(1)), from.history())),
                    null);
        } catch (RefusedException | InvalidField e) {
            return new LookBackPage(from, to, null, Problem.of(e));
        }
    }
}
